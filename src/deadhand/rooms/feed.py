"""Turning what a watcher has been shown into its frames."""

from collections.abc import Iterator
from typing import NamedTuple

from deadhand.core.message import say
from deadhand.rooms import states
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Room
from deadhand.rooms.service import RoomService
from deadhand.rooms.watchers import Watcher


class _Mark(NamedTuple):
    """How far a watcher has been told."""

    revision: int
    epoch: int
    seats: list[int]
    moves: int
    is_over: bool


class Feed:
    def __init__(self, service: RoomService, watcher: Watcher) -> None:
        self._service, self._watcher = service, watcher
        self._room: Room | None = None
        self._mark: _Mark | None = None
        self._presence: states.Data = {}

    def frames(self) -> Iterator[states.Data]:
        """All that is due, each frame made only when the one before has been sent."""
        watcher = self._watcher
        was_only_woken = not watcher.rooms  # A state has the presence in it, and a later change wakes the watcher anew.
        while watcher.rooms:
            yield from self._states(watcher.rooms.popleft())
        if was_only_woken and self._room and self._presence != (now := self._present(self._room)):
            self._presence = now
            yield {"type": "presence", **now}
        while watcher.asides:
            yield watcher.asides.popleft()

    def _states(self, room: Room) -> Iterator[states.Data]:
        if room.is_erased:
            raise Refusal(404, room.erasure or say("server.no-room"))
        game = room.table.game if room.table else None
        seats, before = room.seats_of(self._watcher.digests), self._mark
        now = _Mark(room.revision, room.epoch, seats, len(game.history) if game else 0, bool(game and game.is_over))
        self._room, self._mark, self._presence = room, now, self._present(room)
        notices = room.notices if before else ()
        if before and (before.epoch != now.epoch or before.seats != seats or before.revision > now.revision):
            before = None
        has_news = before is None or (before.moves, before.is_over) != (now.moves, now.is_over)
        viewers: list[int | None] = [*seats] or [None]
        for seat in viewers:
            told = states.events(room, seat, before.moves if before else 0) if has_news else []
            more = {"type": "state", "reset": before is None, "events": told, "notices": notices}
            yield more | states.state(self._service, room, seat, self._watcher.digests, self._presence)

    def _present(self, room: Room) -> states.Data:
        return states.presence(self._service, room, self._service.watchers.attendance(room.id))
