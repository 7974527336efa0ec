"""What the operator sees of a database, and does to it. A running server finds each change there by itself."""

import asyncio
import json
import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any, TypeVar

from sqlalchemy import Connection, Table, delete, inspect, select

from deadhand.club import members as membership
from deadhand.club import tables
from deadhand.club.events import keeping
from deadhand.club.events.event import Event
from deadhand.club.ledger import Ledger, Member
from deadhand.club.ratings import catch_up, points
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.names import check_name, look_alike
from deadhand.core.usertext import excerpt, tidy
from deadhand.rooms import tokens
from deadhand.rooms.room import Room
from deadhand.rooms.stored import read_header
from deadhand.server.storage import notices
from deadhand.server.storage.database import default_url
from deadhand.server.storage.ledger import SqlLedger
from deadhand.server.storage.schema import admissions, events, members, placings, ratings, rooms
from deadhand.server.storage.store import SqlStore

T = TypeVar("T")
Data = dict[str, Any]

_OF_A_ROOM = ("id", "code", "game", "listed", "rated", "event", "created", "updated")


def amend(address: str | None, work: Callable[[SqlLedger], T]) -> T:
    """One transaction under the club's lock, on a database that `existing.opened` has found. It migrates an old one."""
    with _store(address) as store:
        return asyncio.run(store.amend(work))


def finish_rating(address: str | None) -> None:
    """If this is cut short, a server goes on with it."""
    with _store(address) as store:
        asyncio.run(catch_up(store))


def _store(address: str | None) -> closing[SqlStore]:
    return closing(SqlStore(default_url() if address is None else address))


# Rooms


def list_rooms(connection: Connection, *conditions: Any) -> Iterator[Data]:
    """The latest changed first. Nothing here is secret but the id and the code, which are invitations."""
    for stored in connection.scalars(select(rooms.c.header).where(*conditions).order_by(rooms.c.updated.desc())):
        room = read_header(json.loads(stored))
        shown = {name: getattr(room, name) for name in _OF_A_ROOM}
        seats = [{"kind": each.kind, "name": each.name, "player": each.member} for each in room.seats]
        yield shown | {"status": room.progress.status, "seats": seats}


def find_room(connection: Connection, typed: str) -> tuple[str, list[str | None]]:
    """The id and the names of the room with this id, link or code. A rated game is found even if its room has gone."""
    for room in list_rooms(connection, _is_named(rooms, typed)):
        return room["id"], [seat["name"] for seat in room["seats"]]
    if (room_id := _id_in(typed, 20)) and _has(connection, placings):
        query = _with_names(placings.c.seat).where(placings.c.room_id == room_id).order_by(placings.c.seat)
        if seats := connection.execute(query).all():
            return room_id, [seat.name for seat in seats]
    raise InputError(say("operator.error.no-room", text=excerpt(typed, 100)))


def remove_room(ledger: SqlLedger, room_id: str) -> bool:
    """At an event, its table is left with no room, and without the result that was played in it."""

    def vacate(_: Ledger, event: Event) -> None:
        for table in event.tables:
            if table.room == room_id:
                table.room = None
                if table.source == "played":
                    table.places = table.source = None

    for room in list(list_rooms(ledger.connection, rooms.c.id == room_id)):
        if room["event"] and ledger.events.find(room["event"]):
            keeping.change(ledger, room["event"], None, vacate, time.time())
    return tables.remove_room(ledger, room_id)


# Events


def list_events(connection: Connection, *conditions: Any) -> Iterator[Data]:
    query = select(events.c.data).where(*conditions).order_by(events.c.updated.desc())
    for event in map(Event.from_json, connection.scalars(query) if _has(connection, events) else ()):
        shown = {name: getattr(event, name) for name in ("id", "code", "name", "game", "created", "updated")}
        yield shown | {"entrants": [each.name for each in event.entrants]}


