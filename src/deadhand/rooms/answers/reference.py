"""What a page needs before any game: the games and their options, the words, the rules, and QR codes."""

from importlib.metadata import version
from typing import Any

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from pydantic_core import to_json

from deadhand.core.message import say
from deadhand.core.record_reader import MAX_RECORD
from deadhand.core.ruleset import Ruleset
from deadhand.core.usertext import MAX_NAME, excerpt
from deadhand.games import GAMES
from deadhand.games.rulebook import rulebook
from deadhand.rooms.answers.play import REACTIONS
from deadhand.rooms.errors import Refusal
from deadhand.rooms.tokens import digest
from deadhand.server.routes.access import Services
from deadhand.server.routes.shapes import Body
from deadhand.table.table import MAX_GAMES
from deadhand.text.languages import LANGUAGES
from deadhand.text.templates import templates

RELEASE = version("deadhand")

router = APIRouter(prefix="/api", tags=["reference"])


class QrText(Body):
    text: str = Field(min_length=1, max_length=300)


class QrImage(BaseModel):
    image: str


@router.get("/info")
async def info(server: Services) -> dict[str, Any]:
    """The games with their options and presets, the bots, and how this server is reached."""
    return {
        "release": RELEASE,
        "private": server.settings.private,
        "address": server.settings.address,
        "languages": LANGUAGES,
        "bots": server.bots.names,
        "reactions": REACTIONS,
        "limits": {"name": MAX_NAME, "record": MAX_RECORD, "match": MAX_GAMES},
        "games": {name: _describe(ruleset) for name, ruleset in GAMES.items()},
    }


@router.get("/catalogue/{language}", response_model=dict[str, str])
async def catalogue(request: Request, language: str) -> Response:
    """The template of every message, in `en`, `zh` or `ru`."""
    if language not in LANGUAGES:
        raise Refusal(404, say("input.unknown-language", name=excerpt(language), known=LANGUAGES))
    return _revalidated(request, templates(language))


@router.get("/rules/{game}", response_model=dict[str, Any])
async def rules(request: Request, game: str) -> Response:
    """The rule book, as messages and cards."""
    if game not in GAMES:
        raise Refusal(404, say("setup.unknown-game", name=excerpt(game), known=list(GAMES)))
    return _revalidated(request, rulebook(game))


@router.post("/qr")
async def qr_code(server: Services, body: QrText) -> QrImage:
    """A QR code as a data URI. The text is in the body because a link to a seat holds its token."""
    return QrImage(image=await server.background.run(_draw_qr, body.text))


def _draw_qr(text: str) -> str:
    image: str = segno.make_qr(text, error="m").svg_data_uri(scale=6, light="#fff")
    return image


def _describe(ruleset: Ruleset) -> dict[str, Any]:
    counts = ruleset.player_counts
    return {
        "players": list(counts),
        "choices": {n: {name: list(values) for name, values in ruleset.choices(n).items()} for n in counts},
        "defaults": {n: ruleset.settle(n, {}) for n in counts},
        "presets": ruleset.presets,
        "match_games": ruleset.match_games,
        "secret_hands": ruleset.secret_hands,
    }


def _revalidated(request: Request, data: object) -> Response:
    """An answer that a browser may keep until it changes."""
    body = to_json(data)
    headers = {"ETag": f'W/"{digest(body.decode())[:20]}"', "Cache-Control": "no-cache"}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type="application/json")
