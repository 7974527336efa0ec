"""Finding a game."""

import pytest

from deadhand.club import answers, seeking
from tests.rooms.rig import Person, refusal

CLOCK = {"seconds": 300, "increment": 5, "per_turn": False}


def waiting(club, key=None):
    return [each["name"] for each in club.ask(answers.who_waits, key)["waiting"]]


def test_only_those_who_wish_the_same_are_paired_and_only_once(club):
    wish = {"clock": CLOCK, "rated": True}
    others = {"Cy": {"clock": None}, "Di": {"game": "troublez"}, "Ed": {"rated": False}, "Flo": {"seats": 3}}
    for name, change in {"Ann": {}, **others, "Bo": {}}.items():
        club.seek(name, **wish | change)
    ann, bo, *rest = club.calls("Ann", "Bo", *others, rounds=8)
    assert ann == bo and rest == [None] * 4 and [*club.store.texts] == [ann]
    room = Person(club, ann).room
    assert (room["status"], room["rated"], room["clock"], room["unseen"]) == ("playing", True, CLOCK, [0, 1])
    assert {club.seat_of(name, ann).seat for name in ("Ann", "Bo")} == {0, 1}
    assert {*waiting(club)} == {*others}
    assert club.ask(answers.stop_waiting, "Bo") == {"room": ann}


def test_given_a_choice_the_nearest_in_rating_meet(club):
    club.win("Ann", "Bo")
    club.win("Cy", "Di")
    for name in ("Ann", "Bo", "Di", "Cy"):
        club.seek(name)
        club.seconds += 0.1
    ann, bo, cy, di = club.calls("Ann", "Bo", "Cy", "Di", rounds=6)
    assert None is not ann == cy != bo == di is not None


@pytest.mark.parametrize("calls", range(4))
@pytest.mark.parametrize("says_so", [True, False])
def test_nobody_who_has_left_is_paired(club, calls, says_so):
    for name in ("Gone", "Ann"):
        club.seek(name)
    for _ in range(calls):
        club.calls("Gone", "Ann", rounds=1)
    if says_so:
        club.ask(answers.stop_waiting, "Gone")
        assert club.ask(answers.keep_waiting, "Gone")["status"] == "idle"
    assert club.calls("Ann", rounds=7) == [None]
    assert waiting(club) == ["Ann"]
    club.seek("Bo")
    room, _ = club.calls("Ann", "Bo")
    assert {each["name"] for each in Person(club, room).room["seats"]} == {"Ann", "Bo"}


def test_a_page_that_was_out_of_sight_goes_on_waiting_and_two_tabs_are_one_player(club):
    club.seek("Ann")
    club.seek("Ann")
    assert club.calls("Ann", "Ann", rounds=6) == [None, None]
    club.seconds += 60
    club.seek("Bo")
    assert waiting(club) == ["Bo"]
    assert all(club.calls("Ann", "Bo"))


def test_a_rating_is_shown_only_if_listed_and_a_name_only_if_the_server_lists(club):
    club.join("Ann")
    for name in ("Ann", "Shy"):
        club.seek(name)
        club.seconds += 1
    assert [each["rating"] for each in club.ask(answers.who_waits)["waiting"]] == [1500, None]
    club.service.lists_publicly = False
    assert waiting(club, "Shy") == [None, "Shy"]


def test_a_bad_wish_and_a_crowd_are_refused(club, monkeypatch):
    monkeypatch.setattr(seeking, "MOST_WAITING", 1)
    club.seek("Ann")
    club.seek("Ann", "troublez")
    asked = {"key": "Bo", "name": "Bo", "game": "lawn"}
    assert refusal(club, answers.begin_waiting, **asked) == (503, "club.seek.crowded")
    assert refusal(club, answers.begin_waiting, **asked, seats=4) == (422, "setup.bad-players")
    assert refusal(club, answers.begin_waiting, game="lawn") == (401, "server.no-player")
