"""The tutorials."""

from typing import Any

from fastapi import APIRouter
from pydantic import Field

from deadhand.coach.lessons.answers import lesson_script, list_lessons
from deadhand.rooms.answers.learning import check_lesson_move
from deadhand.rooms.states import Data
from deadhand.server.routes.declaring import add_route

_MOVE: dict[str, Any] = {"step": Field(ge=0), "move": Field(max_length=200)}

router = APIRouter(prefix="/api/lessons")
router.get("", tags=["lessons"])(list_lessons)
router.get("/{game}/{lesson}", tags=["lessons"])(lesson_script)
add_route(router, "lessons", "POST /{game}/{lesson}/checks", check_lesson_move, Data, "LessonMove", **_MOVE)
