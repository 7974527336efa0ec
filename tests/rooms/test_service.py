"""Rooms on the parts that they are handed."""

import subprocess
import sys

from deadhand.core.message import say
from deadhand.rooms.answers.coaching import hint, review
from deadhand.rooms.answers.play import agree, make_move, react, resign
from deadhand.rooms.errors import Unavailable
from tests.rooms.rig import Site, done, play_out, refusal, seeded


def test_rooms_load_no_web_stack_or_numba_and_a_game_starts_no_thread():
    probe = """
import sys, threading
from deadhand.rooms.answers import coaching, finding, history, play, reference, seats
from tests.rooms.rig import Site, play_out
play_out(Site().table("troublez", ["human", "easy"], options={"deck": {"R1": 3, "G2": 3}}))
heavy = {"fastapi", "starlette", "sqlalchemy", "uvicorn", "pydantic", "pydantic_core", "numba", "deadhand.server"}
print(heavy & set(sys.modules), threading.active_count())
"""
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set() 1"


def test_one_seed_gives_the_same_answers_and_the_same_store():
    def evening(seed):
        with seeded(seed):
            site = Site()
            (ann,) = site.table(
                "troublez", ["random", "human"], clock={"seconds": 60}, options={"deck": {"R1": 5, "G2": 5}}
            )
            return play_out([ann]), ann.ask(agree, kind="rematch"), site.store.texts, site.store.entries

    assert evening(1) == evening(1) != evening(2)


def test_two_services_on_one_store_take_only_one_move_for_a_version(site):
    ann, _ = site.table("troublez")
    elsewhere = ann.at(Site(site.store))
    assert elsewhere.state == ann.state
    moved = ann.move()
    assert refusal(elsewhere, make_move, move="flip", version=0) == (409, "server.stale")
    assert elsewhere.state == moved


def test_a_move_that_the_store_refuses_is_shown_to_nobody(site, monkeypatch):
    async def fail(*_):
        raise Unavailable(503, say("server.disk-full"))

    ann, bo = site.table("troublez")
    with bo.watching() as frames:
        before, _ = ann.state, frames()
        for method in ("save", "load"):
            monkeypatch.setattr(site.store, method, fail)
        assert refusal(ann, make_move, move="flip", version=0) == (503, "server.disk-full")
        assert (ann.state, frames()) == (before, [])


def test_a_reaction_reaches_the_watchers(site):
    ann, bo = site.table()
    with bo.watching() as frames:
        ann.ask(react, reaction="nice")
        assert frames()[-1] == {"type": "reaction", "seat": 0, "reaction": "nice"}


def test_until_a_bot_is_ready_another_moves_for_it_and_the_coach_says_that_it_warms_up(site):
    (ann,) = site.table("lawn", ["master", "human"])
    site.wait()
    assert (ann.room["to_act"], ann.room["stand_ins"]) == (1, {"master": "medium"})
    assert ann.ask(hint)["hints"] is None
    ann.ask(resign)
    events = review(ann.arrive(review))
    assert [done(anext(events))["type"] for _ in range(3)] == ["start", "warming", "warming"]
