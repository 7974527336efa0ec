"""What a browser may ask about the puzzles. Nothing is stored: each attempt carries its answers so far."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Any

from deadhand.coach.interface import NotFoundError, coach_of
from deadhand.coach.puzzles.attempt import Attempt
from deadhand.coach.puzzles.collection import daily, retired, shipped
from deadhand.core.errors import InputError
from deadhand.core.message import as_json, say
from deadhand.core.usertext import excerpt
from deadhand.games import insights


def list_puzzles(day: date | None = None) -> dict[str, Any]:
    """Each game's puzzles from easy to hard, the retired ones, and the id for `day` (by default, today in UTC)."""
    listed, earlier = (
        [{"id": each.id, "game": each.game, "kind": each.kind, "level": each.level} for each in puzzles]
        for puzzles in (shipped(), retired())
    )
    return {"puzzles": listed, "retired": earlier, "daily": daily(day or datetime.now(UTC).date()).id}


def try_puzzle(name: str, answers: Sequence[str], answer: str | None, reveal: bool) -> dict[str, Any]:
    """The puzzle with this id after the right `answers`, with what became of a new one, or with one revealed."""
    puzzle = next((each for each in shipped() + retired() if each.id == name), None)
    if puzzle is None:
        raise NotFoundError(say("puzzle.error.no-such-puzzle", id=excerpt(name)))
    attempt, outcome = Attempt(puzzle), dict[str, Any](feedback=None, refusal=None, revealed=None)
    for earlier in answers:
        if not (feedback := attempt.answer(earlier)).right:
            raise InputError(feedback.comment)
    try:
        outcome["feedback"] = None if answer is None else attempt.answer(answer)._asdict()
    except InputError as error:
        outcome["refusal"] = error.reason.args.get("why", error.reason)
    if reveal and not attempt.solved and (right := attempt.right_answer()):
        label = attempt.choices.get(right) or coach_of(puzzle.game).label(right)
        outcome["revealed"] = {"answer": right, "label": label}
    view = attempt.view
    shown = {
        "view": view.to_dict(),
        "insights": insights(view) if attempt.solved else attempt.kind.without_answer(insights(view)),
        "position": view.to_text(),
        "solved": attempt.solved,
        "task": attempt.kind.task(puzzle),
        "about": puzzle.about,
        "choices": [{"answer": choice, "label": label} for choice, label in attempt.choices.items()],
        "deck": attempt.kind.deck(view),
    }
    return dict(as_json(outcome | shown))
