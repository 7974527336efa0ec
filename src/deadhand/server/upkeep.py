"""What a server does unasked: moving for bots, calling time, catching up with other processes, and tidying."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any

from deadhand.club import ratings
from deadhand.rooms.bot_turns import move_for_bot
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Room
from deadhand.rooms.watchers import Attendance
from deadhand.server.services import Server

TICK = 0.5
HEAL = 2.0
TIDY = 30.0
_REPORT = 0.05
_HOUR, _DAY = 3_600, 86_400

log = logging.getLogger(__name__)


class Upkeep:
    """Every job is found again in the database, so one that fails, or whose process dies, is simply done later."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._tasks: set[asyncio.Task[None]] = set()
        self._bots_due: set[str] = set()
        self._driving: set[str] = set()

    async def start(self) -> None:
        server, loop = self._server, asyncio.get_running_loop()
        server.registry.on_stored = self._stored
        server.bots.on_ready = lambda: loop.call_soon_threadsafe(lambda: server.watchers.wake(server.watchers.room_ids))
        await server.store.start(self._hear)
        await self._count_rooms()
        self._spawn(_repeat(self._tick, TICK))
        self._spawn(_repeat(self._heal, HEAL))
        self._spawn(_repeat(self._report, _REPORT))
        self._spawn(_repeat(self._tidy, TIDY, after=TIDY))
        self._spawn(_repeat(self._finish_rating, TIDY, after=TIDY))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(Refusal):
            await self._server.store.stop()

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    # Bots and clocks

    async def _tick(self) -> None:
        bots, clocks = await self._server.store.find_work(list(self._driving))
        for room_id in bots:
            self._want_bot(room_id)
        for room_id in clocks:
            self._spawn(_attempt(self._server.call_time, room_id))

    def _stored(self, room: Room) -> None:
        """Storing a room in which a bot is due also takes the lease on it."""
        self._server.metrics.count(room)
        if room.bot_is_due and not room.is_erased:
            self._want_bot(room.id)

    def _want_bot(self, room_id: str) -> None:
        self._bots_due.add(room_id)
        if room_id not in self._driving:
            self._driving.add(room_id)
            self._spawn(self._drive(room_id))

    async def _drive(self, room_id: str) -> None:
        while room_id in self._bots_due:
            self._bots_due.discard(room_id)
            room = self._server.registry.cached(room_id)
            if room and not room.players:
                async with self._server.bots.among_themselves():
                    await _attempt(move_for_bot, self._server, room_id)
            else:
                await _attempt(move_for_bot, self._server, room_id)
        self._driving.discard(room_id)

    # Other processes

    def _hear(self, item: dict[str, Any]) -> None:
        watchers, room_id = self._server.watchers, item["room"]
        if item["kind"] == "reaction":
            watchers.tell(room_id, item["frame"])
        elif item["kind"] == "changed" and watchers.of(room_id):
            self._catch_up(room_id)
        elif item["kind"] == "presence":
            watchers.note_seen(room_id, Attendance(item["left"]).connected)
            if watchers.of(room_id):
                self._spawn(_attempt(self._server.elsewhere, [room_id]))

    def _catch_up(self, room_id: str) -> None:
        self._spawn(_attempt(self._server.registry.get, room_id))

    async def _heal(self) -> None:
        """Compare each watched room with the database, in case some news was lost."""
        server, watched = self._server, self._server.watchers.room_ids
        if not await server.store.beat():
            for room_id in server.watchers.room_ids:
                server.watchers.report(room_id)
        await server.elsewhere(watched)
        if known := {room.id: room.revision for room in map(server.registry.cached, watched) if room}:
            for room_id in await server.store.changed(known):
                self._catch_up(room_id)
        server.registry.trim()
        await server.store.players.catch_up()

    async def _report(self) -> None:
        """Tell the other processes who has come and gone."""
        server, watchers = self._server, self._server.watchers
        await watchers.has_unreported.wait()
        watchers.has_unreported.clear()
        left, watchers.unreported = watchers.unreported, {}
        if server.store.is_shared:
            try:
                await server.store.write_attendance({id: watchers.here(id) for id in left}, left)
                await self._fetch_unannounced([room_id for room_id in left if watchers.of(room_id)])
            except Refusal:
                for room_id, seats in left.items():
                    watchers.report(room_id, seats)
                await asyncio.sleep(HEAL)

    async def _fetch_unannounced(self, room_ids: list[str]) -> None:
        """Until the others knew that these rooms are watched here, they sent no news of moves in them."""
        for room_id, revision in (await self._server.store.settled_revisions(room_ids)).items():
            if (room := self._server.registry.cached(room_id)) and room.revision < revision:
                self._catch_up(room_id)

    # Tidying

    async def _tidy(self) -> None:
        server, days = self._server, self._server.settings.keep_days
        server.watchers.forget_the_absent()
        server.rates.forget_the_quiet()
        await self._count_rooms()
        while days and (erased := await server.store.purge(time.time() - days * _DAY)):
            log.info("old rooms erased", extra={"rooms": erased})
        if days:
            await server.store.amend(lambda ledger: ledger.events.purge(time.time() - days * _DAY))

    async def _finish_rating(self) -> None:
        """The operator's command that removed a rated game may have been cut short."""
        await ratings.catch_up(self._server.store)

    async def _count_rooms(self) -> None:
        self._server.active_rooms = await self._server.store.count_active(time.time() - _HOUR)


async def _repeat(job: Callable[[], Awaitable[object]], period: float, after: float = 0.0) -> None:
    await asyncio.sleep(after)
    while True:
        await _attempt(job)
        await asyncio.sleep(period)


async def _attempt(job: Callable[..., Awaitable[object]], *args: object) -> None:
    """A refusal means that someone else was first, or that the database is away, which is logged elsewhere."""
    try:
        await job(*args)
    except Refusal:
        pass
    except Exception:
        log.exception("upkeep failed", extra={"job": job.__name__})
