"""A step of `matched` in a room."""

import pytest

from deadhand.bots.registry import LEVELS
from deadhand.core.errors import InputError
from deadhand.rooms.answers import history, play, reference
from tests.rooms.rig import Site

STEP = "matched@strength=4"


def kinds(person):
    return [seat["kind"] for seat in person.room["seats"]]


@pytest.fixture
def thinkers(site, monkeypatch):
    """The kinds that have been asked for a move."""
    asked, think = set(), site.service.bots.think
    monkeypatch.setattr(site.service.bots, "think", lambda kind, view: asked.add(kind) or think(kind, view))
    return asked


def test_each_seat_is_played_at_its_own_step_and_the_list_of_bots_is_as_released(site, thinkers):
    (ann,) = site.table("lawn", ("human", STEP, "matched@strength=1"), options={"first": 1})
    site.wait()
    assert (thinkers, ann.room["stand_ins"]) == ({STEP, "matched@strength=1"}, {})
    assert site.ask(reference.info)["bots"] == [*LEVELS]


def test_the_step_outlasts_a_restart_an_export_an_import_and_a_rematch(site):
    (ann,) = site.table("troublez", ("human", STEP))
    ann = ann.at(Site(site.store))
    ann.ask(play.resign)
    record = ann.ask(history.export_record)["text"]
    assert f"bot p2: {STEP}\n" in record
    (again,) = site.imported(record)
    rematch = again.ask(play.agree, kind="rematch")["room"]["rematch"]
    assert kinds(ann) == kinds(again) == ["human", STEP]
    assert site.store.read(site.store.texts[rematch]).seats[1].kind == STEP


def test_the_highest_step_that_needs_no_compiling_stands_in_and_the_table_says_so(site, thinkers):
    (ann,) = site.table("lawn", ("human", "matched@strength=10"), options={"first": 1})
    site.wait()
    assert (thinkers, ann.room["stand_ins"]) == ({"matched@strength=7"}, {"matched@strength=10": "matched@strength=7"})


@pytest.mark.parametrize(
    "kind", ["matched", "matched@strength=11", f"{STEP}@weights=a.npz", "hard@weights=a.npz", "mine.bots:Greedy"]
)
def test_neither_a_request_nor_a_record_can_name_anything_else(site, kind):
    with pytest.raises(InputError):
        site.room("lawn", ("human", kind))
    (ann,) = site.table("lawn", ("human", STEP))
    ann.ask(play.resign)
    (again,) = site.imported(ann.ask(history.export_record)["text"].replace(STEP, kind))
    assert kinds(again) == ["human", "medium"]
