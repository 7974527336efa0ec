"""The one way to read and change rooms: store first, then tell."""

import asyncio
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.rooms import tokens
from deadhand.rooms.entries import clock_readings, replay
from deadhand.rooms.errors import Refusal, Removed, Unavailable
from deadhand.rooms.parts import Background, Clock, Store
from deadhand.rooms.room import Room
from deadhand.rooms.stored import upgrade
from deadhand.rooms.watchers import Watchers

T = TypeVar("T")

UNWATCHED_SIZE = 4_000_000
"""The total size of the rooms that stay in memory without a watcher: some 1,500 ordinary games."""
_EMPTY_SIZE = 1_000
_ATTEMPTS = 20
_QUICK_REPLAY = 10


class Registry:
    """Memory is only a cache. Any number of processes may hold one room, since the store takes one change to
    each revision; a process that loses that race catches up and tries its action again."""

    def __init__(self, store: Store, clock: Clock, background: Background, watchers: Watchers) -> None:
        self.on_stored: Callable[[Room], None] = lambda room: None
        self._store, self._clock, self._background, self._watchers = store, clock, background, watchers
        self._rooms: dict[str, Room] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._rooms)

    def cached(self, room_id: str) -> Room | None:
        return self._rooms.get(room_id)

    async def get(self, room_id: str) -> Room:
        """The room as it is stored; while the store is away, as it was last seen."""
        async with self._lock(room_id):
            try:
                return await self._pull(room_id)
            except Unavailable:
                if room := self.cached(room_id):
                    return room
                raise

    async def add(self, room: Room) -> Room:
        room.settle(self._clock.uptime(), self._clock.now())
        for _ in range(_ATTEMPTS):
            if await self._store.create(room):
                self._stored(room)
                return room
            if await self._store.headers([room.id]):  # The same request, sent twice at once.
                return await self.get(room.id)
            room.code = tokens.new_code()
        raise Refusal(503, say("server.busy"), retry_after=1)

    async def change(self, room_id: str, action: Callable[[Room], T]) -> tuple[Room, T]:
        """Apply `action` to a draft and store it. If it raises, nothing has changed. It may be run more than once."""
        async with self._lock(room_id):
            room = self.cached(room_id) or await self._pull(room_id)
            for _ in range(_ATTEMPTS):
                draft = room.draft()
                try:
                    result = action(draft)
                except InputError:
                    if (latest := await self._pull(room_id)) is room:
                        raise
                    room = latest
                    continue
                draft.has_new_owners = _holders(draft) != _holders(room) and draft.owners != room.owners
                if not draft.is_unchanged and await self._save(draft):
                    return draft, result
                if (latest := await self._pull(room_id)) is room and draft.is_unchanged:
                    return room, result
                room = latest
        raise Refusal(503, say("server.busy"), retry_after=1)

    def trim(self) -> None:
        """Forget the unwatched rooms that changed longest ago."""
        kept = 0
        for room in reversed(list(self._rooms.values())):
            if not self._watchers.of(room.id) and room.id not in self._locks:
                kept += _EMPTY_SIZE + room.size
                if kept > UNWATCHED_SIZE:
                    del self._rooms[room.id]

    def _lock(self, room_id: str) -> asyncio.Lock:
        if not tokens.is_id(room_id):
            raise Refusal(404, say("server.no-room"))
        return self._locks.setdefault(room_id, asyncio.Lock())

    async def _save(self, draft: Room) -> bool:
        for room in filter(None, (draft, draft.sequel)):
            room.settle(self._clock.uptime(), self._clock.now())
        if not await self._store.save(draft):
            return False
        for room in filter(None, (draft.sequel, draft)):
            self._stored(room)
        return True

    def _stored(self, room: Room) -> None:
        self._adopt(room)
        self.on_stored(room)

    async def _pull(self, room_id: str) -> Room:
        known = self.cached(room_id)
        try:
            stored, erasure = await self._store.load(room_id, known), None
        except Removed as removed:
            stored, erasure = None, removed.reason
        if stored is None:
            if known:
                gone = known.draft()
                gone.is_erased, gone.erasure = True, erasure
                self._adopt(gone)
            raise Refusal(404, erasure or say("server.no-room"))
        header, entries = stored
        if known and header is known:
            return known
        if known and header.revision < known.revision:  # The store has been restored from a backup.
            del self._rooms[room_id]
            return await self._pull(room_id)
        if known and len(entries) < _QUICK_REPLAY:
            table = replay(known.table, entries)
        else:
            table = await self._background.run_now(replay, known.table if known else None, entries)
        readings = clock_readings(known.readings if known else (), entries) if header.control else ()
        upgrade(room := Room(**vars(header), table=table, readings=readings))
        self._adopt(room)
        return room

    def _adopt(self, room: Room) -> None:
        self._rooms.pop(room.id, None)
        if not room.is_erased:
            self._rooms[room.id] = room
        self._watchers.show(room)


def _holders(room: Room) -> object:
    """Quicker to compare than the owners that follow from it."""
    return room.seats, room.host_digests, room.removed
