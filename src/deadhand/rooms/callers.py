"""Who is asking. Each answer names the kind of caller that it needs."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from deadhand.core.message import say
from deadhand.rooms import lobby, states, tokens
from deadhand.rooms.errors import Refusal, Unavailable
from deadhand.rooms.room import Room
from deadhand.rooms.service import RoomService


@dataclass
class Caller:
    """Anyone, at no room. Quotas are counted by `address`."""

    service: RoomService
    address: str

    async def open_room(self, room: Room, seats: list[int]) -> states.Data:
        """Store a new room, and answer with a token for each of `seats`."""
        self.service.use_quota("rooms", self.address)
        issued = lobby.issue_tokens(room, seats)
        return states.opened(await self.service.registry.add(room), issued)


@dataclass
class Visitor(Caller):
    """Anyone, with the room as it is stored now. `digest` is that of their token, valid or not."""

    room: Room
    digest: str | None

    @classmethod
    async def arrive(cls, service: RoomService, address: str, room_id: str, token: str | None) -> Self:
        digest = None if token is None else tokens.digest(token)
        room = service.registry.cached(room_id)
        if not (cls is Holder and room and room.knows(digest)):
            room = await service.registry.get(room_id)
        if (seat := room.seat_of(digest)) is not None:
            service.watchers.note_seen(room_id, [seat])
        elif cls is Seated or (cls is Holder and not room.knows(digest)):
            raise Refusal(401, say("server.no-token"))
        return cls(service, address, room, digest)

    @property
    def seat(self) -> int | None:
        return self.room.seat_of(self.digest)

    async def state(self) -> states.Data:
        """This process follows the attendance of the rooms that are watched here, and must ask about others."""
        await asyncio.sleep(0)  # The watchers go first: the caller already knows what it has done.
        service, room = self.service, self.room
        attendance = service.watchers.attendance(room.id)
        if not service.watchers.of(room.id):
            with suppress(Unavailable):
                attendance = (await service.elsewhere([room.id]))[room.id]
        return states.state(service, room, self.seat, states.presence(service, room, attendance))


class Seated(Visitor):
    """A visitor whose token has a seat."""


class Holder(Visitor):
    """Someone with a token, about to `change` the room. That finds out if it is out of date, which saves a query."""

    async def change(self, action: Callable[[Room, int | None], object]) -> None:
        """Act on the latest room, from the seat that the token holds there."""

        def as_holder(draft: Room) -> None:
            if not draft.knows(self.digest):
                raise Refusal(401, say("server.no-token"))
            action(draft, draft.seat_of(self.digest))

        self.room, _ = await self.service.registry.change(self.room.id, as_holder)

    async def act(self, action: Callable[[Room, int | None], object]) -> states.Data:
        await self.change(action)
        return await self.state()
