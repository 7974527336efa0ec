import pytest

from deadhand.games.lawn.positions import position
from tests.playing import play, refusal


def sides(game, lane):
    return " | ".join(" ".join(side.cards + side.scenes) for side in game.view(None).lanes[lane - 1].sides).strip()


def test_you_may_play_a_special_only_while_you_are_not_ahead_in_specials():
    assert refusal(position({}, ["G1 FOG", ""], specials_played=[2, 1]), "FOG 1") == "special-limit"
    assert "play FOG 1" in position({}, ["G1 FOG", ""], specials_played=[1, 1]).legal_moves()


def test_only_specials_played_from_the_hand_count_and_they_stay_counted():
    game = play(position({}, ["SUN", "GLOVE"]), "SUN 1, draw troop, GLOVE SUN 2")
    assert game.view(None).specials_played == (1, 1)


def test_a_wild_takes_up_room_and_a_scene_does_not():
    game = position({1: "G1 Y5 SUN |"}, ["TWIN FOG", ""])
    assert refusal(game, "TWIN 1") == "no-room"
    assert sides(play(game, "FOG 1"), 1) == "G1 Y5 SUN FOG |"


@pytest.mark.parametrize("move", ["FOG 1", "SUN 1", "SHOVEL Y1", "GLOVE Y1 2", "BARROW G8 2", "BARROW A1 1"])
def test_specials_touch_open_lanes_only(move):
    game = position({1: "G8 G9 G10 | Y1", 3: "A1 | A2"}, ["FOG SUN SHOVEL GLOVE BARROW", ""], eaten={1: 0})
    assert refusal(game, move) == "eaten"


def test_a_player_may_use_only_one_character():
    assert refusal(position({1: "DAVE |"}, ["ZOMBOSS", ""]), "ZOMBOSS 2") == "one-character"


def test_scenes_bind_both_sides_and_one_lane_may_have_both():
    game = play(position({1: "G1 G2 G3 | Y10 O10 P9 FOG"}, ["POOL G4", "A9"]), "POOL 1, draw troop, A9 1, done")
    assert play(game, "draw troop, G4 1").view(None).lanes[0].leader() == 1


def test_when_the_pool_leaves_a_side_keeps_four_cards_and_its_best_three_count():
    game = play(position({1: "B1 Y7 Y8 Y9 | G10 O10 A10 POOL"}, ["SHOVEL", ""]), "SHOVEL POOL")
    assert sides(game, 1) == "B1 Y7 Y8 Y9 | G10 O10 A10"
    assert game.legal_moves() == ["claim 1", "done"]


def test_a_side_became_complete_when_the_last_card_that_it_now_needs_arrived():
    game = position({1: "G2 G3 G4 POOL | O2 O3 O4"}, ["A10 BARROW", "Y1"])
    play(game, "A10 1, draw troop, Y1 5, draw troop, BARROW POOL discard")
    assert game.legal_moves() == ["claim 1", "done"]


def test_a_moved_card_arrives_anew():
    game = play(position({2: "G4 |", 1: "G2 G3 | O2 O3 O4"}, ["BARROW", ""]), "BARROW G4 1")
    assert game.view(None).lanes[0].leader() == 1


@pytest.mark.parametrize("card", ["Y1", "SUN", "FOG"])
def test_the_shovel_discards_an_opponents_troop_wild_or_scene(card):
    game = play(position({1: "G1 | Y1 SUN FOG"}, ["SHOVEL", ""]), f"SHOVEL {card}")
    assert card not in sides(game, 1)
    assert game.view(None).discards == ("SHOVEL", card)


def test_the_shovel_and_the_glove_need_an_opponents_card_and_the_barrow_your_own():
    game = position({1: "G1 | Y1"}, ["SHOVEL GLOVE BARROW", ""])
    assert [refusal(game, m) for m in ("SHOVEL G1", "GLOVE G1 2", "BARROW Y1 2")] == ["not-theirs"] * 2 + ["not-yours"]


def test_a_tool_with_no_target_cannot_be_played():
    assert position({}, ["SHOVEL GLOVE BARROW", ""]).legal_moves() == ["pass"]


