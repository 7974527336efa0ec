"""Who is asking. Each answer names the kind of caller that it needs."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from deadhand.core.message import say
from deadhand.rooms import lobby, states, tokens
from deadhand.rooms.errors import Refusal, Unavailable
from deadhand.rooms.room import Header, Room
from deadhand.rooms.service import Privilege, RoomService

Action = Callable[[Room, int | None], object]


@dataclass
class Caller:
    """Anyone, at no room. Quotas are counted by `address`."""

    service: RoomService
    address: str
    player: tuple[str, ...] = ()
    """What `RoomService.player_of` gave for their key, if they have one."""
    request: str | None = None
    """A secret that is the same each time this request is sent."""

    def secret(self, purpose: str) -> str:
        """A new secret, or the same as before if the request is being repeated."""
        return tokens.derive(self.request, *self.player[:1], purpose) if self.request else tokens.new_token()

    async def permit(self, privilege: Privilege) -> None:
        await self.service.permit(privilege, self.address, self.player)

    def key_to(self, room_id: str, seat: int | None) -> tokens.Key:
        """A player is issued no secret that could outlive the revoking of their device."""
        if self.player:
            return tokens.Key(tokens.seat_name(seat), self.player[0])
        return tokens.Key(token := self.secret(f"{room_id} {seat}"), tokens.digest(token))

    async def open_room(self, make: Callable[[], Awaitable[Room]], *, seated: bool) -> states.Data:
        """Store a new room, unless this request has done so. If `seated`, the caller has each person's seat."""
        service, room_id = self.service, tokens.id_from(self.secret("room"))
        room: Header | None = next(iter(await service.store.headers([room_id])), None) if self.request else None
        if room is None:
            await self.permit("open")
        made = room or await make()
        keys = {seat: self.key_to(room_id, seat) for seat in (None, *range(len(made.seats)))}
        if room is None:
            assert isinstance(made, Room)
            service.use_quota("rooms", self.address)
            made.id, people = room_id, [seat for seat, each in enumerate(made.seats) if each.is_human]
            lobby.issue_keys(made, {seat: keys[seat] for seat in people if seated} if people else {None: keys[None]})
            room = await service.registry.add(made)
        return states.opened(room, keys)


@dataclass(kw_only=True)
class Visitor(Caller):
    """Anyone, with the room as it is stored now. They speak by their token if they sent one, else as their player."""

    room: Room
    digests: tuple[str, ...]
    token: str | None

    @classmethod
    async def arrive(
        cls,
        service: RoomService,
        address: str,
        room_id: str,
        token: str | None,
        player: tuple[str, ...] = (),
        request: str | None = None,
    ) -> Self:
        digests = player if token is None or tokens.is_seat_name(token) else (tokens.digest(token),)
        room = service.registry.cached(room_id)
        if not (cls is Holder and room and room.knows(digests)):
            room = await service.registry.get(room_id)
        caller = cls(service, address, player, request, room=room, digests=digests, token=token)
        service.watchers.note_seen(room_id, room.seats_of(digests))
        if (cls is Seated and caller.seat is None) or (cls is Holder and not caller.is_known(room)):
            raise Refusal(401, say("server.no-token"))
        return caller

    @property
    def seat(self) -> int | None:
        return next(iter(self.seats_in(self.room)), None)

    @property
    def request_digest(self) -> str | None:
        return self.request and tokens.digest(f"{self.request} {self.token} {self.player[:1]}")[:16]

    def seats_in(self, room: Header) -> list[int]:
        """The seat that the caller names, or else all of theirs, beginning with the one to act."""
        mine = room.seats_of(self.digests)
        if self.token and tokens.is_seat_name(self.token):
            return [seat for seat in mine if tokens.seat_name(seat) == self.token]
        return sorted(mine, key=lambda seat: seat != room.progress.to_act)

    def is_known(self, room: Header) -> bool:
        return room.knows(self.digests) or room.has_done(self.request_digest)

    async def state(self) -> states.Data:
        """This process follows the attendance of the rooms that are watched here, and must ask about others."""
        await asyncio.sleep(0)  # The watchers go first: the caller already knows what it has done.
        service = self.service
        room = self.room = await service.show_table(self.room, self.digests)
        attendance = service.watchers.attendance(room.id)
        if not service.watchers.of(room.id):
            with suppress(Unavailable):
                attendance = (await service.elsewhere([room.id]))[room.id]
        return states.state(service, room, self.seat, self.digests, states.presence(service, room, attendance))

    async def change(self, action: Action) -> None:
        """Act on the latest room, from the seat that the caller holds there, unless this request has done so."""
        request = self.request_digest

        def once(draft: Room) -> None:
            if draft.has_done(request):
                draft.is_unchanged = True
                return
            if not self.is_known(draft):
                raise Refusal(401, say("server.no-token"))
            action(draft, next(iter(self.seats_in(draft)), None))
            draft.remember(request)

        self.room, _ = await self.service.registry.change(self.room.id, once)


class Seated(Visitor):
    """A visitor who has a seat."""


class Holder(Visitor):
    """Someone with a place, about to `change` the room. That finds out if it is out of date, which saves a query."""

    async def act(self, action: Action) -> states.Data:
        await self.change(action)
        return await self.state()


class Leaver(Visitor):
    """Someone with a place, or whose seat was taken from them."""

    def is_known(self, room: Header) -> bool:
        return super().is_known(room) or room.has_removed(self.digests)
