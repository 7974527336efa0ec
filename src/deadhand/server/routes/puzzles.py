"""Puzzles. The browser keeps the progress."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import APIRouter, Depends
from pydantic import Field

from deadhand.coach.puzzles.answers import list_puzzles
from deadhand.rooms.answers.learning import attempt_puzzle
from deadhand.rooms.states import Data
from deadhand.server.routes.declaring import add_route
from deadhand.server.routes.lessons import not_found_is_404

_TRY: dict[str, Any] = {
    "answers": Annotated[Sequence[str], Field(max_length=40, description="The right answers so far")],
    "reveal": Field(description="Whether to be told a right answer"),
}

router = APIRouter(prefix="/api/puzzles", dependencies=[Depends(not_found_is_404)])
router.get("", name="puzzles", tags=["puzzles"])(list_puzzles)
add_route(router, "puzzles", "POST /{id}", attempt_puzzle, Data, "Try", **_TRY)
