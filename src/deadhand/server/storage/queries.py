"""Reading and writing rooms. Each function is one transaction's work, for `Database.run`."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, Select, bindparam, delete, func, insert, select, text, update

from deadhand.rooms.entries import Entry
from deadhand.rooms.room import Header, Room
from deadhand.rooms.stored import header_data, read_header
from deadhand.server.storage.schema import entries, rooms

LEASE = 3.0
"""Seconds for which a due bot belongs to one process, unless it renews the lease."""

_BATCH = 500

_UPDATE = update(rooms).where(rooms.c.id == bindparam("room"), rooms.c.revision == bindparam("before"))
_APPEND = insert(entries)
_READ = select(rooms.c.revision, rooms.c.header).where(rooms.c.id == bindparam("room"))

# The database compares, since fetching a row for each of a thousand rooms would hold up the moves.
_CHANGED = {
    dialect: text(f"""
        SELECT key FROM {pairs} AS known
        WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.id = known.key AND revision = CAST(value AS INTEGER))""")
    for dialect, pairs in {"sqlite": "json_each(:known)", "postgresql": "json_each_text(CAST(:known AS JSON))"}.items()
}


class Outdated(Exception):
    """Another process has changed the room first."""


def create(connection: Connection, room: Room) -> None:
    """Raises `IntegrityError` if the room's code is taken."""
    connection.execute(insert(rooms), {"id": room.id, "code": room.code, "local": room.local, **columns(room)})
    _append(connection, room)


def save(connection: Connection, room: Room) -> None:
    """Store a draft if the stored room is still the revision before it. This is what orders the moves."""
    if connection.execute(_UPDATE, {"room": room.id, "before": room.revision - 1, **columns(room)}).rowcount != 1:
        raise Outdated
    _append(connection, room)
    if room.sequel:
        create(connection, room.sequel)
    if room.is_erased:
        connection.execute(delete(rooms).where(rooms.c.id == room.id))


def load(connection: Connection, room_id: str, known: Header | None) -> tuple[Header, list[Entry]] | None:
    """The stored header, and the entries that `known` lacks; None if there is no such room."""
    row = connection.execute(_READ, {"room": room_id}).first()
    if row is None:
        return None
    if known and known.revision == row.revision:
        return known, []
    header = read_header(json.loads(row.header))
    wanted = entries.c.number.between(known.entries if known else 0, header.entries - 1)
    query = select(entries.c.kind, entries.c.seat, entries.c.text).where(entries.c.room_id == room_id, wanted)
    return header, [Entry(*found) for found in connection.execute(query.order_by(entries.c.number))]


def changed(connection: Connection, revisions: Mapping[str, int]) -> list[str]:
    """Those of the rooms that are stored at another revision, or not at all."""
    return list(connection.scalars(_CHANGED[connection.dialect.name], {"known": json.dumps(revisions)}))


def settled_revisions(connection: Connection, ids: Sequence[str]) -> dict[str, int]:
    """The revisions of these rooms, once the changes that are being stored just now have ended."""
    query = select(rooms.c.id, rooms.c.revision).with_for_update(read=True)
    return {
        row.id: row.revision for batch in batches(ids) for row in connection.execute(query.where(rooms.c.id.in_(batch)))
    }


def find_code(connection: Connection, code: str) -> str | None:
    found: str | None = connection.scalar(select(rooms.c.id).where(rooms.c.code == code))
    return found


def headers(connection: Connection, ids: Sequence[str]) -> list[Header]:
    return _headers(connection, select(rooms.c.header).where(rooms.c.id.in_(ids)))


def listed(connection: Connection, since: float, limit: int) -> list[Header]:
    query = select(rooms.c.header).where(rooms.c.listed_at > since)
    return _headers(connection, query.order_by(rooms.c.listed_at.desc()).limit(limit))


def local(connection: Connection, limit: int) -> list[Header]:
    query = select(rooms.c.header).where(rooms.c.local == bindparam("local", True))
    return _headers(connection, query.order_by(rooms.c.updated.desc()).limit(limit))


def count_active(connection: Connection, since: float) -> int:
    active = select(func.count()).where(rooms.c.local.in_([False, True]), rooms.c.updated > since)
    return connection.scalar(active) or 0


def purge(connection: Connection, before: float) -> int:
    """Erase a batch of the rooms last changed before a time, sparing any in which a clock runs."""
    old = select(rooms.c.id).where(rooms.c.local.in_([False, True]), rooms.c.updated < before)
    batch = old.where(rooms.c.deadline.is_(None)).limit(100)
    return connection.execute(delete(rooms).where(rooms.c.id.in_(batch), rooms.c.updated < before)).rowcount


def out_of_time(connection: Connection, uptime: float) -> list[str]:
    return list(connection.scalars(select(rooms.c.id).where(rooms.c.deadline <= uptime).limit(_BATCH)))


def lease_bots(connection: Connection, held: Sequence[str], now: float) -> list[str]:
    """Renew the leases that this process holds, and take over those that have run out."""
    extend = update(rooms).values(lease=now + LEASE)
    for batch in batches(held):
        connection.execute(extend.where(rooms.c.id.in_(batch), rooms.c.lease < now + LEASE * 2 / 3))
    lapsed = select(rooms.c.id).where(rooms.c.lease < now).limit(_BATCH).with_for_update(skip_locked=True)
    if taken := list(connection.scalars(lapsed)):
        connection.execute(extend.where(rooms.c.id.in_(taken), rooms.c.lease < now))
    return taken


def batches(ids: Sequence[str]) -> Iterator[Sequence[str]]:
    return (ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH))


def columns(room: Room) -> dict[str, Any]:
    return {
        "revision": room.revision,
        "header": to_json(header_data(room)).decode(),
        "updated": room.updated,
        "listed_at": room.updated if room.listed and room.open_seats else None,
        "deadline": room.deadline,
        "lease": room.updated + LEASE if room.bot_is_due else None,
    }


def _append(connection: Connection, room: Room) -> None:
    numbered = enumerate(room.unsaved, room.entries - len(room.unsaved))
    if rows := [{"room_id": room.id, "number": number, **entry._asdict()} for number, entry in numbered]:
        connection.execute(_APPEND, rows)


def _headers(connection: Connection, query: Select[Any]) -> list[Header]:
    return [read_header(json.loads(header)) for header in connection.scalars(query)]
