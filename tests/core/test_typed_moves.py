import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import deadhand
from deadhand.games.lawn.positions import position as lawn
from deadhand.games.troublez.positions import position as troublez
from tests.playing import play


def lawn_game():
    return lawn({1: "Y1 | O2"}, ["G7 A10 TWIN SUN BARROW SHOVEL PLANTERN", ""])


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("play G7 3", ["g7 3", " PLAY  g7   3\r\n", "绿7 3", "【绿7】3", "出绿色７，３", "ｇ７　３", "\ufeffg7 -> 3"]),
        ("play G7 3", ["green 7 on lane 3", "з7 3", "зеленая 7 на 3", "G07 03", "[G7] 3."]),
        ("play A10 9", ["grey 10 9", "灰10 9", "a10 9"]),
        ("play TWIN 2", ["twin sunflower 2", "双子向日葵2"]),
        ("play SUN 2", ["sunflower 2", "向日葵 2"]),
        ("play BARROW Y1 discard", ["wheelbarrow y1 discard", "园艺推车黄1弃掉", "тачка ж1 в сброс"]),
        ("play SHOVEL O2", ["shovel o2", "铲子【橙2】"]),
        ("play PLANTERN", ["plantern", "路灯花"]),
    ],
)
def test_lawn_reads_moves_as_people_type_them(meant, spellings):
    assert {lawn_game().check(typed) for typed in spellings} == {meant}


def test_the_verb_may_be_left_out_where_the_step_leaves_no_doubt():
    assert play(lawn_game(), "g7 3").check("t") == "draw troop"
    assert play(lawn_game(), "plantern, t, t, s").check("g7") == "return G7"
    assert play(lawn({1: "G8 G9 |"}, ["G10", ""]), "g10 1").check("1") == "claim 1"
    assert play(troublez(["R1"], deck="G2"), "f").check("2") == "place 2"
    assert play(troublez(["R1"], deck="BARRICADE"), "f").check("r1 1") == "cover 1 R1"


@pytest.mark.parametrize("typed", ["NET 3 P2", "net 3 from player 2", "сеть 3 у игрока 2", "捕网３ 玩家２"])
def test_troublez_reads_moves_as_people_type_them(typed):
    assert play(troublez(["NET"], ["", "G3"]), "take 1").check(typed) == "net 3 p2"


@pytest.mark.parametrize("typed", ["", "g7", "g11 3", "g73", "g7 3 4", "g7 -3", "g7 3.5", "dance", "9" * 5000, None, 7])
def test_unreadable_moves_are_told_apart_from_illegal_ones(typed):
    with pytest.raises(deadhand.UnreadableMoveError):
        lawn_game().play(typed)


def test_a_refusal_names_the_rule_and_moves_that_would_work():
    with pytest.raises(deadhand.IllegalMoveError, match=r"has room for 3 cards\. You could play: play G7 2, "):
        lawn({1: "Y1 Y5 O9 |"}, ["G1 G7", ""]).play("g7 1")


WORDS = "play claim draw return pass done troop discard take place cover horde run axe net flip p2 p9 0 1 3 10"
CARDS = "G7 Y1 O2 R1 绿 【 ٣ ² GLOVE BARROW SHOVEL PLANTERN BARRICADE \x1b[2J"
PIECES = st.sampled_from(f"{WORDS} {CARDS}".split())
GAMES = [lawn_game(), troublez(["R1"]), play(troublez(["R1"]), "flip"), play(troublez(["R1 AXE NET"]), "take 1")]


@given(st.text(max_size=30) | st.lists(PIECES, max_size=4).map(" ".join), st.sampled_from(GAMES))
def test_any_text_is_a_legal_move_or_a_printable_refusal(text, game):
    with contextlib.suppress(deadhand.MoveError):
        assert game.check(text) in game.legal_moves()
        return
    with pytest.raises(deadhand.MoveError) as caught:
        game.play(text)
    assert str(caught.value).isprintable()
