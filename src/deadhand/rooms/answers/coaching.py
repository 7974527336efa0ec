"""The coach in a room: hints and odds during a game, and after it a review and a second try."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from fastapi.responses import StreamingResponse
from pydantic import Field

from deadhand.coach.chances import LEVEL, percent
from deadhand.coach.hints import hints
from deadhand.coach.odds import needs_a_bot, odds
from deadhand.coach.retry import retry_table
from deadhand.core.errors import InputError
from deadhand.core.game import Game
from deadhand.core.message import say
from deadhand.core.view import View
from deadhand.rooms import lobby, states
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Room
from deadhand.server import reviews
from deadhand.server.rates import address_of
from deadhand.server.routes.access import CurrentRoom, OwnSeat, Services, Visitor
from deadhand.server.routes.shapes import Body, Opened
from deadhand.server.services import Server
from deadhand.table.table import Seat

_EVENT_STREAM = "text/event-stream"


@asynccontextmanager
async def _open_desk(app: FastAPI) -> AsyncIterator[None]:
    app.state.reviews = reviews.Desk()
    yield


router = APIRouter(prefix="/api/rooms/{id}", tags=["coach"], lifespan=_open_desk)


class Retry(Body):
    move: int = Field(description="The move to make again, counted from 1")
    bot: str = "hard"
    game: int | None = Field(default=None, description="A finished game of the match, counted from 0")


@router.get("/hint")
async def hint(server: Services, room: CurrentRoom, seat: OwnSeat) -> dict[str, Any]:
    """The best few moves of the caller, with chances and reasons. `hints` is null while the coach warms up."""
    view = _advised_view(room, seat)
    if not view.legal_moves:
        raise Refusal(409, say("coach.error.not-your-move"))
    found = await server.background.run(hints, view) if server.bots.ready(room.game, LEVEL) else None
    return {"version": room.version, "hints": found and [each.to_dict() for each in found]}


@router.get("/odds")
async def overlay(server: Services, room: CurrentRoom, seat: OwnSeat) -> dict[str, Any]:
    """Odds by lane, by row or for the deck, as the caller can reckon them. `odds` is null while the coach warms up."""
    view = _advised_view(room, seat)
    if needs_a_bot(view) and not server.bots.ready(room.game, LEVEL):
        return {"version": room.version, "legend": say("coach.error.warming-up").to_dict(), "odds": None}
    legend, chances = await server.background.run(odds, view)
    shown = {place: {"chance": chance, "percent": percent(chance)} for place, chance in chances.items()}
    return {"version": room.version, "legend": legend.to_dict(), "odds": shown}


@router.get("/review", response_class=StreamingResponse, responses={200: {"content": {_EVENT_STREAM: {}}}})
async def review(request: Request, caller: Visitor, game: int | None = None) -> StreamingResponse:
    """A finished game's review, as server-sent events. Closing the connection cancels it."""
    server, room, address = caller.server, caller.room, address_of(request.scope)
    finished = room.finished_game(game)
    desk: reviews.Desk | None = None if server.settings.private else request.app.state.reviews
    if desk:
        desk.check(address, finished)

    async def events() -> AsyncIterator[bytes]:
        index = room.started().games.index(finished)
        try:
            with desk.place(address, finished) if desk else nullcontext(math.inf) as deadline:
                yield reviews.event("start", room=states.summary(room), game_index=index, total=len(finished.history))
                async for each in reviews.review_events(server, finished, deadline):
                    yield each
        except InputError as error:
            yield reviews.failure(error)

    return StreamingResponse(events(), media_type=_EVENT_STREAM, headers={"X-Accel-Buffering": "no"})


@router.post("/retries")
async def retry(request: Request, server: Services, room: CurrentRoom, body: Retry) -> Opened:
    """Makes a room in which the caller has one move of a finished game to make again, against bots."""
    finished, address = room.finished_game(body.game), address_of(request.scope)
    server.rates.imports.use(address)
    again = await server.background.run(_retry_room, server, room, finished, body)
    server.admit_room(address)
    keys = lobby.issue_keys(again, [seat for seat, chair in enumerate(again.chairs) if chair.is_human])
    return Opened.of(await server.registry.add(again), keys)


def _advised_view(room: Room, seat: int) -> View:
    if not room.hints_allowed:
        raise Refusal(403, say("coach.error.hints-off"))
    return room.started().game.view(seat)


def _retry_room(server: Server, room: Room, game: Game, wish: Retry) -> Room:
    table = retry_table(game, [Seat(chair.name) for chair in room.chairs], wish.move, wish.bot)
    return lobby.imported_room(table, server.bots.names, local=server.settings.private)
