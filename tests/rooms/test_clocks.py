"""Players' clocks."""

import pytest

from deadhand.rooms.answers.play import agree, make_move
from deadhand.rooms.answers.seats import assign_seat, take_back
from deadhand.rooms.clocks import Clocks, TimeControl
from tests.rooms.rig import AWAY, Site, refusal


@pytest.mark.parametrize(
    ("control", "left"), [(TimeControl(60), 50), (TimeControl(60, 4), 54), (TimeControl(60, per_turn=True), 60)]
)
def test_a_turn_of_several_moves_is_charged_and_rewarded_once(control, left):
    clocks = Clocks((60, 60)).pass_to(0, control, 100).pass_to(0, control, 105).pass_to(1, control, 110)
    assert clocks.read(113) == [left, 57]
    assert clocks.deadline == 170


def test_only_people_have_clocks_and_none_runs_in_the_lobby(site):
    room = site.room("troublez", ["human", "easy", "human"], clock={"seconds": 600})
    ann = room.sit()
    assert ann.room["clocks"] is None
    room.sit()
    clocks = ann.room["clocks"]
    assert (clocks["running"], clocks["left"][1:]) == (0, [None, 600])
    site.wait(1)
    assert room.room["clocks"]["left"][0] == 599


def test_out_of_time_a_player_loses_or_among_three_gives_way_to_a_bot(site):
    ann, _ = site.table(clock={"seconds": 600})
    first, host, cy = site.table("lawn", ["human"] * 3, clock={"seconds": 600})
    assert first.room["clocks"]["running"] == 0
    late = {"move": ann.state["view"]["legal_moves"][0], "version": 0}
    with ann.watching() as frames:
        frames()
        site.wait(601)
        (frame,) = frames()
    assert (frame["events"][0]["code"], frame["room"]["winners"]) == ("game.timeout", [1])
    assert frame["room"]["clocks"] == {"left": [0, 600], "running": None}
    assert refusal(ann, make_move, **late) == (409, "server.stale")
    site.wait()
    assert cy.room["to_act"] == 1
    assert [seat["kind"] for seat in cy.room["seats"]] == ["medium", "human", "human"]
    assert refusal(host, assign_seat, seat=0, kind="human") == (409, "server.bot-stays")


def test_a_move_after_the_deadline_is_refused_even_before_time_is_called(site):
    ann, _ = site.table("troublez", clock={"seconds": 600})
    assert ann.room["clocks"]["running"] == 0
    site.seconds += 600
    assert refusal(ann, make_move, move="flip", version=0) == (409, "server.out-of-time")


def test_the_first_clock_waits_until_its_player_has_seen_the_table(site):
    room = site.room(clock={"seconds": 60})
    host = room.sit(key="Ann")
    with host.watching():  # The page stays connected behind the chat app.
        guest = room.sit()
        site.wait(600)
        assert (guest.room["status"], guest.room["awaiting"]["what"], guest.room["unseen"]) == (
            "playing",
            "arrival",
            [0],
        )
    assert host.room["clocks"] == {"left": [60, 60], "running": 0}
    site.wait(60)
    assert guest.room["outcome"]["cause"] == "timeout"


@pytest.mark.parametrize(("seconds", "patience"), [(60, AWAY), (86_400, 86_400)])
def test_a_player_who_never_looks_can_be_lent_to_a_bot_though_connected(site, seconds, patience):
    ann, bo = site.table(players=True, clock={"seconds": seconds})
    with ann.watching():
        site.wait(patience - 1)
        assert refusal(bo, assign_seat, seat=0, kind="easy")[0] == 409
        site.wait(1)
        assert bo.ask(assign_seat, seat=0, kind="easy")["room"]["standing"][0] == "lent"


def test_an_undo_restores_the_clocks_to_the_moment_of_the_move_even_after_a_restart(site):
    (ann,) = site.table("lawn", ["human", "easy"], clock={"seconds": 60, "increment": 30})
    for left in (55, 50, 45):
        assert ann.room["clocks"]["running"] == 0
        site.wait(5)
        assert ann.finish_turn()["room"]["clocks"]["left"][0] == left + 30
        site.wait()
        seconds, site = site.seconds, Site(site.store)
        site.seconds, ann = seconds, ann.at(site)
        assert ann.ask(agree, kind="undo")["room"]["clocks"] == {"left": [left, None], "running": 0}


@pytest.mark.parametrize("clock", [{"seconds": 60, "increment": 30}, {"seconds": 60, "per_turn": True}])
def test_nobody_gains_time_by_being_away_or_by_giving_a_seat_up(site, clock):
    ann, bo = site.table(clock=clock)
    assert ann.room["clocks"]["running"] == 0
    site.wait(40)
    bo.ask(assign_seat, seat=0, kind="easy")
    assert ann.ask(take_back)["room"]["clocks"]["left"][0] == 20
    ann.ask(assign_seat, seat=0, kind="human")
    site.wait(15)
    assert ann.sit("Ann").room["clocks"]["left"][0] == 5