def find_event(connection: Connection, typed: str) -> tuple[str, str]:
    """The id and the name of the event with this id, link or code."""
    for event in list_events(connection, _is_named(events, typed)):
        return event["id"], event["name"]
    raise InputError(say("operator.error.no-event", text=excerpt(typed, 100)))


# Players


def list_players(connection: Connection) -> list[Data]:
    if not _has(connection, members):
        return []
    rated: dict[str, Data] = defaultdict(dict)
    for row in connection.execute(select(ratings).order_by(ratings.c.game)):
        rated[row.member][row.game] = {"rating": points(row.mu), "games": row.played}
    found = sorted(connection.execute(select(members)), key=lambda row: (row.name.casefold(), row.id))
    return [{"id": row.id, "name": row.name, "listed": row.listed, "ratings": rated[row.id]} for row in found]


def find_player(connection: Connection, typed: str) -> tuple[str, str]:
    """The id and the name of the player with this id, or with this link to their page."""
    query = select(members.c.id, members.c.name).where(members.c.id == (_id_in(typed, 12) or ""))
    if not (_has(connection, members) and (found := connection.execute(query).first())):
        raise InputError(say("operator.error.no-player", text=excerpt(typed, 100)))
    return found.id, found.name


def rated_games(connection: Connection, member_id: str) -> list[Data]:
    """The latest first, with those whose rooms their players have erased."""
    theirs = placings.c.number.in_(select(placings.c.number).where(placings.c.member == member_id))
    games: dict[int, Data] = {}
    for row in connection.execute(_with_names(placings).where(theirs).order_by(-placings.c.number, placings.c.seat)):
        game = games.setdefault(row.number, {"id": row.room_id, "game": row.game, "ended": row.ended, "seats": []})
        game["seats"].append({"name": row.name, "player": row.member, "place": row.place})
    return list(games.values())


def rename_player(ledger: SqlLedger, member_id: str, name: str) -> str:
    """Gives the name as it is stored. They cannot take the old one again, unless it is given back here."""
    before = membership.find(ledger, member_id)
    ledger.unbar(before.player, check_name(name) or "")
    after = membership.change(ledger, member_id, name=name)
    if not look_alike(before.name, after.name):
        ledger.bar(before.player, before.name)
    _follow(ledger, before, after.name, notices.RENAMED)
    return after.name


def remove_player(ledger: SqlLedger, member_id: str) -> None:
    before = membership.find(ledger, member_id)
    membership.erase(ledger, member_id)
    ledger.bar(before.player, before.name)
    ledger.connection.execute(delete(admissions).where(admissions.c.player == before.player))
    _follow(ledger, before, None, notices.ERASED)


def _follow(ledger: SqlLedger, member: Member, name: str | None, notice: str) -> None:
    """The club has changed the name in their contests. It must also go from the other rooms in which they typed it."""

    def rename(room: Room) -> None:
        room.seats = tuple(
            replace(it, name=name) if member.player in it.digests and look_alike(it.name or "", member.name) else it
            for it in room.seats
        )

    ledger.change_rooms_of(member.player, rename)
    notices.leave(ledger.connection, member.player, notice)


def _with_names(*columns: Any) -> Any:
    return select(*columns, members.c.name).outerjoin_from(placings, members, members.c.id == placings.c.member)


def _is_named(table: Table, typed: str) -> Any:
    """By its id or its code, either of which may end a link."""
    if found := _id_in(typed, 20):
        return table.c.id == found
    return table.c.code == (tokens.read_code(typed.rpartition("/")[2]) or "")


def _id_in(typed: str, length: int) -> str | None:
    """An id alone, or as a part of a link's path."""
    found = re.search(f"(?:^|/)([0-9a-f]{{{length}}})(?:$|[/?#])", tidy(typed).lower())
    return found[1] if found else None


def _has(connection: Connection, table: Table) -> bool:
    """An older release's database has no club."""
    return inspect(connection).has_table(table.name)
