"""The rooms' store in SQL, and what a server needs of it to work beside other processes."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Select, bindparam, delete, func, insert, select, text, update
from sqlalchemy.exc import IntegrityError

from deadhand.club import ratings
from deadhand.club.events import keeping
from deadhand.core.message import say
from deadhand.rooms.entries import Entry
from deadhand.rooms.errors import Removed
from deadhand.rooms.room import Header, Room
from deadhand.rooms.stored import read_header
from deadhand.rooms.tokens import new_code
from deadhand.rooms.watchers import Attendance
from deadhand.server.storage import attendance
from deadhand.server.storage.database import BATCH, Database, batches, transaction
from deadhand.server.storage.ledger import SqlLedger
from deadhand.server.storage.news import News
from deadhand.server.storage.players import Players
from deadhand.server.storage.saving import APPEND, LEASE, UPDATE, SharedCommits, columns, new_entries, write
from deadhand.server.storage.schema import entries, holdings, removals, rooms
from deadhand.server.storage.uptime import Uptime

P = ParamSpec("P")
T = TypeVar("T")

_READ = select(rooms.c.revision, rooms.c.header).where(rooms.c.id == bindparam("room"))
_EITHER_KIND = rooms.c.local.in_([False, True])  # Lets a query by age use the index `rooms_by_update`.

# The database compares, since fetching a row for each of a thousand rooms would hold up the moves.
_CHANGED = {
    dialect: text(f"""
        SELECT key FROM {pairs} AS known
        WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE rooms.id = known.key AND revision = CAST(value AS INTEGER))""")
    for dialect, pairs in {"sqlite": "json_each(:known)", "postgresql": "json_each_text(CAST(:known AS JSON))"}.items()
}


class SqlStore(Database):
    """`rooms.parts.Store` says what the methods for rooms must do."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self._news, self._uptime = News(self.engine), Uptime()
        self.players, self._commits = Players(self), SharedCommits(self._update)
        self.on_decided: list[Callable[[SqlLedger, Room], None]] = [ratings.record, keeping.record]
        """Called once for each contest, within the transaction that stores its `places`, under the club's lock."""

    async def start(self, hear: Callable[[dict[str, Any]], None]) -> None:
        """From now on `hear` is called on this event loop with each item of news from another process."""
        await self.run(self._uptime.read)
        self._news.listen(hear)

    async def stop(self) -> None:
        self._news.close()
        if self.is_shared:
            await self.run(attendance.retire, self._news.process_id)

    # Rooms

    async def create(self, room: Room) -> bool:
        return await self._write(_insert, room)

    async def save(self, draft: Room) -> bool:
        if draft.sequel or draft.is_erased or draft.has_new_owners or draft.is_decided_now:
            is_stored = await self._write(self._update_with_consequences, draft)
        else:
            is_stored = await self._commits.save(draft)
        if self.is_shared and not is_stored:  # If the room was only locked, the next attempt finds it free.
            await self.settled_revisions([draft.id])
        return is_stored

    async def _write(self, work: Callable[[Connection, Room], bool], room: Room) -> bool:
        try:
            return await self.run(work, room)
        except IntegrityError:  # A new room has drawn a code that is taken.
            return False

    @transaction
    def _update(self, connection: Connection, drafts: list[Room]) -> set[str]:
        if self.is_shared:
            connection.execution_options(isolation_level="AUTOCOMMIT")  # A lone statement needs no BEGIN.
        return write(connection, self._news, drafts)

    def _update_with_consequences(self, connection: Connection, draft: Room) -> bool:
        """These may wait for other locks, or fail, so they share their transaction with no other room."""
        if draft.is_decided_now:
            SqlLedger(connection, self).take_turn()
        if not write(connection, self._news, [draft]):
            return False
        if draft.has_new_owners:
            connection.execute(delete(holdings).where(holdings.c.room_id == draft.id))
            _hold(connection, draft)
        if draft.is_decided_now:
            for hook in self.on_decided:
                hook(SqlLedger(connection, self), draft)
        if draft.sequel:
            _insert(connection, draft.sequel)
        if draft.is_erased:
            connection.execute(delete(rooms).where(rooms.c.id == draft.id))
        return True

    @transaction
    def load(self, connection: Connection, room_id: str, known: Header | None) -> tuple[Header, list[Entry]] | None:
        row = connection.execute(_READ, {"room": room_id}).first()
        if row is None:
            if connection.scalar(select(removals).where(removals.c.room_id == room_id)):
                raise Removed(404, say("club.room-removed"))
            return None
        if known and known.revision == row.revision:
            return known, []
        header = read_header(json.loads(row.header))
        wanted = entries.c.number.between(known.entries if known else 0, header.entries - 1)
        query = select(*(entries.c[name] for name in Entry._fields)).where(entries.c.room_id == room_id, wanted)
        return header, [Entry(*found) for found in connection.execute(query.order_by(entries.c.number))]

    @transaction
    def find_code(self, connection: Connection, code: str) -> str | None:
        return connection.scalars(select(rooms.c.id).where(rooms.c.code == code)).first()

    async def headers(self, ids: Sequence[str]) -> list[Header]:
        return await self._headers(select(rooms.c.header).where(rooms.c.id.in_(ids)))

    async def held(self, player: Sequence[str], before: float, limit: int) -> list[Header]:
        own = rooms.c.id.in_(select(holdings.c.room_id).where(holdings.c.player.in_(player)))
        query = select(rooms.c.header).where(own, rooms.c.updated < before)
        return await self._headers(query.order_by(rooms.c.updated.desc()).limit(limit))

    async def listed(self, since: float, limit: int) -> list[Header]:
        query = select(rooms.c.header).where(rooms.c.listed_at > since)
        return await self._headers(query.order_by(rooms.c.listed_at.desc()).limit(limit))

    async def local(self, limit: int) -> list[Header]:
        query = select(rooms.c.header).where(rooms.c.local == bindparam("local", True))
        return await self._headers(query.order_by(rooms.c.updated.desc()).limit(limit))

    @transaction
    def _headers(self, connection: Connection, query: Select[Any]) -> list[Header]:
        return [read_header(json.loads(header)) for header in connection.scalars(query)]

    # The club

    async def consult(self, work: Callable[Concatenate[SqlLedger, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.run(lambda connection: work(SqlLedger(connection, self), *args, **kwargs))

    async def amend(self, work: Callable[Concatenate[SqlLedger, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def in_turn(ledger: SqlLedger) -> T:
            ledger.take_turn()
            return work(ledger, *args, **kwargs)

        return await self.consult(in_turn)

    def open_room(self, connection: Connection, room: Room) -> None:
        room.settle(self.uptime(), self.now())
        while connection.scalar(select(rooms.c.id).where(rooms.c.code == room.code)):
            room.code = new_code()
        _insert(connection, room)

    def change_rooms_of(self, connection: Connection, holder: str, action: Callable[[Room], None]) -> None:
        """A server that holds one of them in memory finds the new revision, as it would another process's."""
        theirs = rooms.c.id.in_(select(holdings.c.room_id).where(holdings.c.player == holder))
        for row in connection.execute(select(rooms).where(theirs).with_for_update()).all():
            action(draft := Room(**vars(read_header(json.loads(row.header)))).draft())
            connection.execute(UPDATE, columns(draft) | {"lease": row.lease})

    def drop_room(self, connection: Connection, room_id: str) -> bool:
        if not (stored := connection.scalar(delete(rooms).where(rooms.c.id == room_id).returning(rooms.c.header))):
            return False
        room = read_header(json.loads(stored))
        connection.execute(delete(removals).where(removals.c.room_id == room_id))  # A repeated request can remake it.
        connection.execute(
            insert(removals).values(room_id=room_id, game=room.game), [{"player": it} for it in ("", *room.owners)]
        )
        self._news.send(connection, "changed", room_id)
        return True

    # Upkeep

    def now(self) -> float:
        return time.time()

    def uptime(self) -> float:
        return self._uptime.now()

    @transaction
    def find_work(self, connection: Connection, driving: Sequence[str]) -> tuple[list[str], list[str]]:
        """Move the uptime on, and renew this process's leases. Gives the rooms whose lease had run out, which are now
        this process's too, and those whose clock has."""
        self._uptime.beat(connection)
        now, some = time.time(), select(rooms.c.id).limit(BATCH)
        extend = update(rooms).values(lease=now + LEASE)
        for batch in batches(driving):
            connection.execute(extend.where(rooms.c.id.in_(batch), rooms.c.lease < now + LEASE * 2 / 3))
        if taken := list(connection.scalars(some.where(rooms.c.lease < now).with_for_update(skip_locked=True))):
            connection.execute(extend.where(rooms.c.id.in_(taken), rooms.c.lease < now))
        return taken, list(connection.scalars(some.where(rooms.c.deadline <= self.uptime())))

    @transaction
    def count_active(self, connection: Connection, since: float) -> int:
        return connection.scalar(select(func.count()).where(_EITHER_KIND, rooms.c.updated > since)) or 0

    @transaction
    def purge(self, connection: Connection, before: float) -> int:
        """Erase a batch of the rooms last changed before a time, sparing any in which a clock runs."""
        batch = select(rooms.c.id).where(_EITHER_KIND, rooms.c.updated < before, rooms.c.deadline.is_(None)).limit(100)
        return connection.execute(delete(rooms).where(rooms.c.id.in_(batch), rooms.c.updated < before)).rowcount

    # Other processes. Only those on PostgreSQL exchange news and attendance.

    @transaction
    def changed(self, connection: Connection, revisions: Mapping[str, int]) -> list[str]:
        """Those of the rooms that are stored at another revision, or not at all."""
        return list(connection.scalars(_CHANGED[connection.dialect.name], {"known": json.dumps(revisions)}))

    @transaction
    def settled_revisions(self, connection: Connection, ids: Sequence[str]) -> dict[str, int]:
        """The revisions of these rooms, once the changes that are being stored just now have ended."""
        query = select(rooms.c.id, rooms.c.revision).with_for_update(read=True)
        found = (connection.execute(query.where(rooms.c.id.in_(batch))) for batch in batches(ids))
        return {row.id: row.revision for rows in found for row in rows}

    async def announce(self, kind: str, room_id: str, **details: Any) -> None:
        if self.is_shared:
            await self.run(self._news.send, kind, room_id, **details)

    async def beat(self) -> bool:
        return not self.is_shared or await self.run(attendance.beat, self._news.process_id)

    async def write_attendance(self, changed: Mapping[str, Attendance], left: Mapping[str, int]) -> None:
        if self.is_shared:
            await self.run(attendance.write, self._news, changed, left)

    async def read_attendance(self, ids: Sequence[str]) -> dict[str, Attendance]:
        if not self.is_shared:
            return dict.fromkeys(ids, Attendance())
        return await self.run(attendance.read, self._news.process_id, ids)


def _insert(connection: Connection, room: Room) -> bool:
    connection.execute(insert(rooms), {"code": room.code, "local": room.local, **columns(room)})
    if room.unsaved:
        connection.execute(APPEND, new_entries(room))
    _hold(connection, room)
    return True


def _hold(connection: Connection, room: Room) -> None:
    if owners := room.owners | {each.member for each in room.seats if each.member}:
        connection.execute(insert(holdings), [{"room_id": room.id, "player": player} for player in owners])
