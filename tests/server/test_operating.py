"""`deadhand rooms`, `players` and `events`, beside a running server."""

import json
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from sqlalchemy import create_engine, inspect

from harness.server.client import Site, ok, refusal
from harness.server.servers import eventually, threaded_server
from tests.cli.running import run

REMOVED = (404, "club.room-removed")
COMMANDS = [
    ("rooms", "list"),
    ("rooms", "remove", "a" * 20, "--yes"),
    ("players", "list"),
    ("players", "rename", "a" * 12, "Bo"),
    ("players", "remove", "a" * 12, "--yes"),
    ("events", "remove", "a" * 20, "--yes"),
]


class Club:
    """A server with the players Ann, Bo and Cy, and its operator."""

    def __init__(self, stack, database):
        self.database, self.site = database, stack.enter_context(threaded_server(database))
        self.devices = {name: stack.enter_context(Site(self.site.url)) for name in ("Ann", "Bo", "Cy")}
        for device in self.devices.values():
            ok(device.post("/api/player"))

    def run(self, *arguments, **more):
        return run(*arguments, "--db", self.database, **more)

    def listed(self, *command):
        (found,) = json.loads(self.run(*command, "--json").out).values()
        return found

    def table(self, *names, **settings):
        room = self.devices[names[0]].room(**settings)
        return [room.at(self.devices[name]).sit(name) for name in names]

    def win(self, winner, loser):
        people = self.table(winner, loser, rated=True)
        ok(people[1].post("/resignation"))
        return people

    def ratings(self):
        return {each["name"]: each["ratings"] for each in self.listed("players", "list")}

    def id_of(self, name):
        (found,) = self.listed("players", "list", "--name", name.upper())
        return found["id"]

    def told(self, name, **about):
        return [each["code"] for each in ok(self.devices[name].post("/api/player/notices", json=about))["notices"]]


@pytest.fixture
def club(new_database, monkeypatch):
    monkeypatch.setattr("deadhand.server.upkeep.HEAL", 0.05)
    with ExitStack() as stack:
        yield Club(stack, new_database())


def names(guest):
    return [seat["name"] for seat in guest.room["seats"]]


def test_a_room_is_removed_in_play_and_its_players_are_told(club):
    (ann, bo), (other, _) = club.table("Ann", "Bo"), club.table("Ann", "Cy")
    assert [room["id"] for room in club.listed("rooms", "list")] == [other.id, ann.id]
    version, move = ann.state["version"], ann.state["view"]["legal_moves"][0]
    with bo.spectator.socket() as socket:
        socket.next()
        assert club.run("rooms", "remove", ann.id, "--yes") == (0, f"Removed the room {ann.id}.\n", "")
        assert socket.next("error")["error"]["code"] == REMOVED[1]
    assert refusal(ann.post("/moves", move=move, version=version)) == refusal(bo.call("GET")) == REMOVED
    assert [room["id"] for room in club.listed("rooms", "list")] == [other.id]
    assert club.told("Ann", room=other.id) == club.told("Cy") == []
    assert [club.told("Ann"), club.told("Ann"), club.told("Bo", room=ann.id)] == [
        ["operator.notice.room"],
        [],
        ["operator.notice.room"],
    ]
    again = club.run("rooms", "remove", ann.id, "--yes")
    assert (again.status, again.out) == (1, "") and ann.id in again.err
    other.move()


def test_removing_asks_first_and_takes_a_link_or_a_code(club):
    rooms = [club.site.room() for _ in range(2)]
    for answer in ("", "no\n", "\n"):
        assert club.run("rooms", "remove", rooms[0].id, stdin=answer).status == 1
    for wrong in ("", "%", rooms[0].id[:-1], f"{rooms[0].id}0", "\x00\x1b[2J"):
        result = club.run("rooms", "remove", wrong, "--yes")
        assert result.status == 1 and result.err.strip().isprintable()
    assert len(club.listed("rooms", "list")) == 2
    assert club.run("rooms", "remove", f" https://club.example.org/r/{rooms[0].id}?resume", stdin="Да\r\n").status == 0
    assert club.run("rooms", "remove", rooms[1].room["code"].lower(), "-y").status == 0
    assert club.listed("rooms", "list") == []


