"""Who is watching which room, and what each of them has yet to be sent."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Any, NamedTuple, Self

from deadhand.rooms.room import Room, Seat

BACKLOG = 32


class Attendance(NamedTuple):
    seats: int = 0
    """One bit for each connected seat."""
    spectators: int = 0

    def plus(self, other: Self) -> "Attendance":
        return Attendance(self.seats | other.seats, self.spectators + other.spectators)

    @property
    def connected(self) -> list[int]:
        return [seat for seat in range(self.seats.bit_length()) if self.seats >> seat & 1]


_NOBODY = Attendance()


class Watcher:
    """One screen. Telling it something never waits, and it keeps only the newest of what it has not read.

    No event is lost that way, since a frame carries all the events since the frame before it.
    """

    def __init__(self, digests: Sequence[str]) -> None:
        self.digests = digests
        self.seats: list[int] = []
        self.rooms: deque[Room] = deque(maxlen=BACKLOG)
        self.asides: deque[dict[str, Any]] = deque(maxlen=BACKLOG)
        self.woken = asyncio.Event()
        self._room_seats: tuple[Seat, ...] = ()

    def show(self, room: Room) -> None:
        if room.seats is not self._room_seats:
            self._room_seats, self.seats = room.seats, room.seats_of(self.digests)
        self.rooms.append(room)
        self.woken.set()

    def tell(self, aside: dict[str, Any]) -> None:
        self.asides.append(aside)
        self.woken.set()


class Watchers:
    def __init__(self, now: Callable[[], float], away_seconds: float) -> None:
        self.unreported: dict[str, int] = {}
        """The rooms whose attendance here has changed, each with a bit for every seat that left."""
        self.has_unreported = asyncio.Event()
        self._watchers: dict[str, set[Watcher]] = {}
        self._here: dict[str, Attendance] = {}
        self._elsewhere: dict[str, Attendance] = {}
        self._seen: dict[tuple[str, int], float] = {}
        self._now, self._opened, self.away_seconds = now, now(), away_seconds

    @property
    def room_ids(self) -> list[str]:
        return list(self._watchers)

    def of(self, room_id: str) -> set[Watcher]:
        return self._watchers.get(room_id, set())

    def join(self, room: Room, watcher: Watcher) -> None:
        self._watchers.setdefault(room.id, set()).add(watcher)
        watcher.show(room)
        self._count(room.id)

    def leave(self, room_id: str, watcher: Watcher) -> None:
        self._watchers[room_id].discard(watcher)
        self._count(room_id)
        if not self._watchers[room_id]:
            del self._watchers[room_id]
            self._here.pop(room_id, None)
            self._elsewhere.pop(room_id, None)

    def show(self, room: Room) -> None:
        is_reseated = False
        for watcher in self.of(room.id):
            before = watcher.seats
            watcher.show(room)
            is_reseated |= watcher.seats != before
        if is_reseated:
            self._count(room.id)

    def tell(self, room_id: str, aside: dict[str, Any]) -> None:
        for watcher in self.of(room_id):
            watcher.tell(aside)

    def wake(self, room_ids: Iterable[str]) -> None:
        """Have the watchers look whether presence has changed."""
        for room_id in room_ids:
            for watcher in self.of(room_id):
                watcher.woken.set()

    # Presence

    def here(self, room_id: str) -> Attendance:
        return self._here.get(room_id, _NOBODY)

    def attendance(self, room_id: str) -> Attendance:
        return self.here(room_id).plus(self._elsewhere.get(room_id, _NOBODY))

    def set_elsewhere(self, found: dict[str, Attendance]) -> None:
        for room_id, now in found.items():
            if room_id in self._watchers and now != (before := self._elsewhere.get(room_id, _NOBODY)):
                self._elsewhere[room_id] = now
                self.note_seen(room_id, before.connected)
                self.wake([room_id])

    def report(self, room_id: str, left: int = 0) -> None:
        self.unreported[room_id] = self.unreported.get(room_id, 0) | left
        self.has_unreported.set()

    def note_seen(self, room_id: str, seats: Iterable[int]) -> None:
        for seat in seats:
            self._seen[room_id, seat] = self._now()

    def wait_for(self, room_id: str, seat: int, elsewhere: Attendance) -> float:
        """How much longer a seat's player must stay away to have abandoned it."""
        if seat in self.here(room_id).plus(elsewhere).connected:
            return self.away_seconds
        return self._seen.get((room_id, seat), self._opened) + self.away_seconds - self._now()

    def forget_the_absent(self) -> None:
        since = self._now() - self.away_seconds
        self._seen = {place: seen for place, seen in self._seen.items() if seen > since}

    def _count(self, room_id: str) -> None:
        each = (Attendance(sum(1 << seat for seat in w.seats), int(not w.seats)) for w in self._watchers[room_id])
        before, now = self.here(room_id), reduce(Attendance.plus, each, _NOBODY)
        if now != before:
            self._here[room_id] = now
            self.note_seen(room_id, before.connected)
            self.report(room_id, before.seats & ~now.seats)
            self.wake([room_id])
