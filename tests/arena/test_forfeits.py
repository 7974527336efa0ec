import json

import psutil
import pytest

from deadhand import load_record
from deadhand.arena.bot_process import close_idle_bots
from deadhand.arena.one_game import play_game
from deadhand.bots.base import RandomBot
from tests.arena.contests import OUTSIDE, arena, contest, summary


@pytest.mark.parametrize(
    ("bot", "cause", "detail"),
    [
        ("Raiser", "raised", "RuntimeError: =1+1"),
        ("Stillborn", "raised", "ValueError: no model (outside_bots.py:"),
        ("Quitter", "raised", "SystemExit: 3"),
        ("Crasher", "crashed", "7"),
        ("Cheat", "illegal", "“take 3”: "),
        ("Mute", "illegal", "None"),
        ("Snoop", "raised", "found nothing"),
    ],
)
def test_a_faulty_bot_forfeits_each_game_and_the_summary_says_why(bot, cause, detail):
    data = summary(seats=f"{OUTSIDE}:{bot},random", games=2)
    ((forfeit,), none) = data["forfeits"]
    assert (data["wins"], none) == ([0, 2], [])
    assert (forfeit["cause"], forfeit["count"], forfeit["first_game"]) == (cause, 2, 0)
    assert detail in forfeit["detail"]


def test_a_bot_that_hangs_is_killed_loses_only_that_game_and_plays_the_next(tmp_path):
    result = arena("--timeout", 2, "--records", "kept", seats=f"{OUTSIDE}:Hanger,random", games=2)
    hung, whole = (path.read_text() for path in sorted((tmp_path / "kept").iterdir()))
    assert "Hanger forfeited 1 game. In game 0, it gave no answer in 2 s." in result.prose
    assert not psutil.pid_exists(int((tmp_path / "hanger.pid").read_text()))
    assert (load_record(hung).winners, "timeout p1" in hung) == ([1], True)
    assert len(load_record(whole).history) > 100


def test_among_three_the_others_play_on_and_the_stand_in_cannot_win():
    plan = contest(f"{OUTSIDE}:Raiser,random,random", games=3)
    played = [play_game(plan, number) for number in range(3)]
    close_idle_bots()
    for number, (result, table) in enumerate(played):
        seat = plan.seating(number).index(0)
        scores = [score for other, score in enumerate(table.game.scores) if other != seat]
        assert table.game.winners == [seat]
        assert {each.score for each in result.seats if each.win} == {max(scores)}
        assert (result.seats[seat].win, result.seats[seat].moves) == (0, 0)


def test_the_last_bot_standing_wins():
    assert summary(seats=f"{OUTSIDE}:Cheat,random,{OUTSIDE}:Cheat", games=3)["wins"] == [0, 3, 0]


def test_one_of_our_own_bots_would_forfeit_too(monkeypatch):
    monkeypatch.setattr(RandomBot, "choose", lambda self, view: 1 / 0)
    assert "ZeroDivisionError" in summary()["forfeits"][1][0]["detail"]


def test_a_bot_may_print_and_may_spell_moves_as_people_do(capfd):
    data = json.loads(arena("--json", seats=f"{OUTSIDE}:Chatty,random", games=1).out)
    printed = capfd.readouterr()
    assert data["forfeits"] == [[], []]
    assert (printed.out, "thinking…" in printed.err) == ("", True)


def test_a_bots_words_cannot_steer_the_terminal():
    result = arena(seats=f"{OUTSIDE}:Raiser,random", games=1)
    assert "<script>" in result.out
    assert "\x1b" not in result.out
