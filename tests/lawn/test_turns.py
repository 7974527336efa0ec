import pytest

import deadhand
from deadhand.games import GAMES, insights
from deadhand.games.lawn.cards import SPECIALS, TROOPS
from deadhand.games.lawn.positions import position
from tests.playing import event_codes, play, refusal

SURE = "G8 G9 G10 |"
NO_DECKS = {"empty": ["troop", "special"]}


def test_seats_are_dealt_seven_troops_in_seat_order_whoever_starts():
    game = deadhand.new_game("lawn", options={"first": 1}, decks={"troop": TROOPS, "special": SPECIALS})
    assert game.to_act == 1
    assert [set(game.view(seat).hand) for seat in (0, 1)] == [set(TROOPS[:7]), set(TROOPS[7:14])]
    assert "Y5" in play(game, "G8 1, draw troop").view(1).hand


def test_a_troop_goes_to_your_own_side_of_an_open_lane_with_room():
    game = position({1: "Y1 Y5 O9 |", 2: "| A1 A2 A3", 3: "| P1 P2 P3"}, ["G7", "O1"], eaten={2: 1})
    assert game.legal_moves() == [f"play G7 {lane}" for lane in range(3, 10)]
    assert [refusal(game, move) for move in ("G7 1", "G7 2", "G7 10", "O1 4")] == [
        "no-room",
        "eaten",
        "no-such-lane",
        "not-in-hand",
    ]


def test_the_default_order_is_play_claim_draw():
    game = play(position({1: SURE}, ["Y1", "Y2"]), "Y1 2")
    assert game.legal_moves() == ["claim 1", "done"]
    assert play(game, "claim 1").legal_moves() == ["draw troop", "draw special"]
    assert play(game, "draw troop").to_act == 1


def test_under_start_a_side_completed_now_is_claimed_next_turn():
    game = play(position({1: "G8 G9 |"}, ["G10", "Y2"], options={"claims": "start"}), "G10 1")
    assert refusal(game, "claim 1") == "step-draw"
    assert play(game, "draw troop, Y2 5, draw troop").legal_moves() == ["claim 1", "done"]


def test_under_end_the_claim_follows_the_draw():
    game = position({1: "G8 G9 |"}, ["G10", "Y2"], options={"claims": "end"})
    assert play(game, "G10 1, draw troop").legal_moves() == ["claim 1", "done"]


def test_brains_are_eaten_one_at_a_time_and_the_rest_may_be_declined():
    game = play(position({1: SURE, 5: "Y8 Y9 Y10 |"}, ["Y1", "Y2"]), "Y1 2, claim 5")
    assert game.legal_moves() == ["claim 1", "done"]
    assert [lane.owner for lane in play(game, "done").view(0).lanes[:5]] == [None, None, None, None, 0]


def test_the_draw_is_a_move_even_when_one_deck_is_left():
    game = play(position({}, ["Y1", "Y2"], empty=["troop"]), "Y1 1")
    assert game.legal_moves() == ["draw special"]
    assert refusal(game, "draw troop") == "deck-empty"


def test_with_both_decks_empty_the_draw_is_skipped():
    assert play(position({}, ["Y1", "Y2"], **NO_DECKS), "Y1 1").to_act == 1


def test_your_opponent_sees_the_deck_that_you_drew_from_but_not_the_card():
    game = play(position({}, ["Y1", "Y2"], tops="FOG"), "Y1 1, draw special")
    assert [str(game.events(seat)[-1]) for seat in (0, 1, None)] == [
        "Player 1 draws Fog.",
        "Player 1 draws a special.",
        "Player 1 draws a special.",
    ]


def test_you_may_pass_only_with_no_troop_to_play():
    assert refusal(position({}, ["Y1", "Y2"]), "pass") == "must-play"


def test_with_no_troop_you_may_play_a_wild_but_need_not():
    assert position({}, ["DAVE", "Y2"]).legal_moves()[:2] == ["pass", "play DAVE 1"]


def test_a_pass_draws_nothing_and_skips_the_claim():
    game = play(position({1: SURE}, ["FOG", "Y2"]), "pass")
    assert (game.to_act, game.view(0).hand) == (1, ("FOG",))


def test_a_full_side_beside_the_pool_has_no_room_so_a_pass_is_legal():
    eaten = {lane: lane % 2 for lane in range(2, 10)}
    assert position({1: "POOL G1 G2 Y4 O7 |"}, ["Y1", "Y2"], eaten=eaten).legal_moves() == ["pass"]


def test_under_start_a_player_who_is_about_to_pass_claims_first():
    game = position({1: SURE}, ["", "Y2"], to_act=1, options={"claims": "start"}, **NO_DECKS)
    assert play(game, "Y2 2, claim 1").legal_moves() == ["pass"]


