"""Stored headers, and the rooms of the first release."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from deadhand import load_record
from deadhand.rooms.answers.finding import find_room, listed_rooms
from deadhand.rooms.answers.history import export_record
from deadhand.rooms.answers.play import agree
from deadhand.rooms.entries import Entry
from deadhand.rooms.stored import header_data, read_header
from deadhand.rooms.tokens import digest
from tests.rooms.rig import Person, Site, plain, play_out

SAMPLE = Path(__file__).parents[1] / "server" / "samples" / "database-0001.sql"


@pytest.fixture
def released(site):
    """A function that gives a spectator in one of the sample's rooms."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
        site.store.texts.update(database.execute("SELECT id, header FROM rooms"))
        for room_id, *entry in database.execute("SELECT room_id, kind, seat, text FROM entries ORDER BY number"):
            site.store.entries[room_id].append(Entry(*entry))
    return lambda code: Person(site, site.ask(find_room, code=code)["id"])


def joins(person):
    return {person.room["options"]["joins"], person.state["view"]["options"]["joins"]}


def test_a_header_is_written_as_the_first_release_wrote_it(site, released):
    for data in map(json.loads, site.store.texts.values()):
        added = {"joins": "right-end"} if data["game"] == "troublez" else {}
        assert plain(header_data(read_header(data))) == data | {"options": data["options"] | added}


def test_a_lobby_without_joins_is_listed_and_played_at_the_right_end(site, released):
    assert [room["options"]["joins"] for room in site.ask(listed_rooms)["rooms"]] == ["right-end"]
    assert joins(released("AAAAAA").sit("Bo")) == {"right-end"}


def test_a_finished_room_without_joins_keeps_the_right_end_in_its_record_and_its_rematch(site, released):
    room = released("CCCCCC")
    data = json.loads(site.store.texts[room.id])
    data["chairs"][0]["keys"] = [digest("token")]
    site.store.texts[room.id] = json.dumps(data)
    assert load_record(room.ask(export_record)["text"]).options["joins"] == "right-end"
    sequel = Person(site, room.id, "token").ask(agree, kind="rematch")["room"]["rematch"]
    assert joins(room) == joins(Person(site, sequel)) == {"right-end"}


def test_a_running_match_without_joins_goes_on_at_the_right_end(site):
    options = {"joins": "right-end", "deck": {"R1": 4, "G3": 4, "B5": 4}}
    people = site.table("troublez", games=2, options=options)
    people[0].move()
    before, room_id = people[0].state, people[0].id
    data, (first, *rest) = json.loads(site.store.texts[room_id]), site.store.entries[room_id]
    del data["options"]["joins"]
    text = "".join(line for line in first.text.splitlines(keepends=True) if "joins" not in line)
    assert text != first.text
    site.store.texts[room_id], site.store.entries[room_id] = json.dumps(data), [first._replace(text=text), *rest]
    restarted = Site(site.store)
    people = [person.at(restarted) for person in people]
    assert people[0].state == before
    play_out(people)
    for person in people:
        person.ask(agree, kind="next")
    assert (people[0].room["game_index"], joins(people[0])) == (1, {"right-end"})
