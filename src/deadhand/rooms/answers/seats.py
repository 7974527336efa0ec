"""Making a room, and the seats in it."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from deadhand.rooms import lobby, tokens
from deadhand.rooms.clocks import TimeControl
from deadhand.rooms.room import Chair
from deadhand.server.rates import address_of
from deadhand.server.routes.access import CurrentRoom, Holder, Services
from deadhand.server.routes.shapes import Body, Key, Opened, State
from deadhand.table.table import MAX_GAMES

router = APIRouter(prefix="/api/rooms", tags=["rooms"])


class Clock(Body):
    seconds: int = Field(ge=5, le=30 * 86_400)
    increment: int = Field(0, ge=0, le=86_400)
    per_turn: bool = False


class NewRoom(Body):
    game: str = Field(examples=["lawn", "troublez"])
    seats: list[str] = Field(max_length=100, examples=[["human", "medium"]])
    options: dict[str, Any] | None = Field(None, examples=[{}])
    games: int = Field(1, ge=1, le=MAX_GAMES, description="The length of the match")
    clock: Clock | None = None
    listed: bool = False
    hints: bool = False


class Sitter(Body):
    name: str = Field("", examples=["Ann"])
    seat: int | None = Field(None, examples=[None])


class Assignment(Body):
    kind: str = Field(examples=["human", "medium"])


class Listing(Body):
    listed: bool


@router.post("")
async def make_room(request: Request, server: Services, body: NewRoom) -> Opened:
    """A seat is `human` or the name of a bot. A room of bots alone starts at once."""
    room = lobby.new_room(
        body.game,
        [Chair(lobby.check_kind(kind, server.bots.names)) for kind in body.seats],
        body.options or {},
        games=body.games,
        control=TimeControl(**body.clock.model_dump()) if body.clock else None,
        listed=body.listed,
        hints=body.hints,
        local=server.settings.private,
    )
    server.admit_room(address_of(request.scope))
    keys = lobby.issue_keys(room, [])
    server.bots.stand_ins(room)  # Compiling begins while people find their seats.
    return Opened.of(await server.registry.add(room), keys)


@router.post("/{id}/seats")
async def take_seat(server: Services, room: CurrentRoom, body: Sitter) -> Key:
    """Takes the seat asked for, or the first free one. The game starts when the last is taken."""
    token = tokens.new_token()
    key = tokens.digest(token)
    _, seat = await server.registry.change(room.id, lambda draft: lobby.sit(draft, key, body.name, body.seat))
    server.audience.note_seen(room.id, [seat])
    return Key(seat=seat, token=token)


@router.put("/{id}/seats/{seat}", response_model=State)
async def assign_seat(caller: Holder, seat: int, body: Assignment) -> Response:
    """The host frees a seat or gives it to a bot. Once play has begun, it must be empty or abandoned."""
    server, room_id = caller.server, caller.room.id
    kind = lobby.check_kind(body.kind, server.bots.names)
    wait = server.audience.wait_for(room_id, seat, (await server.elsewhere([room_id]))[room_id])
    await caller.change(lambda room, _: lobby.assign(room, caller.key, seat, kind, wait=wait))
    return await caller.state()


@router.patch("/{id}", response_model=State)
async def list_room(caller: Holder, body: Listing) -> Response:
    """The host lists the room on the home page, or takes it off."""
    await caller.change(lambda room, _: lobby.set_listed(room, caller.key, body.listed))
    return await caller.state()


@router.delete("/{id}", status_code=204)
async def leave_room(caller: Holder) -> None:
    """Gives up the token. The room is erased when nobody holds one."""
    await caller.change(lambda room, _: lobby.leave(room, caller.key))