def test_the_glove_takes_a_card_to_your_side_of_any_lane_with_room_even_the_same():
    game = position({1: "G1 | Y1", 2: "A1 A5 B9 |"}, ["GLOVE", ""])
    assert refusal(game, "GLOVE Y1 2") == "no-room"
    assert sides(play(game, "GLOVE Y1 1"), 1) == "G1 Y1 |"


def test_a_moved_scene_needs_no_room_and_belongs_to_the_side_where_it_lands():
    game = play(position({1: "| POOL", 2: "A1 A5 B9 |"}, ["GLOVE", ""]), "GLOVE POOL 2")
    assert sides(game, 2) == "A1 A5 B9 POOL |"
    assert [lane.need for lane in game.view(None).lanes[:2]] == [3, 4]


def test_taking_a_character_with_the_glove_is_your_one_use_and_gives_none_back():
    game = play(position({1: "| DAVE"}, ["GLOVE", "ZOMBOSS"]), "GLOVE DAVE 2, draw troop")
    assert game.view(None).character_used == (True, True)
    assert refusal(game, "ZOMBOSS 3") == "one-character"
    assert refusal(position({1: "ZOMBOSS | DAVE"}, ["GLOVE", ""]), "GLOVE DAVE 2") == "one-character"


def test_the_barrow_moves_your_card_to_another_lane_or_discards_it():
    game = position({1: "G1 |"}, ["BARROW", ""])
    assert refusal(game, "BARROW G1 1") == "same-lane"
    assert sides(play(game.copy(), "BARROW G1 9"), 9) == "G1 |"
    assert play(game, "BARROW G1 discard").view(None).discards == ("BARROW", "G1")


def test_moving_your_own_character_is_no_new_use():
    assert "play BARROW DAVE 2" in position({1: "DAVE |"}, ["BARROW", ""]).legal_moves()


def searching(**more):
    game = position({}, ["PLANTERN G1", "Y1 Y2"], tops="A1 A2 FOG", **more)
    return play(game, "PLANTERN, draw troop, draw special, draw troop")


def test_the_plantern_draws_three_and_returns_two_with_the_later_on_top():
    game = searching()
    assert game.legal_moves() == ["return G1", "return A1", "return A2", "return FOG"]
    assert play(game, "return G1, return A2").view(0).known_tops == {"troop": ("A2", "G1"), "special": ()}
    assert play(game, "draw troop").view(0).hand == ("A1", "A2", "FOG")


def test_you_remember_the_cards_that_you_returned_and_your_opponent_sees_only_their_decks():
    game = play(searching(), "return G1, return FOG, draw special, Y1 1, draw troop")
    assert game.view(0).known_in_rival_hand == ("G1",)
    assert "FOG" not in str(game.view(1).to_dict()) + str([event.to_dict() for event in game.events(1)])
    assert [event.args["deck"] for event in game.events(1) if event.code == "lawn.returned"] == ["troop", "special"]


def test_without_draw_after_plantern_that_turn_has_no_draw():
    assert play(searching(options={"draw_after_plantern": False}), "return G1, return FOG").to_act == 1


def test_the_plantern_cannot_be_played_when_both_decks_are_empty():
    assert refusal(position({}, ["PLANTERN", ""], empty=["troop", "special"]), "PLANTERN") == "nothing-to-search"


def test_if_the_decks_run_out_you_return_one_card_fewer_than_you_drew():
    bare = {"hands": ["PLANTERN", "Y1"], "empty": ["troop", "special"]}
    assert play(position(tops="A1", **bare), "PLANTERN, draw troop").to_act == 1
    game = play(position(tops="A1 FOG", **bare), "PLANTERN, draw troop, draw special, return FOG")
    assert game.legal_moves() == ["draw special"]


def test_the_plantern_cannot_return_the_character_that_you_can_no_longer_use():
    game = position({1: "DAVE |"}, ["PLANTERN ZOMBOSS", ""])
    assert refusal(play(game, "PLANTERN, draw troop, draw troop, draw troop"), "return ZOMBOSS") == "character-stays"
