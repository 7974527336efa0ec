"""Playing in a room."""

from typing import Any, Literal, get_args

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from deadhand.core.errors import InputError
from deadhand.rooms import offers, play
from deadhand.rooms.room import OfferKind
from deadhand.server.rates import address_of
from deadhand.server.routes.access import Holder, OwnSeat, Visitor
from deadhand.server.routes.shapes import Body, Message, State

Reaction = Literal["hello", "nice", "wow", "oops", "thinking", "thanks"]
REACTIONS = get_args(Reaction)

router = APIRouter(prefix="/api/rooms/{id}", tags=["play"])


class Try(Body):
    move: str = Field(max_length=200, examples=["play G7 3"])


class Move(Try):
    version: int


class React(Body):
    reaction: Reaction


class Checked(BaseModel):
    move: str | None
    refusal: Message | None


class Events(BaseModel):
    version: int
    events: list[Message]


@router.post("/moves", response_model=State)
async def make_move(caller: Holder, body: Move) -> Response:
    """Answers once the move is stored for good. Refusals are checked in the order 401, 409, 403, 422."""
    uptime = caller.server.uptime.now()
    await caller.change(lambda room, seat: play.move(room, seat, body.move, body.version, uptime))
    return await caller.state()


@router.get("", response_model=State)
async def get_state(caller: Visitor) -> Response:
    """The state of the token's seat, or else a spectator's."""
    return await caller.state()


@router.get("/events", response_model=Events)
async def get_events(caller: Visitor) -> dict[str, Any]:
    """All that this seat has seen happen in the current game."""
    table = caller.room.table
    events = table.game.events(caller.seat) if table else []
    return {"version": caller.room.version, "events": [event.to_dict() for event in events]}


@router.post("/checks", response_model=Checked)
async def check_move(caller: Visitor, seat: OwnSeat, body: Try) -> dict[str, Any]:
    """Why a move would be refused. Nothing is played."""
    try:
        play.require_turn(caller.room, seat)  # A refusal speaks of the hand of whoever is to act.
        return {"move": caller.room.started().game.check(body.move), "refusal": None}
    except InputError as error:
        return {"move": None, "refusal": error.reason.to_dict()}


@router.post("/resignation", response_model=State)
async def resign(caller: Holder) -> Response:
    """Loses a two-player game. With more players, a bot takes the seat."""
    await caller.change(play.resign)
    return await caller.state()


@router.post("/offers/{kind}", response_model=State)
async def agree(request: Request, caller: Holder, kind: OfferKind) -> Response:
    """Proposes, or agrees to, a take-back, the next game of a match, or a rematch."""
    if kind == "rematch":
        caller.server.admit_room(address_of(request.scope))
    await caller.change(lambda room, seat: offers.agree(room, seat, kind))
    return await caller.state()


@router.delete("/offers", response_model=State)
async def decline(caller: Holder) -> Response:
    """Declines or withdraws the open offer."""
    await caller.change(offers.decline)
    return await caller.state()


@router.post("/reactions", status_code=204)
async def react(caller: Visitor, seat: OwnSeat, body: React) -> None:
    """Passes a reaction to everyone who is connected."""
    server, room_id = caller.server, caller.room.id
    server.rates.reactions.use(f"{room_id}/{seat}")
    frame = {"type": "reaction", "seat": seat, "reaction": body.reaction}
    server.audience.tell(room_id, frame)
    if server.database.is_shared:
        await server.database.run(server.news.send, "reaction", room_id, frame=frame)
