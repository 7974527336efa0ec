import pytest

import deadhand
from deadhand.games import insights
from deadhand.games.troublez.hordes import score
from deadhand.games.troublez.positions import position
from tests.playing import event_codes, finished, play, refusal


def places(card, rows, **options):
    game = play(position(rows, deck=card, options=options), "flip")
    return "bust" if "bust" in event_codes(game) else game.legal_moves()


def stock(game, seat):
    return " ".join(card for pile in game.view(None).stocks[seat] for card in pile)


def test_the_default_deck_has_83_cards():
    deck = deadhand.new_game("troublez").view(None).deck
    assert (sum(deck.values()), deck["R1"], deck["B5"]) == (83, 4, 4)
    assert [deck[card] for card in ("BARRICADE", "AXE", "NET", "SHOTGUN")] == [6, 7, 5, 5]


def test_an_owners_mix_replaces_the_whole_deck_in_whatever_order_it_is_given():
    games = [
        deadhand.new_game("troublez", seed=1, options={"deck": d}) for d in ({"R1": 2, "AXE": 3}, {"axe": 3, "r1": 2})
    ]
    assert games[0].view(0).deck == {"R1": 2, "AXE": 3}
    assert games[0].record() == games[1].record()


def test_a_turn_has_at_least_one_flip():
    assert refusal(position(), "take 1") == "flip-first"


def test_a_card_that_fits_must_be_placed_and_then_you_flip_or_take():
    game = play(position(["R1"], deck="G2"), "flip")
    assert refusal(game, "take 1") == "step-place"
    assert play(game, "place 2").legal_moves() == ["flip", "take 1", "take 2"]


def test_a_new_row_is_the_lowest_unused():
    assert refusal(play(position(["R1"], deck="G2"), "flip"), "place 3") == "misfit.lowest-row"


def test_a_zombie_joins_either_end_and_never_the_middle():
    assert places("G3", ["R2", "R3", "B4"]) == ["place 1", "place 3"]
    assert places("G3", ["R1 B5", "R3 B4", "B2 R3"]) == "bust"
    game = play(position(["R1 B5", "R3 B4", "B4"], deck="G3"), "flip")
    assert [refusal(game, f"place {row}") for row in (1, 2)] == ["misfit.between", "misfit.same-number"]


def test_under_right_end_a_zombie_must_be_higher_than_all_in_its_row():
    assert places("G3", ["R2", "R3", "B4"], joins="right-end") == ["place 1"]
    assert places("R1", ["G3", "B4", "G5"], joins="right-end") == "bust"


@pytest.mark.parametrize(
    ("row", "end", "cards", "covered"),
    [
        ("AXE G3", "left", "R2 AXE G3", None),
        ("G1 AXE", "right", "G1 AXE R2", None),
        ("[B1] G3", "left", "R2 B1 BARRICADE G3", 1),
        ("G1 [B5]", "right", "G1 B5 BARRICADE R2", 1),
        ("[B5]", "right", "B5 BARRICADE R2", 0),
    ],
)
def test_a_lower_zombie_lands_at_the_left_end_and_any_other_at_the_right(row, end, cards, covered):
    game = play(position([row, "R5"], deck="R2"), "flip")
    assert insights(game.view(0))["ends"] == [end, None, "right"]
    assert play(game, "place 1").view(0).rows[0][:2] == (tuple(cards.split()), covered)
    assert game.events(0)[-1].args["end"] == end


def test_a_row_is_collected_from_left_to_right():
    game = play(position(["[B2] G3"], deck="R2"), "flip, place 1, take 1")
    assert stock(game, 0) == "R2 B2 G3"


@pytest.mark.parametrize(("colours", "rows"), [("once-per-row", "3"), ("not-adjacent", "13"), ("free", "123")])
def test_at_the_left_end_colour_is_compared_from_the_left(colours, rows):
    assert places("R1", ["G2 R3", "AXE R2 G3", "B5"], colours=colours) == [f"place {row}" for row in rows]


def test_a_record_without_joins_was_made_under_right_end():
    game = deadhand.new_game("troublez", seed=3, options={"joins": "right-end"})
    stored = game.record().replace("option joins: right-end\n", "")
    assert "joins" not in stored
    assert deadhand.load_record(stored).record() == game.record()
    assert deadhand.load_record(deadhand.new_game("troublez").record()).options["joins"] == "either-end"


