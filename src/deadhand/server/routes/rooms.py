"""Where each answer of `deadhand.rooms` is found, and the bounds of its fields. The busiest is tried first."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse, StreamingResponse
from pydantic import AfterValidator, Field
from pydantic_core import from_json, to_json

from deadhand.rooms.answers import coaching, decks, finding, history, play, players, reference, seats
from deadhand.rooms.callers import Caller, Visitor
from deadhand.rooms.states import Data
from deadhand.rooms.tokens import digest, new_token, player_id
from deadhand.server.routes import shapes
from deadhand.server.routes.access import Services, calling, player_key, set_player_key
from deadhand.server.routes.declaring import add_route
from deadhand.server.routes.shapes import State
from deadhand.server.storage import grants
from deadhand.table.table import MAX_GAMES
from deadhand.text.languages import match_language

_MOVE = Field(max_length=200, examples=["play G7 3"])
_NEW_ROOM: dict[str, Any] = {
    "game": Field(examples=["lawn", "troublez"]),
    "seats": Field(max_length=100, examples=[["human", "medium"]]),
    "options": Field(examples=[{}]),
    "games": Field(ge=1, le=MAX_GAMES, description="The length of the match"),
    "clock": shapes.Clock | None,
}
_SITTER = {"name": Field(examples=["Ann"]), "seat": Field(examples=[None])}
_KIND = Field(examples=["human", "medium"])
_OPTIONS = Annotated[Annotated[str, AfterValidator(from_json)] | None, Query(description="A JSON object")]
_RETRY = {
    "move": Field(description="The move to make again, counted from 1"),
    "game": Field(description="A finished game of the match, counted from 0"),
}
_RECORD_BODY = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}
_STREAM: dict[int | str, Any] = {200: {"content": {"text/event-stream": {}}}}


def _download(request: Request, file: Data) -> Response:
    return PlainTextResponse(file["text"], headers={"Content-Disposition": f'attachment; filename="{file["name"]}"'})


def _revalidated(request: Request, data: object) -> Response:
    """An answer that a browser may keep until it changes."""
    body = to_json(data)
    headers = {"ETag": f'W/"{digest(body.decode())[:20]}"', "Cache-Control": "no-cache"}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type="application/json")


router = APIRouter(prefix="/api", responses=shapes.REFUSALS)
declare = partial(add_route, router)
declare("play", "POST /rooms/{id}/moves", play.make_move, State, "Move", move=_MOVE)
declare("play", "GET /rooms/{id}", play.get_state, State)
declare("play", "GET /rooms/{id}/events", play.get_events, shapes.Events)
declare("play", "POST /rooms/{id}/checks", play.check_move, shapes.Checked, "Check", move=_MOVE)
declare("play", "POST /rooms/{id}/resignation", play.resign, State)
declare("play", "POST /rooms/{id}/offers/{kind}", play.agree, State)
declare("play", "DELETE /rooms/{id}/offers", play.decline, State)
declare("play", "POST /rooms/{id}/reactions", play.react, None, "React")
declare("rooms", "POST /rooms", seats.make_room, shapes.Opened, "NewRoom", **_NEW_ROOM)
declare("rooms", "POST /rooms/{id}/seats", seats.take_seat, shapes.Key, "Sitter", **_SITTER)
declare("rooms", "PUT /rooms/{id}/seats/{seat}", seats.assign_seat, State, "Assignment", kind=_KIND)
declare("rooms", "POST /rooms/{id}/return", seats.take_back, State)
declare("rooms", "PATCH /rooms/{id}", seats.list_room, State, "Listing")
declare("rooms", "DELETE /rooms/{id}", seats.leave_room, None)
declare("rooms", "GET /rooms", finding.listed_rooms, shapes.Rooms)
declare("rooms", "GET /codes/{code}", finding.find_room, shapes.Found)
declare("rooms", "POST /my-rooms", finding.my_rooms, shapes.OwnRooms, "Claims", rooms=shapes.Claims)
declare("rooms", "GET /player/rooms", players.player_rooms, shapes.PlayerRooms, before=Query(allow_inf_nan=False))
declare("rooms", "GET /local-rooms", finding.local_rooms, shapes.Rooms)
declare("rooms", "POST /rooms/{id}/keys", finding.reopen_room, shapes.Opened)
declare("history", "GET /rooms/{id}/replay", history.replay, shapes.Replay, start=Query(ge=0, le=10**9))
declare("history", "GET /rooms/{id}/record", history.export_record, PlainTextResponse, respond=_download)
declare("coach", "GET /rooms/{id}/hint", coaching.hint, Data)
declare("coach", "GET /rooms/{id}/odds", coaching.overlay, Data)
declare("coach", "POST /rooms/{id}/retries", coaching.retry, shapes.Opened, "Retry", **_RETRY)
declare("reference", "POST /decks/{game}", decks.read_deck, Data, "DeckFile")
declare("reference", "GET /info", reference.info, Data)
declare("reference", "GET /catalogue/{language}", reference.catalogue, dict[str, str], respond=_revalidated)
declare("reference", "GET /rules/{game}", reference.rules, Data, respond=_revalidated, options=_OPTIONS)


@router.post("/player", tags=["rooms"], response_model=shapes.Player)
async def adopt(
    request: Request,
    response: Response,
    server: Services,
    caller: Annotated[Caller, calling(Caller)],
    body: shapes.OldKeys | None = None,
) -> Data:
    """Sets or renews the player's cookie, and gives the player the seats that these tokens open."""
    set_player_key(request, response, key := player_key(request) or new_token())
    claims = [claim.model_dump() for claim in body.rooms] if body else []
    adopted = await players.adopt(replace(caller, player=await server.store.players.of(key)), claims)
    return adopted | {"linked": bool(await server.store.run(grants.others, player_id(key)))}


@router.post("/imports", tags=["history"], response_model=shapes.Imported, openapi_extra=_RECORD_BODY)
async def import_record(
    request: Request, caller: Annotated[Caller, calling(Caller)], language: str = "", encoding: str | None = None
) -> Data:
    """Makes a room from a record, with a key for each person's seat. An unfinished game goes on."""
    asked = language or request.headers.get("accept-language", "").split(",")[0].split(";")[0]
    return await history.import_record(caller, await request.body(), match_language(asked) or "en", encoding)


@router.get("/rooms/{id}/review", tags=["coach"], response_class=StreamingResponse, responses=_STREAM)
async def review(server: Services, caller: Annotated[Visitor, calling(Visitor)], game: int | None = None) -> Response:
    """A finished game's review, as server-sent events. Closing the connection cancels it."""
    lines = await server.reviews.stream(caller.address, coaching.review(caller, game))
    return StreamingResponse(lines, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


@router.post("/qr", tags=["reference"])
async def qr_code(server: Services, body: shapes.QrText) -> shapes.QrImage:
    """A QR code as a data URI. The text is in the body because a link to a seat holds its token."""
    image = await server.background.run(lambda: segno.make_qr(body.text, error="m").svg_data_uri(scale=6, light="#fff"))
    return shapes.QrImage(image=image)
