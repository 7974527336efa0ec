"""What a route may ask for: the server's parts, the room in the path, and who is calling."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Path, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from deadhand.core.message import say
from deadhand.rooms import states, tokens
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Room
from deadhand.server.services import Server
from deadhand.server.storage.attendance import Attendance
from deadhand.server.storage.database import Unavailable

T = TypeVar("T")

RoomId = Annotated[str, Path(alias="id")]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False, scheme_name="token"))]


async def _server(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


Services = Annotated[Server, Depends(_server)]


@dataclass
class Caller:
    """Someone at a room. `key` is the digest of their token, valid or not."""

    server: Server
    room: Room
    key: str | None

    @property
    def seat(self) -> int | None:
        return self.room.seat_of(self.key)

    def require_token(self, room: Room) -> None:
        if not room.knows(self.key):
            raise Refusal(401, say("server.no-token"))

    async def change(self, action: Callable[[Room, int | None], T]) -> T:
        """Act on the latest room, from the seat that the token holds there."""

        def as_holder(draft: Room) -> T:
            self.require_token(draft)
            return action(draft, draft.seat_of(self.key))

        self.room, result = await self.server.registry.change(self.room.id, as_holder)
        return result

    async def state(self) -> Response:
        await asyncio.sleep(0)  # The sockets go first: the caller already knows what it has done.
        present = states.presence(self.server, self.room, await self._attendance())
        return Response(states.state(self.server, self.room, self.seat, present), media_type="application/json")

    async def _attendance(self) -> Attendance:
        """This process follows the attendance of the rooms in which it has sockets, and must ask about others."""
        audience, room_id = self.server.audience, self.room.id
        try:
            if not audience.watchers(room_id):
                return (await self.server.elsewhere([room_id]))[room_id]
        except Unavailable:
            pass
        return audience.attendance(room_id)


def _arrive(server: Server, room: Room, key: str | None) -> Caller:
    caller = Caller(server, room, key)
    if (seat := caller.seat) is not None:
        server.audience.note_seen(room.id, [seat])
    return caller


async def _visitor(connection: HTTPConnection, room_id: RoomId, bearer: _Bearer) -> Caller:
    server, key = await _server(connection), tokens.digest(bearer.credentials) if bearer else None
    return _arrive(server, await server.registry.get(room_id), key)


async def _holder(connection: HTTPConnection, room_id: RoomId, bearer: _Bearer) -> Caller:
    return await holder(await _server(connection), room_id, bearer.credentials if bearer else None)


async def holder(server: Server, room_id: str, token: str | None) -> Caller:
    key = None if token is None else tokens.digest(token)
    room = server.registry.cached(room_id)
    caller = _arrive(server, room if room and room.knows(key) else await server.registry.get(room_id), key)
    caller.require_token(caller.room)
    return caller


Visitor = Annotated[Caller, Depends(_visitor)]
"""Anyone, with the room as it is stored now."""

Holder = Annotated[Caller, Depends(_holder)]
"""Someone with a token, about to `change` the room. That finds out if it is out of date, which saves a query here."""


async def _room(caller: Visitor) -> Room:
    return caller.room


async def _seat(caller: Visitor) -> int:
    if caller.seat is None:
        raise Refusal(401, say("server.no-token"))
    return caller.seat


CurrentRoom = Annotated[Room, Depends(_room)]
OwnSeat = Annotated[int, Depends(_seat)]