@pytest.mark.parametrize(("colours", "rows"), [("once-per-row", "3"), ("not-adjacent", "13"), ("free", "123")])
def test_which_colours_may_share_a_row_depends_on_the_option(colours, rows):
    assert places("R5", ["R1 G2", "G1 R2 AXE", "B1"], colours=colours) == [f"place {row}" for row in rows]


def test_an_action_card_joins_any_row_without_its_kind_and_blocks_no_zombie():
    assert places("AXE", ["R5 AXE", "NET", "G5"]) == ["place 2", "place 3"]
    assert places("R1", ["AXE NET SHOTGUN", "G1", "B1"]) == ["place 1"]


def test_a_barricade_must_cover_a_zombie_in_a_row_that_has_none():
    assert places("BARRICADE", ["R1 G4", "[B2] G3"]) == ["cover 1 R1", "cover 1 G4"]
    assert refusal(play(position(["R1"], deck="BARRICADE"), "flip"), "place 2") == "misfit.must-cover"


def test_a_covered_zombie_has_no_colour_or_number_but_is_still_collected():
    game = play(position(["R1 G4"], deck="BARRICADE G2"), "flip, cover 1 G4, flip, place 1, take 1")
    assert stock(game, 0) == "R1 G2 G4"


def test_a_barricade_that_can_cover_nothing_is_placed_and_covers_nothing_for_good():
    assert places("BARRICADE", ["AXE", "[B2] G3"]) == ["place 1", "place 3"]
    assert places("G1", ["BARRICADE R1", "B1", "R1"]) == "bust"


def test_with_a_barricade_in_all_three_rows_another_busts():
    assert places("BARRICADE", ["[R1]", "BARRICADE G2", "[B1] R4"]) == "bust"


def test_after_a_bust_the_others_each_take_a_row_and_the_rest_is_discarded():
    game = play(position(["R5", "G5", "B5"], ["", "", ""], deck="R5"), "flip")
    assert (game.to_act, game.legal_moves()) == (1, ["take 1", "take 2", "take 3"])
    assert play(game, "take 2").legal_moves() == ["take 1", "take 3"]
    view = play(game, "take 3").view(None)
    assert (view.active, view.scores, view.discards) == (1, (0, 1, 1), {"R5": 2})
    assert not any(row.cards for row in view.rows)


@pytest.mark.parametrize(
    ("joins", "rules"), [("either-end", "between colour same-number"), ("right-end", "number colour number")]
)
def test_a_bust_says_why_the_card_fits_no_row(joins, rules):
    game = play(position(["B1 R5", "G1", "B2"], deck="G2", options={"joins": joins}), "flip")
    assert [why.code.split(".")[-1] for why in game.events(None)[-1].args["why"]] == rules.split()


def test_players_for_whom_no_row_is_left_get_nothing():
    game = play(position(["R5", "G5"], ["", "", "", ""], to_act=3), "take 1, take 2")
    assert (game.scores, game.to_act, game.legal_moves()) == ([1, 0, 0, 1], 0, ["flip"])


def test_the_taker_chooses_the_order_of_the_effects_and_must_use_them():
    game = play(position(["R1 AXE NET"], ["", "G3"]), "take 1")
    assert game.legal_moves() == ["axe 1", "net 3 p2"]
    assert refusal(game, "done") == "step-effects"


def test_an_axe_that_finds_your_stock_empty_still_strikes_what_your_net_brings():
    assert play(position(["AXE NET"], ["", "G3"]), "take 1, net 3 p2").legal_moves() == ["axe 3"]


def test_effects_with_no_legal_move_lapse():
    game = play(position(["AXE NET"]), "take 1")
    assert event_codes(game)[1:] == ["lapsed.AXE", "lapsed.NET"]
    assert game.view(None).discards == {"AXE": 1, "NET": 1}


def test_the_shotgun_hits_every_other_player_who_has_the_number():
    game = play(position(["SHOTGUN"], ["R3", "G3 B3", "R2", "R3"]), "take 1, shotgun 3")
    assert [stock(game, seat) for seat in range(4)] == ["R3", "G3", "R2", ""]