@pytest.mark.parametrize("claims", ["after-play", "end"])
def test_with_claim_on_pass_a_pass_skips_only_the_draw(claims):
    game = position({1: SURE}, ["", "Y2"], options={"claim_on_pass": True, "claims": claims})
    assert play(game, "pass, claim 1").to_act == 1
    assert game.view(0).hand == ()


def test_a_player_who_is_heading_for_a_hand_of_specials_is_warned():
    assert insights(position({}, ["Y1 FOG POOL", "Y2"]).view(0))["warning"]["code"] == "lawn.warning.few-troops"
    assert insights(position({}, ["Y1 Y3 Y4 FOG", "Y2"]).view(0))["warning"] is None


def test_three_neighbouring_brains_win_at_that_instant():
    game = play(position({3: SURE, 7: "Y8 Y9 Y10 |"}, ["Y1", "Y2"], eaten={2: 0, 4: 0, 9: 1}), "Y1 5, claim 3")
    assert (game.winners, game.scores, game.legal_moves(), game.to_act) == ([0], [5, 1], [], None)


@pytest.mark.parametrize("eaten", [{2: 0, 4: 0}, {8: 0, 9: 0}, {2: 0, 9: 0}])
def test_brains_are_not_neighbours_across_an_open_lane_or_round_the_end(eaten):
    assert not play(position({1: SURE}, ["Y1", "Y2"], eaten=eaten), "Y1 5, claim 1").is_over


def test_any_five_brains_win_with_two_players_and_any_four_with_three():
    three = {3: 0, 5: 0, 7: 0}
    assert not play(position({1: SURE}, ["Y1", "Y2"], eaten=three), "Y1 2, claim 1").is_over
    assert play(position({1: SURE}, ["Y1", "Y2"], eaten={**three, 9: 0}), "Y1 2, claim 1").winners == [0]
    assert play(position({1: SURE}, ["Y1", "Y2", "Y3"], eaten=three), "Y1 2, claim 1").scores == [5, 0, 0]


def test_in_a_showdown_a_lane_goes_to_its_best_complete_side_or_stays_uneaten():
    game = play(position({1: "G1 Y2 O4 | P9 P10", 2: "G9 G10 | A1", 5: "Y5 Y6 O9 | B1 B2 B5"}), "pass, pass")
    assert [lane.owner for lane in game.view(None).lanes[:5]] == [0, None, None, None, 1]
    assert (game.winners, game.scores) == ([0, 1], [1, 1])


@pytest.mark.parametrize("first", [0, 1])
def test_a_showdown_begins_with_the_next_player_and_stops_at_a_win(first):
    lanes = {1: "G1 Y2 O4 |", 9: "| A1 B2 P4"}
    game = play(position(lanes, eaten={2: 0, 3: 0, 7: 1, 8: 1}, to_act=first), "pass, pass")
    assert game.winners == [first]
    assert sorted(game.scores) == [2, 5]


def test_after_a_showdown_the_most_brains_win_and_a_sole_winner_scores_five():
    assert play(position({1: "G1 Y2 O4 |"}), "pass, pass").scores == [5, 0]


def test_a_card_played_breaks_a_run_of_passes():
    assert not play(position({}, ["", "FOG"], **NO_DECKS), "pass, FOG 1, pass").is_over


def test_a_claim_does_not_break_a_run_of_passes():
    game = play(position({1: "| G8 G9 G10"}, options={"claims": "start"}), "pass, claim 1, pass")
    assert "showdown" in event_codes(game)


def test_with_claim_on_pass_the_showdown_waits_for_the_last_claim():
    game = play(position({1: "| G8 G9 G10"}, options={"claim_on_pass": True}), "pass, pass")
    assert game.legal_moves() == ["claim 1", "done"]
    assert play(game, "done").winners == [1]


def test_three_players_who_split_the_brains_pass_and_share_the_win():
    game = position({}, ["G1", "G2", "G3"], eaten={lane: lane % 3 for lane in range(1, 10)})
    assert (play(game, "pass, pass, pass").winners, game.scores) == ([0, 1, 2], [3, 3, 3])


def test_three_players_have_no_specials():
    assert deadhand.new_game("lawn", 3).options["specials"] is False
    with pytest.raises(ValueError, match="specials"):
        deadhand.new_game("lawn", 3, options={"specials": True})


def test_the_presets_are_standard_little_ones_and_battle_line_style():
    standard, little, battle = (deadhand.new_game("lawn", options=o).options for o in GAMES["lawn"].presets.values())
    assert standard == deadhand.new_game("lawn").options
    assert little == standard | {"specials": False}
    assert battle == standard | {"draw_after_plantern": False, "claim_on_pass": True}
