"""Keeping this process's sockets up to date with their events, whichever process or command changes one."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from deadhand.club.events import keeping, states
from deadhand.club.events.event import Event
from deadhand.rooms.errors import Unavailable
from deadhand.rooms.states import Data
from deadhand.server.storage.database import batches
from deadhand.server.storage.ledger import SqlLedger
from deadhand.server.storage.store import SqlStore

PERIOD = 0.25
"""Seconds between looks at the database. A burst of results makes one frame."""


@dataclass
class Watched:
    event: Event | None
    """None once it has been erased."""
    wakers: set[asyncio.Event] = field(default_factory=set)
    _public: Data | None = None

    def public(self) -> Data:
        """Worked out once for all who watch."""
        assert self.event
        self._public = self._public or states.public(self.event)
        return self._public

    def show(self, event: Event | None) -> None:
        self.event, self._public = event, None
        for waker in self.wakers:
            waker.set()


class EventNews:
    """It asks the database only while someone watches, and then once for all of them."""

    def __init__(self, store: SqlStore) -> None:
        self._store = store
        self._watched: dict[str, Watched] = {}
        self._polling: asyncio.Task[None] | None = None

    @contextmanager
    def watch(self, event: Event, waker: asyncio.Event) -> Iterator[Watched]:
        watched = self._watched.setdefault(event.id, Watched(event))
        if watched.event and watched.event.revision < event.revision:
            watched.show(event)
        watched.wakers.add(waker)
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll())
        try:
            yield watched
        finally:
            watched.wakers.discard(waker)
            if not watched.wakers:
                del self._watched[event.id]
            if not self._watched and self._polling:
                self._polling.cancel()
                self._polling = None

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(PERIOD)
            known = {id: each.event for id, each in self._watched.items() if each.event}
            with suppress(Unavailable):
                for id, event in (await self._store.consult(_changed, known)).items():
                    if (watched := self._watched.get(id)) and watched.event is known[id]:
                        watched.show(event)


def _changed(ledger: SqlLedger, known: dict[str, Event]) -> dict[str, Event | None]:
    """The operator's removal of a room changes an event without a new revision."""
    revisions = ledger.events.revisions(list(known))
    in_play = {it.room: id for id, event in known.items() for it in event.tables if it.room and not it.places}
    stale = {in_play[room] for some in batches(list(in_play)) for room in set(some) - ledger.rooms_among(some)}
    stale |= {id for id, event in known.items() if revisions.get(id) != event.revision}
    return {id: keeping.find(ledger, id) for id in stale}
