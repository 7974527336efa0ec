"""Ranking every move of a position."""

import math
from dataclasses import dataclass
from typing import Any

from deadhand.coach.chances import Appraisal, appraise
from deadhand.coach.hints import explain
from deadhand.coach.interface import coach_of
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import Message, as_json, say
from deadhand.games import study_of

_BLUR = 0.01
"""For a search that knows no error of its own: in an even game and at the coach's budget, closer moves are equal."""


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """A legal move, as `analyse` ranks it."""

    move: str
    chance: float
    """Of winning after it, from 0 to 1. Only a proved win has more than 0.99."""
    loss: float
    """The chance that it gives up against the first."""
    rank: int
    """From 1. Moves that the search cannot tell apart share one."""
    same: tuple[str, ...]
    """The moves that are the same in effect, this one among them. They stand together, in this order."""
    reasons: tuple[Message, ...]

    def to_dict(self) -> dict[str, Any]:
        return dict(as_json(vars(self)))


def analyse(view: View, budget: int | None = None) -> list[Candidate]:
    """Every legal move of a view, the best first. One view and budget give one answer.

    `budget` is the search's work, in the unit of `make_bot`. The default is that of hints and reviews.
    """
    if not isinstance(view, View):
        raise InputError(say("analysis.error.not-a-view"))
    appraisal = appraise(view, budget)
    effects = study_of(view.game).effects(view)
    groups: dict[object, list[str]] = {}
    for move in appraisal.chances:
        groups.setdefault((effects[move], move in appraisal.sure), []).append(move)
    # The search spends most on the best of a group, so its chance stands for the others too.
    shared = {move: appraisal.chances[same[0]] for same in groups.values() for move in same}
    appraisal, best = appraisal._replace(chances=shared), max(shared.values(), default=0.0)
    depth = (budget or coach_of(view.game).budget) / coach_of(view.game).budget
    ranked: list[Candidate] = []
    rank, head = 0, None
    for place, same in enumerate(groups.values(), 1):
        chance = shared[same[0]]
        if head is None or shared[head] - chance > _blur(appraisal, head, same[0], depth):
            rank, head = place, same[0]
        facts: dict[str, Any] = {"chance": chance, "loss": round(best - chance, 4), "rank": rank, "same": (*same,)}
        ranked += [Candidate(move=move, reasons=explain(view, move, appraisal).reasons, **facts) for move in same]
    return ranked


def _blur(appraisal: Appraisal, head: str, move: str, depth: float) -> float:
    """How far below `head` a move may be and yet be as good: one standard error of the gap between them.

    The rule for a search without errors narrows in a lopsided game, and slowly with depth.
    """
    if head in appraisal.sure:
        return 0.0
    if errors := appraisal.errors:
        return math.hypot(errors[head], errors[move])
    chance = appraisal.chances[head]
    return _BLUR * 2 * math.sqrt(chance * (1 - chance)) * math.pow(depth, -0.2)
