"""What both workers do: answer the server's requests, from the rooms of this browser."""

import asyncio
import json
import time
from base64 import b64decode
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from inspect import isasyncgen, isawaitable
from itertools import count
from typing import Any, TypeVar, cast

from deadhand.core.errors import InputError
from deadhand.core.message import as_json
from deadhand.rooms.callers import Visitor
from deadhand.rooms.errors import as_refusal
from deadhand.rooms.parts import Bots, Clock
from deadhand.rooms.service import RoomService
from deadhand.rooms.states import Data
from deadhand.site.worker.routes import Route, find_route
from deadhand.site.worker.store import BrowserStore, Line
from deadhand.site.worker.uptime import Uptime

T = TypeVar("T")
Stream = AsyncGenerator[Data, None]

PLAYER = "this device"
"""The key of the one player. It is the same everywhere, so that restored games are theirs too."""
_AWAY_SECONDS = 30


class _InPlace:
    """A worker has one thread."""

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        return work(*args)

    run_now = run


class Answerer(RoomService):
    """A reply is `{status, data}`, or `{stream}` with a number by which to `pull` its events and to `close` it."""

    store: BrowserStore

    def __init__(self, routes: list[Data], database: Line, bots: Bots, steady: Callable[[], float]) -> None:
        self.uptime = Uptime(steady)
        clock = Clock(time.time, steady, self.uptime)
        super().__init__(BrowserStore(database, self.uptime), clock, bots, _InPlace(), _AWAY_SECONDS)
        self._routes = [Route(**route) for route in routes]
        self._streams: dict[int, Stream] = {}
        self._pulls: dict[int, asyncio.Future[Data | None]] = {}
        self._numbers = count(1)

    async def handle(self, message: str) -> str:
        """This end of a `Line`. Each method that the other end may call is named `on_<method>`."""
        method, *arguments = json.loads(message)
        try:
            reply = await getattr(self, f"on_{method}")(*arguments)
        except InputError as error:
            reply = {"status": as_refusal(error).status, "data": {"error": error.reason}}
        return json.dumps(reply, default=as_json)

    async def on_request(self, request: Data) -> Data:
        """It has a `method`, a `path` with its query, and perhaps a `token` and a `body` in base64."""
        path, _, query = request["path"].partition("?")
        return await self.answer(request, *find_route(self._routes, request["method"], path), query)

    async def answer(self, request: Data, route: Route, parts: dict[str, str], query: str) -> Data:
        fields = route.fields(parts, query, b64decode(request.get("body", "")))
        player = await self.player_of(PLAYER)
        if (kind := route.caller) and issubclass(kind, Visitor):
            fields["caller"] = await kind.arrive(self, "", parts["id"], request.get("token"), player)
        elif kind:
            fields["caller"] = kind(self, "", player)
        result = route.function(**fields)
        if isasyncgen(result):
            return self.open_stream(cast(Stream, result))
        data = await result if isawaitable(result) else result
        return {"status": 200, "data": data["text"] if route.is_file else data}

    def open_stream(self, events: Stream) -> Data:
        self._streams[number := next(self._numbers)] = events
        return {"stream": number}

    async def on_pull(self, number: int) -> Data:
        """The next event, or None at the end. No work is done for it until now."""
        if number not in self._streams:
            return {"status": 200, "data": None}
        pull = self._pulls[number] = asyncio.ensure_future(anext(self._streams[number], None))
        await asyncio.wait([pull])
        del self._pulls[number]
        return {"status": 200, "data": None if pull.cancelled() else pull.result()}

    async def on_close(self, number: int) -> None:
        events = self._streams.pop(number, None)
        if pull := self._pulls.get(number):
            pull.cancel()
            with suppress(asyncio.CancelledError, InputError):
                await pull
        if events:
            await events.aclose()
