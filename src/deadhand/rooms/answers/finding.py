"""Finding rooms: by code, among the listed ones, and among one's own."""

import time
from collections import defaultdict
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from deadhand.core.message import say
from deadhand.rooms import lobby, states, tokens
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Header
from deadhand.server.rates import address_of
from deadhand.server.routes.access import CurrentRoom, Services
from deadhand.server.routes.shapes import Body, Opened, Summary
from deadhand.server.storage import queries

_MOST_LISTED, _MOST_OWN = 50, 200
_LISTED_SECONDS = 86_400

router = APIRouter(prefix="/api", tags=["rooms"])


class Claim(Body):
    id: str
    token: str


class Claims(Body):
    rooms: list[Claim] = Field(max_length=_MOST_OWN)


class Rooms(BaseModel):
    rooms: list[Summary]


class OwnRooms(Rooms):
    gone: list[str]


class Found(BaseModel):
    id: str


@router.get("/rooms", response_model=Rooms)
async def listed_rooms(server: Services) -> dict[str, Any]:
    """The newest listed rooms that have a free seat."""
    found = await server.database.run(queries.listed, time.time() - _LISTED_SECONDS, _MOST_LISTED)
    return {"rooms": [states.summary(room) for room in found]}


@router.get("/codes/{code}")
async def find_room(request: Request, server: Services, code: str) -> Found:
    """The room that has a short code."""
    address, proper = address_of(request.scope), tokens.read_code(code)
    server.rates.wrong_codes.check(address)
    if proper and (room_id := await server.database.run(queries.find_code, proper)):
        return Found(id=room_id)
    server.rates.wrong_codes.use(address)
    raise Refusal(404, say("server.no-code"))


@router.post("/my-rooms", response_model=OwnRooms)
async def my_rooms(server: Services, body: Claims) -> dict[str, Any]:
    """How the rooms stand to which the caller holds tokens, newest first."""
    keys: dict[str, list[str]] = defaultdict(list)
    for claim in body.rooms:
        keys[claim.id].append(tokens.digest(claim.token))
    stored = await server.database.run(queries.headers, list(filter(tokens.is_id, keys)))
    held = {room.id: room for room in stored if any(map(room.knows, keys[room.id]))}
    rooms = [
        states.summary(room) | {"mine": room.seats_of(keys[room.id])}
        for room in sorted(held.values(), key=lambda room: -room.updated)
    ]
    return {"rooms": rooms, "gone": [room_id for room_id in keys if room_id not in held and room_id.isprintable()]}


@router.get("/local-rooms", response_model=Rooms)
async def local_rooms(server: Services) -> dict[str, Any]:
    """On a private server, its newest rooms, whatever the browser remembers."""
    if not server.settings.private:
        raise Refusal(403, say("server.not-private"))
    found = await server.database.run(queries.local, _MOST_OWN)
    return {"rooms": [states.summary(room) | {"mine": _taken(room)} for room in found]}


@router.post("/rooms/{id}/keys")
async def reopen_room(server: Services, room: CurrentRoom) -> Opened:
    """On a private server, new keys to every taken seat. The old ones go on working."""
    if not (server.settings.private and room.local):
        raise Refusal(403, say("server.not-private"))
    return Opened.of(*await server.registry.change(room.id, lambda draft: lobby.issue_keys(draft, _taken(draft))))


def _taken(room: Header) -> list[int]:
    return [seat for seat, chair in enumerate(room.chairs) if chair.keys]
