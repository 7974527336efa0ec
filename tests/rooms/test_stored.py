"""Stored headers, and the rooms of the first release."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from deadhand import load_record, new_game
from deadhand.rooms.answers.finding import find_room, listed_rooms, my_rooms
from deadhand.rooms.answers.history import export_record
from deadhand.rooms.answers.play import agree, resign
from deadhand.rooms.answers.seats import assign_seat, take_back
from deadhand.rooms.entries import Entry
from deadhand.rooms.stored import header_data, read_header
from deadhand.rooms.tokens import digest
from deadhand.table.table import Seat, Table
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


def holds(new, old):
    if isinstance(old, dict):
        return all(holds(new[name], value) for name, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


def test_a_header_keeps_all_that_the_first_release_wrote(site, released):
    for data in map(json.loads, site.store.texts.values()):
        added = {"joins": "right-end"} if data["game"] == "troublez" else {}
        written, notice = plain(header_data(read_header(data))), data.pop("notice")
        assert holds(written, data | {"options": data["options"] | added, "notices": [notice] if notice else []})
        assert plain(header_data(read_header(written))) == written


def as_released(site, room_id):
    """Store a room with only what the first release knew, and restart."""
    data = json.loads(site.store.texts[room_id])
    for name in ("format", "takeover", "unseen", "seen", "log", "removed", "requests", "move_requests", "notices"):
        del data[name]
    del data["progress"]["outcomes"], data["progress"]["outcome"]
    data["chairs"] = [{name: each[name] for name in ("kind", "name", "keys")} for each in data["chairs"]]
    site.store.texts[room_id] = json.dumps(data | {"notice": None})
    return Site(site.store)


def test_a_released_room_is_listed_with_its_outcome(site):
    ann, _ = site.table("troublez")
    ann.ask(resign)
    (room,) = as_released(site, ann.id).ask(my_rooms, rooms=[{"id": ann.id, "token": ann.token}])["rooms"]
    assert (room["outcome"]["cause"], room["outcome"]["results"]) == ("resign", ["resigned", "won"])


def test_a_released_room_knows_who_resigned_and_who_may_return(site):
    ann, bo, cy = site.table("troublez", ["human"] * 3)
    bo.ask(resign)
    site.wait(30)
    ann.ask(assign_seat, seat=2, kind="easy")
    cy = cy.at(as_released(site, ann.id))
    assert cy.room["standing"] == ["away", "resigned", "lent"]
    assert cy.ask(take_back)["room"]["standing"] == ["away", "resigned", "away"]


def test_a_released_match_that_went_on_after_a_resignation_loads_whole(site):
    table = Table.start("troublez", [Seat(), Seat()], seed=1, length=3)
    table.resign(0)
    table.add_game(new_game("troublez", seed=2))
    people = site.imported(table.record())
    assert (people[0].room["status"], people[0].room["game_index"]) == ("playing", 1)
    assert play_out(people)[-1]["room"]["outcome"]["results"] == ["resigned", "won"]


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
