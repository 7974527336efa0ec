"""Hints: the best few moves, each with its chance of winning and its reasons."""

from typing import Any, NamedTuple

from deadhand.coach.chances import Appraisal, appraise, percent
from deadhand.coach.interface import coach_of
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import Message, as_json, say

_APART = 0.01
"""A move that is nearer than this to the best is mostly the same idea, and no use as a contrast."""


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


def explain(view: View, move: str, appraisal: Appraisal, against: str | None = None) -> Hint:
    """A move is set `against` another: by default the best, and the best against the first that is clearly worse."""
    coach, chances = coach_of(view.game), appraisal.chances
    best = next(iter(chances))
    runner_up = (other for other, chance in chances.items() if chances[best] - chance >= _APART)
    against = against or (best if move != best else next(runner_up, best))
    certainty = (say(f"coach.{view.game}.wins"),) if move in appraisal.sure else ()
    reasons = (*certainty, *coach.reasons(view, move), *coach.contrast(view, move, against))
    return Hint(move, coach.label(move), chances[move], reasons)