def test_a_removed_rated_game_leaves_the_ratings_as_if_it_had_not_been_played(club, tmp_path, monkeypatch):
    monkeypatch.setattr("deadhand.club.ratings.STEP", 1)
    club.win("Ann", "Bo")
    cheats = club.win("Cy", "Ann")
    club.win("Bo", "Cy")
    for each in cheats:  # Erasing the room does not put its result out of reach.
        ok(each.call("DELETE"))
    counted, games = club.ratings(), club.listed("players", "games", club.id_of("Cy"))
    assert [(seat["name"], seat["place"]) for seat in games[1]["seats"]] == [("Cy", 1), ("Ann", 2)]
    assert '1. "Cy", 2. "Ann"' in club.run("players", "games", club.id_of("Cy")).out
    assert club.run("rooms", "remove", games[1]["id"], "--yes").status == 0
    with ExitStack() as stack:
        honest = Club(stack, f"sqlite:///{tmp_path}/honest.db")
        honest.win("Ann", "Bo")
        honest.win("Bo", "Cy")
        assert club.ratings() == honest.ratings() != counted


def test_a_player_is_renamed_and_removed_in_all_their_rooms_and_plays_on(club):
    club.win("Ann", "Bo")
    tables = [club.table("Ann", "Bo", rated=rated)[0] for rated in (True, False)]
    ann, before = club.id_of("Ann"), club.ratings()
    assert club.run("players", "rename", ann, " ").status == club.run("players", "rename", ann, "x" * 41).status == 1
    with tables[1].spectator.socket() as socket:
        socket.next()
        assert club.run("players", "rename", ann, " Аня ").out == '"Ann" is now "Аня".\n'
        assert socket.next()["room"]["seats"][0]["name"] == "Аня"
    assert ([*map(names, tables)], club.told("Ann")) == ([["Аня", "Bo"]] * 2, ["operator.notice.renamed"])
    assert club.ratings() == {"Аня": before["Ann"], "Bo": before["Bo"]}

    assert club.run("players", "remove", ann).status == 1
    assert club.run("players", "remove", ann, "--yes").status == 0
    assert (club.ratings(), club.told("Ann")) == ({"Bo": before["Bo"]}, ["operator.notice.erased"])
    assert "Аня" not in club.run("rooms", "list").out
    assert club.run("players", "remove", ann, "--yes").status == 1
    tables[1].move()
    ok(tables[0].post("/resignation"))
    assert club.ratings()["Bo"]["lawn"]["games"] == 2


def test_a_name_that_the_operator_took_cannot_be_taken_again_until_it_is_given_back(club):
    def take(who, name):
        return refusal(club.devices[who].put("/api/club/me", json={"name": name}))

    barred, granted = (403, "club.name-barred"), (200, None)
    assert take("Ann", "Rude") == granted
    club.run("players", "rename", ann := club.id_of("Rude"), "Ann")
    assert [take("Ann", " RUDE "), take("Ann", "Anna"), take("Bo", "Rude")] == [barred, granted, granted]
    assert club.run("players", "rename", ann, "Rude").status == 0
    assert take("Ann", "rude") == granted
    club.run("players", "remove", ann, "--yes")
    assert [take("Ann", "Rude"), take("Ann", "Ann")] == [barred, granted]


def test_a_server_finishes_a_removal_that_was_cut_short(new_database, monkeypatch):
    monkeypatch.setattr("deadhand.club.ratings.STEP", 1)
    monkeypatch.setattr("deadhand.server.upkeep.TIDY", 0.2)
    monkeypatch.setattr("deadhand.server.storage.operating.finish_rating", lambda _: None)
    with ExitStack() as stack:
        club = Club(stack, new_database())
        first, _ = club.win("Ann", "Bo")
        club.win("Bo", "Ann")
        assert club.run("rooms", "remove", first.id, "--yes").status == 0
        eventually(lambda: club.ratings()["Bo"] == {"lawn": {"rating": 1579, "games": 1}})


