"""The tutorials."""

from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, Depends
from pydantic import Field

from deadhand.coach.interface import NotFoundError
from deadhand.coach.lessons.answers import check_move, lesson_script, list_lessons
from deadhand.rooms.errors import Refusal
from deadhand.server.routes.shapes import Body


async def not_found_is_404() -> AsyncIterator[None]:
    try:
        yield
    except NotFoundError as error:
        raise Refusal(404, error.reason) from None


class LessonMove(Body):
    step: int = Field(ge=0)
    move: str = Field(max_length=200)


router = APIRouter(prefix="/api/lessons", tags=["lessons"], dependencies=[Depends(not_found_is_404)])
router.get("")(list_lessons)
router.get("/{game}/{lesson}")(lesson_script)


@router.post("/{game}/{lesson}/checks")
async def check_lesson_move(game: str, lesson: str, body: LessonMove) -> dict[str, Any]:
    """Why the rules would refuse a move at one step of a lesson; `refusal` is null if they allow it."""
    return check_move(game, lesson, body.step, body.move)
