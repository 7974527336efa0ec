"""Puzzles. Nothing is stored: each attempt carries its answers so far, and the browser keeps the progress."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Annotated, Any

from fastapi import APIRouter, Path
from pydantic import Field

from deadhand.coach.puzzles.attempt import Attempt
from deadhand.coach.puzzles.collection import daily, shipped
from deadhand.coach.puzzles.puzzle import SOLVER, Puzzle
from deadhand.coach.reasons import label_of
from deadhand.core.errors import InputError
from deadhand.core.message import as_json, say
from deadhand.core.usertext import excerpt
from deadhand.games.lawn.view import LawnView
from deadhand.games.troublez.view import TroublezView
from deadhand.rooms import states
from deadhand.rooms.errors import Refusal
from deadhand.server.routes.access import Services
from deadhand.server.routes.shapes import Body

router = APIRouter(prefix="/api/puzzles", tags=["puzzles"])


class Try(Body):
    answers: list[str] = Field(default=[], max_length=40, description="The right answers so far")
    answer: str | None = Field(default=None, description="A new one to judge")
    reveal: bool = Field(default=False, description="Whether to be told a right answer")


@router.get("")
def puzzles(day: date | None = None) -> dict[str, Any]:
    """Each game's puzzles from easy to hard, and the id of the puzzle for `day` (by default, today in UTC)."""
    listed = [{"id": each.id, "game": each.game, "kind": each.kind, "level": each.level} for each in shipped()]
    return {"puzzles": listed, "daily": daily(day or datetime.now(UTC).date()).id}


@router.post("/{id}")
async def attempt_puzzle(server: Services, puzzle_id: Annotated[str, Path(alias="id")], body: Try) -> dict[str, Any]:
    """The puzzle after the answers. A new answer gets `feedback`, or a `refusal` if it is no legal move or choice."""
    puzzle = next((each for each in shipped() if each.id == puzzle_id), None)
    if puzzle is None:
        raise Refusal(404, say("puzzle.error.no-such-puzzle", id=excerpt(puzzle_id)))
    return await server.background.run(_judge, puzzle, body.answers, body.answer, body.reveal)


def _judge(puzzle: Puzzle, answers: Sequence[str], answer: str | None, reveal: bool) -> dict[str, Any]:
    attempt, outcome = Attempt(puzzle), {}
    for earlier in answers:
        if not (feedback := attempt.answer(earlier)).right:
            raise InputError(feedback.comment)
    try:
        outcome["feedback"] = None if answer is None else attempt.answer(answer)._asdict()
    except InputError as error:
        outcome["refusal"] = error.reason.args.get("why", error.reason)
    if reveal and not attempt.solved and (right := attempt.right_answer()):
        label = attempt.choices.get(right) or label_of(attempt.game.view(SOLVER), right)
        outcome["revealed"] = {"answer": right, "label": label}
    data: dict[str, Any] = as_json({"feedback": None, "refusal": None, "revealed": None, **outcome, **_shown(attempt)})
    return data


def _shown(attempt: Attempt) -> dict[str, Any]:
    view = attempt.game.view(SOLVER)
    picture = states.picture(view)
    if isinstance(view, LawnView) and attempt.choices and not attempt.solved:
        withheld: dict[str, Any] = {"proof": None, "can_become": []}  # They would give the answer away.
        picture["insights"]["lanes"] = [[side | withheld for side in lane] for lane in picture["insights"]["lanes"]]
    deck = view.deck if isinstance(view, TroublezView) and attempt.kind.shows_deck else {}
    return {
        **picture,
        "solved": attempt.solved,
        "task": attempt.kind.task(attempt.puzzle),
        "about": attempt.puzzle.about,
        "choices": [{"answer": choice, "label": label} for choice, label in attempt.choices.items()],
        "deck": list(Counter(deck).elements()),
    }
