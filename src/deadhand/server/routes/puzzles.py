"""Puzzles. The browser keeps the progress."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from deadhand.coach.puzzles.answers import list_puzzles
from deadhand.core.position import MAX_POSITION
from deadhand.rooms.answers.learning import attempt_mistake, attempt_puzzle
from deadhand.rooms.states import Data
from deadhand.server.routes.declaring import add_route

_TRY: dict[str, Any] = {
    "answers": Annotated[Sequence[str], Field(max_length=40, description="The right answers so far")],
    "reveal": Field(description="Whether to be told a right answer"),
}
_MISTAKE: dict[str, Any] = {
    "position": Field(max_length=MAX_POSITION, description="A position's text"),
    "played": Field(max_length=200, description="The move that was made there"),
    "reveal": _TRY["reveal"],
}

router = APIRouter(prefix="/api/puzzles")
router.get("", name="puzzles", tags=["puzzles"])(list_puzzles)
add_route(router, "puzzles", "POST /mistakes/attempts", attempt_mistake, Data, "MistakeTry", **_MISTAKE)
add_route(router, "puzzles", "POST /{id}", attempt_puzzle, Data, "Try", **_TRY)
