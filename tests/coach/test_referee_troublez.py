import pytest

from deadhand import new_game
from deadhand.coach.referee import rules_aid
from deadhand.coach.troublez.referee import fit, read_stock, scores
from deadhand.core.errors import InputError
from deadhand.games.lawn.formations import value_of
from tests.playing import finished, random_play


def typed(row):
    """A row as a person enters it: the Barricade straight after the zombie under it, or first if it covers none."""
    cards = [card for card in row.cards if card != "BARRICADE"]
    if "BARRICADE" in row.cards:
        cards.insert(0 if row.covered is None else row.covered + 1, "BARRICADE")
    return " ".join(cards)


@pytest.mark.parametrize("colours", ["once-per-row", "not-adjacent", "free"])
def test_every_table_of_real_play_is_accepted_and_judged_as_the_game_judges_it(colours):
    judged = 0
    for seed in range(12):
        for game in random_play(new_game("troublez", 2, seed, {"colours": colours}), seed):
            view = game.view(game.to_act)
            if view.step == "place":
                fits = fit(view.flipped, [typed(row) for row in view.rows], colours)["rows"]
                rows = {number for number, row in enumerate(fits, 1) if row["fits"]}
                assert rows == {int(move.split()[1]) for move in view.legal_moves}
                judged += 1
    assert judged > 800


def test_a_bust_gives_each_row_its_reason():
    ruling = fit("g4", ["R1 G3", "B5", "AXE G1"])
    assert str(ruling["verdict"]) == "Bust! The green 4 fits nowhere."
    assert [row["reason"].code.rpartition(".")[2] for row in ruling["rows"]] == ["colour", "number", "colour"]


def test_a_barricade_may_have_come_after_the_cards_beyond_its_zombie():
    assert fit("B4", ["R1 G2 BARRICADE R3"], "not-adjacent")["rows"][0]["fits"]


@pytest.mark.parametrize(
    ("rows", "card", "named"),
    [
        (["R3 G2"], "B5", "green 2 cannot lie in row 1"),
        (["R1", "AXE NET AXE"], "B5", "Axe cannot lie in row 2"),
        (["R1 BARRICADE G2 BARRICADE"], "B5", "Barricade cannot lie in row 1"),
        (["R1", "R2", "R3", "R4"], "B5", "three rows"),
        (["R1"], "B5 B4", "one flipped card"),
        (["R6"], "B5", "R6"),
    ],
)
def test_an_impossible_table_is_refused_by_card_and_row(rows, card, named):
    with pytest.raises(InputError, match=named):
        fit(card, rows)


@pytest.mark.parametrize("final_hordes", [False, True])
def test_the_scores_are_those_of_the_game(final_hordes):
    for seed in range(5):
        view = finished(new_game("troublez", 2 + seed, seed, {"final_hordes": final_hordes}), seed).view(None)
        stocks = [" ".join([*sum(stock, ()), "H" * n]) for stock, n in zip(view.stocks, view.hordes, strict=True)]
        ruling = scores(stocks, final_hordes)
        assert (tuple(ruling["winners"]), tuple(each["points"] for each in ruling["players"])) == (
            view.winners,
            view.scores,
        )


@pytest.mark.parametrize("text", ["HH1135", "h, h, 1 1 3 5", "Ｈ Ｈ １１３５", "R1 g1 B3 r5 + H + H", "оо 1 1 3 5"])
def test_a_stock_is_read_as_people_type_it(text):
    assert read_stock(text) == ((2, 0, 1, 0, 1), 2)


def test_a_stray_mark_in_a_stock_is_named():
    with pytest.raises(InputError, match="“7”"):
        read_stock("H 1 7")


def test_the_aid_draws_each_formation_with_cards_that_make_it():
    examples = [line for line in rules_aid("lawn")["sections"][2]["lines"] if line["cards"]]
    names = [line["text"]["code"].rpartition(".")[2] for line in examples]
    assert names == ["straight-flush", "set", "flush", "straight", "scraps"]
    assert [value_of(tuple(line["cards"])).formation.code for line in examples] == names
