"""Finished games: stepping through them, and records out and in."""

from collections.abc import Collection
from datetime import UTC, datetime
from itertools import islice
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel
from pydantic_core import to_json

from deadhand.core.game import Game
from deadhand.core.usertext import decode
from deadhand.rooms import lobby, states
from deadhand.rooms.room import Room
from deadhand.server.guard import IMPORTS
from deadhand.server.rates import address_of
from deadhand.server.routes.access import Services, Visitor
from deadhand.server.routes.shapes import Message, Opened, Summary
from deadhand.table.replay import load_table
from deadhand.table.table import positions

_PAGE = 200
_RECORD_BODY = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}

router = APIRouter(tags=["history"])


class Position(BaseModel):
    seat: int | None
    move: str | None
    events: list[Message]
    view: dict[str, Any]
    insights: dict[str, Any]


class Replay(BaseModel):
    room: Summary
    game_index: int
    total: int
    start: int
    positions: list[Position]


@router.get("/api/rooms/{id}/replay", response_model=Replay)
async def replay(
    caller: Visitor, game: int | None = None, seat: int | None = None, start: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> Response:
    """The positions of a finished game as a seat saw them: the deal, then one after each move."""
    room = caller.room
    finished = room.finished_game(game)
    answer = {
        "room": states.summary(room) | {"mine": [] if caller.seat is None else [caller.seat]},
        "game_index": room.started().games.index(finished),
        "total": len(finished.history) + 1,
        "start": start,
        "positions": await caller.server.background.run(_positions, finished, seat, start),
    }
    return Response(to_json(answer), media_type="application/json")


@router.get("/api/rooms/{id}/record", response_class=PlainTextResponse)
async def export_record(caller: Visitor) -> PlainTextResponse:
    """The record, once the whole match is over. It shows every hidden card and seed."""
    room = caller.room
    name = f"{room.game}-{datetime.fromtimestamp(room.created, UTC):%Y-%m-%d}-{room.code}.txt"
    return PlainTextResponse(room.record(), headers={"Content-Disposition": f'attachment; filename="{name}"'})


@router.post(IMPORTS, openapi_extra=_RECORD_BODY)
async def import_record(request: Request, server: Services) -> Opened:
    """Makes a room from a record, with a key for each person's seat. An unfinished game goes on."""
    address = address_of(request.scope)
    server.rates.imports.use(address)
    room = await server.background.run(_read_room, await request.body(), server.bots.names, server.settings.private)
    server.admit_room(address)
    keys = lobby.issue_keys(room, [seat for seat, chair in enumerate(room.chairs) if chair.is_human])
    return Opened.of(await server.registry.add(room), keys)


def _read_room(data: bytes, bots: Collection[str], local: bool) -> Room:
    return lobby.imported_room(load_table(decode(data)), bots, local=local)


def _positions(game: Game, seat: int | None, start: int) -> list[dict[str, Any]]:
    game.view(seat)  # Refuses a seat that the game does not have.
    page: list[dict[str, Any]] = []
    steps = enumerate(zip([(None, None), *game.history], positions(game), strict=True))
    told = 0
    for number, ((mover, move), position) in islice(steps, start + _PAGE):
        if number >= start - 1:
            events = position.events(seat)
            if number >= start:
                news = [event.to_dict() for event in events[told:]]
                page.append({"seat": mover, "move": move, "events": news, **states.picture(position.view(seat))})
            told = len(events)
    return page
