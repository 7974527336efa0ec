"""Making a room, and the seats in it."""

from typing import Any

from deadhand.rooms import lobby, tokens
from deadhand.rooms.bot_turns import stand_ins
from deadhand.rooms.callers import Caller, Holder, Visitor
from deadhand.rooms.clocks import TimeControl
from deadhand.rooms.room import Seat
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
) -> Data:
    """A seat is `human` or the name of a bot. A room of bots alone starts at once."""
    service, control = caller.service, TimeControl(**clock) if clock else None
    empty = [Seat(lobby.check_kind(game, kind, service.bots.names)) for kind in seats]
    settings = {"games": games, "control": control, "listed": listed, "hints": hints, "local": service.private}
    opened = await caller.open_room(room := lobby.new_room(game, empty, options or {}, **settings), [])
    stand_ins(service.bots, room)  # Compiling begins while people find their seats.
    return opened


async def take_seat(caller: Visitor, name: str = "", seat: int | None = None) -> Data:
    """Takes the seat asked for, or the first free one. The game starts when the last is taken."""
    service, digest = caller.service, tokens.digest(token := tokens.new_token())
    room, taken = await service.registry.change(caller.room.id, lambda draft: lobby.sit(draft, digest, name, seat))
    service.watchers.note_seen(room.id, [taken])
    return {"seat": taken, "token": token}


async def assign_seat(caller: Holder, seat: int, kind: str) -> Data:
    """The host frees a seat or gives it to a bot. Once play has begun, it must be empty or abandoned."""
    service, room_id = caller.service, caller.room.id
    lobby.check_kind(caller.room.game, kind, service.bots.names)
    wait = service.watchers.wait_for(room_id, seat, (await service.elsewhere([room_id]))[room_id])
    return await caller.act(lambda room, _: lobby.assign(room, caller.digest, seat, kind, wait=wait))


async def list_room(caller: Holder, listed: bool) -> Data:
    """The host lists the room on the home page, or takes it off."""
    return await caller.act(lambda room, _: lobby.set_listed(room, caller.digest, listed))


async def leave_room(caller: Holder) -> None:
    """Gives up the token. The room is erased when nobody holds one."""
    await caller.change(lambda room, _: lobby.leave(room, caller.digest))
