"""The WebSocket that carries a room's news."""

import asyncio
import math
import time
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket
from pydantic import Field

from deadhand.core.message import say
from deadhand.rooms import tokens
from deadhand.rooms.errors import Refusal
from deadhand.rooms.feed import Feed
from deadhand.rooms.watchers import Watcher
from deadhand.server.rates import address_of
from deadhand.server.routes.access import RoomId, Services, player_key
from deadhand.server.routes.shapes import Body
from deadhand.server.routes.sockets import HELLO_SECONDS, SEND_SECONDS, Ping, receive, send, serve
from deadhand.server.services import Server

_CHECK_SECONDS = 10
_MOST_TOKENS = 16

router = APIRouter()


class Hello(Body):
    tokens: list[str] = Field([], max_length=_MOST_TOKENS)


@router.websocket("/api/rooms/{id}/socket")
async def follow_room(socket: WebSocket, server: Services, room_id: RoomId) -> None:
    await serve(socket, server, partial(_follow, socket, server, room_id))


async def _follow(socket: WebSocket, server: Server, room_id: str) -> None:
    async with asyncio.timeout(HELLO_SECONDS):
        hello = await receive(socket, Hello)
    key = player_key(socket)
    player = await server.store.players.of(key) if key else ()
    with server.store.players.follow(key, player) as revoked:
        await _watch(socket, server, room_id, Watcher([*map(tokens.digest, hello.tokens), *player]), revoked)


async def _watch(
    socket: WebSocket, server: Server, room_id: str, watcher: Watcher, revoked: asyncio.Future[None]
) -> None:
    room = await server.show_table(await server.registry.get(room_id), _onlookers(watcher))
    # A crowd of spectators must not lock the players out.
    allowed = server.settings.limits.sockets_per_room * (2 if room.seats_of(watcher.digests) else 1)
    if len(server.watchers.of(room_id)) >= allowed:
        raise Refusal(503, say("server.too-many-sockets"))
    server.watchers.join(room, watcher)
    socket.state.send_by = math.inf
    tasks = [revoked, *(asyncio.create_task(work(socket, server, watcher, room_id)) for work in (_listen, _speak))]
    try:
        while not (done := (await asyncio.wait(tasks, timeout=_CHECK_SECONDS, return_when="FIRST_COMPLETED"))[0]):
            if time.monotonic() > socket.state.send_by:  # Cheaper than a timer for each frame.
                raise TimeoutError
    finally:
        server.watchers.leave(room_id, watcher)
        for task in tasks:
            task.cancel()
    raise next(filter(None, [task.exception() for task in done]), Refusal(401, say("server.player-changed")))


def _onlookers(watcher: Watcher) -> list[str]:
    """A page that is out of sight keeps its socket, so a player's socket does not start their clock. A token's does."""
    return [each for each in watcher.digests if not tokens.is_player(each)]


async def _listen(socket: WebSocket, server: Server, watcher: Watcher, room_id: str) -> None:
    while True:
        await receive(socket, Ping)
        server.rates.requests.use(address_of(socket.scope))
        watcher.tell({"type": "pong"})


async def _speak(socket: WebSocket, server: Server, watcher: Watcher, room_id: str) -> None:
    with suppress(Refusal):
        await server.elsewhere([room_id])
    feed, onlookers = Feed(server, watcher), _onlookers(watcher)
    while True:
        await watcher.woken.wait()
        watcher.woken.clear()
        for frame in feed.frames():
            socket.state.send_by = time.monotonic() + SEND_SECONDS
            await send(socket, frame)
        socket.state.send_by = math.inf
        if onlookers and (room := server.registry.cached(room_id)) and room.unseen:
            await asyncio.shield(server.show_table(room, onlookers))
