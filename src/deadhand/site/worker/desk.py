"""The worker that a page talks to."""

import asyncio
import logging
import time
from base64 import b64encode
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import cache
from inspect import isasyncgenfunction
from typing import Any

from deadhand.bots.registry import COMPILED, bot_for, level_behind
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import Message, say
from deadhand.rooms import tokens
from deadhand.rooms.bot_turns import move_for_bot
from deadhand.rooms.errors import Refusal, Unavailable
from deadhand.rooms.feed import Feed
from deadhand.rooms.room import Room
from deadhand.rooms.states import Data
from deadhand.rooms.watchers import Watcher
from deadhand.site.worker.answering import PLAYER, Answerer, Stream
from deadhand.site.worker.routes import Route
from deadhand.site.worker.store import Line, call
from deadhand.site.worker.thinker import OwnBots

TICK = 0.5
PATIENCE = 15.0
"""The seconds for which a bot's move waits for the thinker to start, before a weaker bot stands in."""
_STAND_IN = "medium"
_RETRY = 3.0

log = logging.getLogger(__name__)


class Desk(Answerer):
    """`page` is told of each stored `change`, for the other tabs, and of each `fault` that no request would show."""

    bots: "_SplitBots"

    def __init__(
        self,
        routes: list[Data],
        database: Line,
        thinker: Line,
        page: Line,
        steady: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__(routes, database, _SplitBots(thinker, self), steady)
        self.registry.on_stored = self._stored
        self._thinker, self._page = thinker, page
        self._on_show = asyncio.Event()
        self._deadlines: dict[str, float | None] = {}
        self._driving: set[str] = set()
        self._searching_routes: set[str] = set()
        self._tasks: set[asyncio.Task[Any]] = set()
        self.spawn(self._keep_time())

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    # Requests

    async def answer(self, request: Data, route: Route, parts: dict[str, str], query: str) -> Data:
        """A stream is long work. Any other answer is tried here, and is the thinker's once it has asked for NumPy."""
        if not (route.answer in self._searching_routes or isasyncgenfunction(route.function)):
            try:
                return await super().answer(request, route, parts, query)
            except ModuleNotFoundError:
                self._searching_routes.add(route.answer)
        reply: Data = await call(self._thinker, "request", request)
        return self.open_stream(self._relay(reply["stream"])) if "stream" in reply else reply

    async def _relay(self, number: int) -> Stream:
        try:
            while await self._on_show.wait() and (reply := await call(self._thinker, "pull", number))["data"]:
                if reply["status"] != 200:
                    raise Refusal(reply["status"], Message(**reply["data"]["error"]))
                yield reply["data"]
        finally:
            self.spawn(call(self._thinker, "close", number))

    async def on_watch(self, room_id: str, hello: Data) -> Data:
        """The stream of what a server's socket would send."""
        digests = [*map(tokens.digest, hello["tokens"]), *await self.player_of(PLAYER)]
        return self.open_stream(self._follow(room_id, Watcher(digests)))

    async def _follow(self, room_id: str, watcher: Watcher) -> Stream:
        self.watchers.join(room := await self.registry.get(room_id), watcher)
        self._attend(room)
        feed = Feed(self, watcher)
        try:
            while await watcher.woken.wait():
                watcher.woken.clear()
                for frame in feed.frames():
                    yield frame
        finally:
            self.watchers.leave(room_id, watcher)

    # The page and the other tabs

    async def on_show(self, is_shown: bool) -> None:
        """While the page is hidden, clocks stand still and no thought is begun. A hidden tab may also miss news."""
        self.uptime.set(running=is_shown)
        (self._on_show.set if is_shown else self._on_show.clear)()
        if is_shown:
            with suppress(Unavailable):
                await self._read_uptime()
                self._deadlines = {room.id: room.deadline for room in await self.store.all()}
            for room_id in self.watchers.room_ids:
                await self.on_change(room_id)
                if (room := self.registry.cached(room_id)) and room.clocks:
                    self.watchers.show(room)  # The clocks on the screen have run on.

    async def on_change(self, room_id: str) -> None:
        """Another tab has stored a room."""
        with suppress(Refusal):
            await self._read_uptime()
            if self.watchers.of(room_id):
                self._attend(await self.registry.get(room_id))

    async def _read_uptime(self) -> None:
        stored = await self.store.stored_uptime()
        self.uptime.set(running=self._on_show.is_set(), at_least=stored)

    def _stored(self, room: Room) -> None:
        self.spawn(call(self._page, "change", room.id))
        self._attend(room)
        self.registry.trim()

    # Bots and clocks

    def _attend(self, room: Room) -> None:
        self._deadlines[room.id] = None if room.is_erased else room.deadline
        if room.id not in self._driving:
            self._driving.add(room.id)
            self.spawn(self._drive(room.id))

    def _bot_due(self, room_id: str) -> Room | None:
        """Bots move only where someone is looking."""
        room = self.registry.cached(room_id)
        return room if room and room.bot_is_due and self.watchers.of(room_id) else None

    async def _drive(self, room_id: str) -> None:
        try:
            while room := self._bot_due(room_id):
                if (seat := room.progress.to_act) is not None:
                    await self.bots.wait_for(room.game, room.seats[seat].kind)
                await self._on_show.wait()
                await self._attempt(move_for_bot(self, room_id))
        finally:
            self._driving.discard(room_id)

    async def _keep_time(self) -> None:
        while await self._on_show.wait():
            if running := {room_id: at for room_id, at in self._deadlines.items() if at is not None}:
                await self._attempt(self.store.write([]))
            for room_id in [room_id for room_id, at in running.items() if at <= self.uptime()]:
                await self._attempt(self._call_time(room_id))
            await asyncio.sleep(TICK)

    async def _call_time(self, room_id: str) -> None:
        with suppress(InputError):  # Another tab has moved in time, or erased the room.
            await self.call_time(room_id)
        room = self.registry.cached(room_id)
        self._deadlines[room_id] = room.deadline if room else None

    async def _attempt(self, work: Coroutine[Any, Any, object]) -> None:
        try:
            await work
        except Unavailable as error:
            await call(self._page, "fault", error.reason.to_dict())
            await asyncio.sleep(_RETRY)
        except Refusal:  # Play has gone on meanwhile.
            await asyncio.sleep(0)
        except Exception:
            log.exception("upkeep failed")
            await call(self._page, "fault", say("site.error.stopped").to_dict())
            await asyncio.sleep(_RETRY)


class _SplitBots(OwnBots):
    """The bots in plain Python think here, and the others in the thinker."""

    def __init__(self, thinker: Line, desk: Desk) -> None:
        super().__init__()
        self._thinker, self._desk = thinker, desk
        self._ready: set[str] = set()
        self._preparing: dict[str, tuple[asyncio.Task[None], float]] = {}

    def ready(self, game: str, level: str) -> bool:
        if level in COMPILED and game not in self._preparing:
            self._preparing[game] = self._desk.spawn(self._prepare(game)), time.monotonic() + PATIENCE
        return level not in COMPILED or game in self._ready

    async def wait_for(self, game: str, kind: str) -> None:
        if not self.ready(game, level_behind(kind)):
            task, until = self._preparing[game]
            # A stand-in that needs the thinker would move no sooner.
            is_useless = kind in COMPILED and _needs_thinker(game, _STAND_IN)
            patience = None if is_useless else max(until - time.monotonic(), 0)
            await asyncio.wait([task], timeout=patience)

    async def think(self, kind: str, view: View) -> str:
        if not _needs_thinker(view.game, kind):
            return await super().think(kind, view)
        import pickle  # Most visits do without it.

        return str(await call(self._thinker, "think", kind, b64encode(pickle.dumps(view)).decode()))

    async def _prepare(self, game: str) -> None:
        try:
            await call(self._thinker, "prepare", game)
        except Exception:
            log.exception("the thinker did not start")
        else:
            self._ready.add(game)
            self._desk.watchers.wake(self._desk.watchers.room_ids)


@cache
def _needs_thinker(game: str, level: str) -> bool:
    """Whether the bot is compiled or imports NumPy."""
    if level_behind(level) not in COMPILED:
        with suppress(ModuleNotFoundError):
            bot_for(game, level)
            return False
    return True
