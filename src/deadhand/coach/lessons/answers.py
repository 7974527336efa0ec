"""What a browser may ask about the lessons. Nothing is stored: a lesson is a fixed script."""

from typing import Any

from deadhand.coach.interface import NotFoundError, coach_of, coached_games
from deadhand.coach.lessons.lesson import Lesson
from deadhand.core.errors import InputError, MoveError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt


def lessons_of(game: str) -> dict[str, Lesson]:
    return {lesson.id: lesson for lesson in coach_of(game).lessons} if game in coached_games() else {}


def list_lessons() -> dict[str, Any]:
    """Each game's lessons, in order."""
    return {
        game: [{"id": one.id, "title": one.title.to_dict(), "picture": one.picture} for one in coach_of(game).lessons]
        for game in coached_games()
    }


def lesson_script(game: str, lesson: str) -> dict[str, Any]:
    """A lesson's steps, each with the teacher's words, the move that it wants and the positions that follow."""
    return _find(game, lesson).script()


def check_move(game: str, lesson: str, step: int, move: str) -> dict[str, Any]:
    """What the rules have against a move at a step; None if it is legal, whether or not the lesson wants it."""
    found = _find(game, lesson)
    if not 0 <= step < len(found.steps):
        raise InputError(say("lesson.no-step", last=len(found.steps) - 1))
    try:
        found.before(step).check(move)
    except MoveError as error:
        return {"refusal": error.reason.to_dict()}
    return {"refusal": None}


def _find(game: str, lesson: str) -> Lesson:
    if found := lessons_of(game).get(lesson):
        return found
    raise NotFoundError(say("lesson.unknown", name=excerpt(f"{game}/{lesson}")))