def test_the_shotgun_never_lapses_and_may_name_any_number():
    assert play(position(["SHOTGUN"]), "take 1").legal_moves() == [f"shotgun {number}" for number in range(1, 6)]


def test_a_pile_takes_new_cards_on_top_and_gives_up_its_top_card_first():
    game = play(position(["B3 AXE"], ["R3", ""]), "take 1, axe 3")
    assert stock(game, 0) == "R3"


def test_a_horde_is_four_of_a_number_or_one_of_each_and_scores_ten():
    game = position([], ["R1 G2 B3 R3 G3 R3 B3 G4 R5", ""])
    assert game.legal_moves() == ["flip", "horde 3", "horde run"]
    assert refusal(game, "horde 1") == "no-four"
    assert play(game, "horde run, horde 3").scores == [20, 0]
    assert sum(game.view(None).discards.values()) == 9


def test_no_horde_is_formed_while_a_card_or_an_effect_waits():
    four = ["R3 G3 B3 R3", ""]
    assert refusal(play(position([], four), "flip"), "horde 3") == "step-place"
    assert refusal(play(position(["AXE"], four), "take 1"), "horde 3") == "step-effects"


def test_there_is_a_last_chance_to_form_hordes_after_your_row_or_a_bust():
    assert play(position(["G3"], ["R3 B3 R3", ""]), "take 1").legal_moves() == ["horde 3", "done"]
    game = play(position(["R5", "G5", "B5"], ["R3 G3 B3 R3", ""], deck="R5"), "flip")
    assert play(game.copy(), "done").to_act == play(game, "horde 3").to_act == 1


def test_only_the_active_player_may_form_hordes():
    game = play(position(["R1", "G3"], ["", "", "R3 B3 R3 G3"], to_act=1), "take 1")
    assert refusal(game, "horde 3") == "step-collect"


@pytest.mark.parametrize(("players", "passes"), [(2, 1), (3, 1), (4, 2), (5, 2), (6, 3)])
def test_the_game_lasts_until_the_deck_has_run_out_often_enough(players, passes):
    codes = event_codes(finished(deadhand.new_game("troublez", players, seed=1)))
    assert (codes.count("reshuffled"), codes.count("ran-out"), codes.count("last-card")) == (passes - 1, passes - 1, 1)


def test_after_the_last_card_nobody_flips_and_the_turn_is_finished():
    game = play(position(["R5"], deck="G1", last=True, discards="B1"), "flip, place 2")
    assert refusal(game, "flip") == "last-card"
    assert not play(game, "take 1").is_over
    assert play(game, "take 2").winners == [0, 1]


def test_flip_is_illegal_only_while_deck_and_discards_are_both_empty():
    game = play(position([], ["R3 G3 B3 R3", "", "", ""], deck="G1", last=True), "flip, place 1")
    assert refusal(game, "flip") == "no-cards"
    assert "flip" in play(game, "horde 3").legal_moves()


def test_a_turn_that_would_begin_with_no_cards_ends_the_game_even_with_a_horde_ready():
    game = play(position([], ["", "R3 G3 B3 R3", "", ""], deck="G1", last=True), "flip, place 1, take 1")
    assert (game.winners, game.scores) == ([1], [1, 4, 0, 0])


@pytest.mark.parametrize(("final_hordes", "points"), [(False, 4), (True, 10)])
def test_with_final_hordes_stocks_are_scored_with_their_best_hordes(final_hordes, points):
    game = position([], ["", "R3 G3 B3 R3"], deck="G1", last=True, options={"final_hordes": final_hordes})
    assert play(game, "flip, place 1, take 1").scores == [1, points]


def test_the_best_hordes_may_be_runs_fours_or_both():
    assert [score(sizes, 0, True) for sizes in ([4, 4, 1, 1, 1], [5, 1, 1, 1, 1], [4, 2, 2, 2, 2])] == [23, 20, 22]


def test_the_chance_of_a_bust_counts_the_cards_that_fit_nowhere():
    view = position(["R1 G5", "G2 B5 AXE", "G3"], deck="R4 B3 G1 G1 AXE", last=True).view(0)
    assert insights(view)["bust"] == {"cards": {"G1": 2, "B3": 1}, "bad": 3, "of": 5}
