from contextlib import nullcontext
from itertools import product

import pytest

from deadhand import new_game
from deadhand.coach.referee import rules_aid
from deadhand.coach.troublez.referee import fit, read_stock, scores
from deadhand.core.errors import InputError
from deadhand.games import insights
from deadhand.games.lawn.formations import value_of
from deadhand.games.troublez import TROUBLEZ
from deadhand.games.troublez.rows import Row
from tests.playing import finished, random_play


def typed(row):
    """A row as a person enters it: the Barricade straight after the zombie under it, or first if it covers none."""
    cards = [card for card in row.cards if card != "BARRICADE"]
    if "BARRICADE" in row.cards:
        cards.insert(0 if row.covered is None else row.covered + 1, "BARRICADE")
    return " ".join(cards)


@pytest.mark.parametrize("joins", TROUBLEZ.choices(2)["joins"])
@pytest.mark.parametrize("colours", TROUBLEZ.choices(2)["colours"])
def test_every_table_of_real_play_is_accepted_and_judged_as_the_game_judges_it(colours, joins):
    judged = 0
    for seed in range(12):
        for game in random_play(new_game("troublez", 2, seed, {"colours": colours, "joins": joins}), seed):
            view = game.view(game.to_act)
            if view.step == "place":
                fits = fit(view.flipped, [typed(row) for row in view.rows], colours, joins)["rows"]
                rows = {number for number, row in enumerate(fits, 1) if row["fits"]}
                assert rows == {int(move.split()[1]) for move in view.legal_moves}
                ends = [end if row.cards else None for row, end in zip(view.rows, insights(view)["ends"], strict=True)]
                assert [row["end"] for row in fits] == ends
                judged += 1
    assert judged > 800


@pytest.mark.parametrize("joins", TROUBLEZ.choices(2)["joins"])
@pytest.mark.parametrize("colours", TROUBLEZ.choices(2)["colours"])
def test_a_row_is_accepted_exactly_if_play_could_make_it(colours, joins):
    options, zombies = {"colours": colours, "joins": joins}, ["R1", "G2", "R3", "B3", "G4"]
    made, waiting = set(), [Row()]
    while waiting:
        made.add(typed(row := waiting.pop()))
        waiting += [row.with_card(card) for card in zombies if not row.obstacle(card, options)]
        waiting += map(row.with_cover, row.uncovered if row.covered is None else ())
    for cards in product(zombies, repeat=3):
        for place in (None, 1, 2, 3):
            text = " ".join(cards if place is None else [*cards[:place], "BARRICADE", *cards[place:]])
            with nullcontext() if text in made else pytest.raises(InputError, match="cannot lie in row 1"):
                fit("AXE", [text], colours, joins)


def test_the_referee_says_what_it_takes_a_barricade_to_cover():
    assert "cover the red 1" in str(*fit("G2", ["R1 BARRICADE B3"])["notes"])
    assert fit("G2", ["BARRICADE R1 B3"])["notes"] == []


def test_a_bust_gives_each_row_its_reason():
    ruling = fit("g4", ["R1 G3", "B5", "AXE G1"], joins="right-end")
    assert str(ruling["verdict"]) == "Bust! The green 4 fits nowhere."
    assert [row["reason"].code.rpartition(".")[2] for row in ruling["rows"]] == ["colour", "number", "colour"]


def test_a_card_fits_at_either_end_but_never_between():
    rows = fit("G3", ["R4 B5", "R1 B2", "R2 B4"])["rows"]
    assert [(row["fits"], row["end"]) for row in rows] == [(True, "left"), (True, "right"), (False, None)]
    assert rows[2]["reason"].code == "troublez.misfit.between"


def test_a_barricade_may_have_come_after_the_cards_beyond_its_zombie():
    assert fit("B4", ["R1 G2 BARRICADE R3"], "not-adjacent")["rows"][0]["fits"]


@pytest.mark.parametrize(
    ("rows", "card", "named"),
    [
        (["R3 G2"], "B5", "green 2 cannot lie in row 1. The numbers must rise from left to right"),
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


def test_a_ruling_under_a_house_rule_says_so():
    """An old link keeps `right-end`, and its bust would otherwise look like a mistake."""
    assert "only the right end" in str(*fit("R1", ["G3", "B4", "G5"], joins="right-end")["notes"])
