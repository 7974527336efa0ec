"""What the server's WebSockets share: their limit, their frames, and how a refusal closes one."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Literal, TypeVar

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from deadhand.core.message import say
from deadhand.rooms.errors import Refusal, error_data
from deadhand.server.rates import address_of
from deadhand.server.routes.shapes import Body
from deadhand.server.services import Server

HELLO_SECONDS, SEND_SECONDS = 10, 30

Frame = TypeVar("Frame", bound=Body)


class Ping(Body):
    type: Literal["ping"]


async def serve(socket: WebSocket, server: Server, follow: Callable[[], Awaitable[None]]) -> None:
    with suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        try:
            with server.rates.socket(address_of(socket.scope)):
                await follow()
        except Refusal as refusal:
            async with asyncio.timeout(SEND_SECONDS):
                await send(socket, {"type": "error", **error_data(refusal.reason)})
                await _deliver(socket, {"type": "websocket.close", "code": 4000 + refusal.status})


async def receive(socket: WebSocket, shape: type[Frame]) -> Frame:
    message: Any = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    try:
        return shape.model_validate_json(message.get("text") or "")
    except ValidationError:
        raise Refusal(422, say("server.bad-frame")) from None


async def send(socket: WebSocket, frame: dict[str, Any]) -> None:
    await _deliver(socket, {"type": "websocket.send", "text": to_json(frame).decode()})


async def _deliver(socket: WebSocket, message: dict[str, Any]) -> None:
    try:
        await socket.send(message)
    except (RuntimeError, OSError):  # The socket has been closed meanwhile.
        raise WebSocketDisconnect from None
