"""Making a room, and the seats in it."""

from typing import Any

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.rooms import lobby, seating, tokens
from deadhand.rooms.bot_turns import stand_ins
from deadhand.rooms.callers import Caller, Holder, Leaver, Visitor
from deadhand.rooms.clocks import TimeControl
from deadhand.rooms.room import Room, Seat
from deadhand.rooms.states import Data


async def make_room(
    caller: Caller,
    game: str,
    seats: list[str],
    options: dict[str, Any] | None = None,
    games: int = 1,
    clock: Data | None = None,
    listed: bool = False,
    hints: bool = False,
    takeover: bool = False,
    rated: bool = False,
) -> Data:
    """A seat is `human` or the name of a bot. A room of bots alone starts at once."""
    service, control = caller.service, TimeControl(**clock) if clock else None
    empty = [Seat(lobby.check_kind(game, kind, service.bots.names)) for kind in seats]
    settings = {"games": games, "control": control, "listed": listed, "hints": hints, "takeover": takeover}
    if rated and not service.has_club:
        raise InputError(say("club.none"))
    if listed:
        await caller.permit("list")

    async def make() -> Room:
        room = lobby.new_room(game, empty, options or {}, local=service.private, rated=rated, **settings)
        stand_ins(service.bots, room)  # Compiling begins while people find their seats.
        return room

    return await caller.open_room(make, seated=False)


async def take_seat(caller: Visitor, name: str = "", seat: int | None = None) -> Data:
    """Takes the seat asked for, or the first free one. The game starts when the last is taken."""
    service, token, request = caller.service, caller.secret(caller.room.id), caller.request_digest
    digests, member = caller.player or (tokens.digest(token),), None
    if caller.room.rated and (caller.room.open_seats or caller.seat is not None):
        member, name = await service.member_for(caller.address, caller.player, name)
    room, taken = await service.registry.change(
        caller.room.id, lambda it: seating.sit(it, digests, name, seat, request, member)
    )
    service.watchers.note_seen(room.id, [taken])
    return {"seat": taken, "token": tokens.seat_name(taken) if caller.player else token}


async def assign_seat(caller: Holder, seat: int, kind: str) -> Data:
    """Frees a seat or gives it to a bot. In play, an absent player's seat is only lent, unless all have agreed."""
    service, room_id = caller.service, caller.room.id
    lobby.check_kind(caller.room.game, kind, service.bots.names)
    wait = service.watchers.wait_for(room_id, seat, (await service.elsewhere([room_id]))[room_id])
    absence = seating.Absent(wait, service.watchers.away_seconds, service.clock.now(), service.clock.uptime())
    return await caller.act(lambda room, _: seating.assign(room, caller.digests, seat, kind, absence))


async def take_back(caller: Holder) -> Data:
    """Takes back a seat that was lent to a bot."""
    return await caller.act(seating.take_back)


async def list_room(caller: Holder, listed: bool) -> Data:
    """The host lists the room on the home page, or takes it off."""
    if listed:
        await caller.permit("list")
    return await caller.act(lambda room, _: seating.set_listed(room, caller.digests, listed))


async def leave_room(caller: Leaver) -> None:
    """Gives up the caller's place, and between games the match. The room is erased when nobody has a place."""
    await caller.change(lambda room, _: seating.leave(room, caller.digests, caller.seats_in(room)))
