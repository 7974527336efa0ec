"""The tutorials."""

from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter, Depends
from pydantic import Field

from deadhand.coach.interface import NotFoundError
from deadhand.coach.lessons.answers import lesson_script, list_lessons
from deadhand.rooms.answers.learning import check_lesson_move
from deadhand.rooms.errors import Refusal
from deadhand.rooms.states import Data
from deadhand.server.routes.declaring import add_route


async def not_found_is_404() -> AsyncIterator[None]:
    try:
        yield
    except NotFoundError as error:
        raise Refusal(404, error.reason) from None


_MOVE: dict[str, Any] = {"step": Field(ge=0), "move": Field(max_length=200)}

router = APIRouter(prefix="/api/lessons", dependencies=[Depends(not_found_is_404)])
router.get("", tags=["lessons"])(list_lessons)
router.get("/{game}/{lesson}", tags=["lessons"])(lesson_script)
add_route(router, "lessons", "POST /{game}/{lesson}/checks", check_lesson_move, Data, "LessonMove", **_MOVE)
