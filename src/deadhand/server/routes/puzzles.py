"""Puzzles. The browser keeps the progress."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path
from pydantic import Field

from deadhand.coach.puzzles.answers import list_puzzles, try_puzzle
from deadhand.server.routes.access import Services
from deadhand.server.routes.lessons import not_found_is_404
from deadhand.server.routes.shapes import Body

router = APIRouter(prefix="/api/puzzles", tags=["puzzles"], dependencies=[Depends(not_found_is_404)])
router.get("", name="puzzles")(list_puzzles)


class Try(Body):
    answers: list[str] = Field(default=[], max_length=40, description="The right answers so far")
    answer: str | None = Field(default=None, description="A new one to judge")
    reveal: bool = Field(default=False, description="Whether to be told a right answer")


@router.post("/{id}")
async def attempt_puzzle(server: Services, puzzle_id: Annotated[str, Path(alias="id")], body: Try) -> dict[str, Any]:
    """The puzzle after the answers. A new answer gets `feedback`, or a `refusal` if it is no legal move or choice."""
    return await server.background.run(try_puzzle, puzzle_id, body.answers, body.answer, body.reveal)