def test_an_event_follows_a_renaming_loses_a_removed_game_and_is_removed(club):
    ann, bo = club.devices["Ann"], club.devices["Bo"]
    event = ok(ann.post("/api/events", json={"game": "lawn", "name": "Rude night"}))
    path = f"/api/events/{event['id']}"
    for name in ("Ann", "Bo"):
        ok(club.devices[name].post(f"{path}/entrants", json={"name": name}))
    ok(ann.post(f"{path}/rounds", json={"round": 1}))
    (room,) = club.listed("rooms", "list")
    ok(bo.post(f"/api/rooms/{room['id']}/resignation"))
    assert ok(bo.get(path))["rounds"][0]["tables"][0]["places"]
    assert club.run("rooms", "remove", room["id"], "--yes").status == 0
    assert ok(bo.get(path))["rounds"][0]["tables"][0]["places"] is None
    club.run("players", "rename", club.id_of("Bo"), "Боря")
    assert [each["entrants"] for each in club.listed("events", "list", "--name", "боря")] == [["Ann", "Боря"]]
    assert club.run("events", "list").out.endswith('"Rude night"\n')
    assert club.run("events", "remove", event["code"]).status == 1
    assert club.run("events", "remove", f"https://club.example.org/e/{event['code']}", "--yes").status == 0
    assert (bo.get(path).status_code, club.listed("events", "list")) == (404, [])


def test_names_stay_text_in_the_terminal(start, tmp_path):
    site = start(database := f"sqlite:///{tmp_path}/rooms.db")
    site.room(seats=["human", "human", "easy"]).sit("NAME")
    rude = '[red]小明\x1b[2J\x9b\u202e\n", "x'  # The server would refuse it, so it is written past the server.
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as outside, outside:
        outside.execute("UPDATE rooms SET header = replace(header, '\"NAME\"', ?)", [json.dumps(rude)])
    for language in ("en", "zh", "ru"):
        _, line = run("rooms", "list", "--db", database, "--lang", language).out.splitlines()
        assert line.endswith('"[red]小明[2J \\", \\"x", -, easy')
    shown = run("rooms", "list", "--json", DEADHAND_DB=database, encoding="ascii").out
    assert shown.strip().isprintable() and json.loads(shown)["rooms"][0]["seats"][0]["name"] == rude


@pytest.mark.parametrize("command", [*COMMANDS, ("backup", ".")], ids=lambda command: "-".join(command[:2]))
def test_a_wrong_database_is_named_and_nothing_is_made(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    Path("empty.db").touch()
    Path("notes.txt").write_text("Not a database. " * 20)
    with closing(sqlite3.connect("other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for name in ("new/rooms.db", "rooms.db", "empty.db", "notes.txt", "other.db", ":memory:", "."):
        result = run(*command, "--db", f"sqlite:///{name}")
        assert (result.status, result.out) == (1, "") and "sqlite:///" in result.err
    for address in ("rooms.db", "", "mysql://ann:secret@/rooms"):
        result = run(*command, "--db", address)
        assert result.status == 1 and "sqlite:///" in result.err and "secret" not in result.err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_an_empty_postgresql_database_is_left_empty(cluster):
    database = cluster.new_database()
    assert all("no Deadhand database" in run(*command, "--db", database).err for command in COMMANDS)
    engine = create_engine(database)
    assert inspect(engine).get_table_names() == []
    engine.dispose()


def test_the_released_database_is_listed_unchanged_and_migrated_for_a_removal(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as old:
        old.executescript((Path(__file__).parent / "samples" / "database-0001.sql").read_text("utf-8"))
        ids = {room_id for (room_id,) in old.execute("SELECT id FROM rooms")}
    before, db = path.read_bytes(), ("--db", f"sqlite:///{path}")
    assert {room["id"] for room in json.loads(run("rooms", "list", "--json", *db).out)["rooms"]} == ids
    assert json.loads(run("players", "list", "--json", *db).out) == {"players": []}
    assert run("rooms", "remove", "a" * 20, "--yes", *db).status == 1
    assert path.read_bytes() == before
    assert run("rooms", "remove", ids.pop(), "--yes", *db).status == 0
    assert {room["id"] for room in json.loads(run("rooms", "list", "--json", *db).out)["rooms"]} == ids
