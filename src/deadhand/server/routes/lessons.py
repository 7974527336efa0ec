"""The tutorials. Nothing is stored: a lesson is a fixed script, and progress stays in the browser."""

from typing import Any

from fastapi import APIRouter
from pydantic import Field

from deadhand.coach.lessons import LESSONS
from deadhand.coach.lessons.script import Lesson
from deadhand.core.message import as_json, say
from deadhand.core.usertext import excerpt
from deadhand.rooms.errors import Refusal
from deadhand.server.routes.shapes import Body

router = APIRouter(prefix="/api/lessons", tags=["lessons"])


class LessonMove(Body):
    step: int = Field(ge=0)
    move: str = Field(max_length=200)


@router.get("")
async def list_lessons() -> dict[str, Any]:
    """Each game's lessons, in order."""
    return {
        game: [{"id": each.id, "title": as_json(each.title), "picture": each.picture} for each in lessons.values()]
        for game, lessons in LESSONS.items()
    }


@router.get("/{game}/{lesson}")
async def lesson_script(game: str, lesson: str) -> dict[str, Any]:
    """A lesson's steps, each with the teacher's words, the move that it wants and the positions that follow."""
    return _find(game, lesson).script()


@router.post("/{game}/{lesson}/checks")
async def check_lesson_move(game: str, lesson: str, body: LessonMove) -> dict[str, Any]:
    """Why the rules would refuse a move at one step of a lesson; `refusal` is null if they allow it."""
    found = _find(game, lesson)
    if body.step >= len(found.steps):
        raise Refusal(422, say("lesson.no-step", last=len(found.steps) - 1))
    return {"refusal": as_json(found.refusal(body.step, body.move))}


def _find(game: str, lesson: str) -> Lesson:
    found = LESSONS.get(game, {}).get(lesson)
    if found is None:
        raise Refusal(404, say("lesson.unknown", name=excerpt(f"{game}/{lesson}")))
    return found
