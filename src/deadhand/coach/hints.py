"""Hints: the best few moves, each with its chance of winning and its reasons."""

from typing import Any, NamedTuple

from deadhand.coach.chances import Appraisal, appraise, percent
from deadhand.coach.interface import coach_of
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import Message, as_json, say


class Hint(NamedTuple):
    move: str
    label: Message
    chance: float
    reasons: tuple[Message, ...]

    def to_dict(self) -> dict[str, Any]:
        return dict(as_json(self._asdict()), percent=percent(self.chance))


def hints(view: View, count: int = 3) -> list[Hint]:
    """The best moves for the seat to act. Of several that come to the same thing, only the best is given."""
    if not view.legal_moves:
        raise InputError(say("coach.error.not-your-move"))
    appraisal = appraise(view)
    ideas: dict[object, str] = {}
    for move in appraisal.chances:
        ideas.setdefault(coach_of(view.game).idea(view, move), move)
    return [explain(view, move, appraisal) for move in list(ideas.values())[:count]]


def explain(view: View, move: str, appraisal: Appraisal) -> Hint:
    certainty = (say(f"coach.{view.game}.wins"),) if move in appraisal.sure else ()
    coach = coach_of(view.game)
    return Hint(move, coach.label(move), appraisal.chances[move], (*certainty, *coach.reasons(view, move)))
