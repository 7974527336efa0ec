"""The chance of winning after each move, from the mover's view and nothing else."""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar, cast

from deadhand.bots.base import Weigher
from deadhand.bots.registry import bot_for
from deadhand.coach.interface import coach_of
from deadhand.coach.metering import compiled_search
from deadhand.coach.search import Search, TooDeepError
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import say
from deadhand.core.options import whole_number
from deadhand.core.usertext import excerpt

LEVEL = "master"
"""The bot whose judgement the coach borrows."""

MOST_LIKELY = 0.99
"""Only a win that is proved is given more than this."""

MAX_BUDGET = 1_000_000_000
_PROOF_LIMIT = 1500

V = TypeVar("V", bound=View)


class Appraisal(NamedTuple):
    chances: dict[str, float]
    """Every legal move, best first."""
    sure: frozenset[str]
    """The moves that are proved to win."""
    errors: Mapping[str, float] | None = None
    """The standard error of each move's distance from the best, if the search knows its own."""


def appraise(view: View, budget: int | None = None) -> Appraisal:
    """One view and budget give one answer. Of the moves that are sure to win, those that do so at once come first."""
    budget = coach_of(view.game).budget if budget is None else checked_budget(budget)
    sure = sorted(sure_wins(view), key=lambda move: not view_after(view, move).is_over)
    others = [move for move in view.legal_moves if move not in sure]
    bot = bot_for(view.game, LEVEL, seed=0, budget=budget)  # Fresh, so that it remembers nothing.
    assert isinstance(bot, Weigher)
    with compiled_search():
        weighed = bot.weigh(view) if others else {}
    sharpness = coach_of(view.game).sharpness if view.players == 2 else 1.0
    estimates = {
        move: min(round(_sharpened(weighed[move], sharpness), 4), MOST_LIKELY)
        for move in sorted(others, key=lambda move: -weighed[move])
    }
    if errors := getattr(bot, "errors", None):
        errors = {move: sharpness * error for move, error in errors.items()}
    return Appraisal(dict.fromkeys(sure, 1.0) | estimates, frozenset(sure), errors)


def _sharpened(chance: float, sharpness: float) -> float:
    wins, losses = math.pow(max(chance, 0), sharpness), math.pow(max(1 - chance, 0), sharpness)
    return wins / (wins + losses)


def checked_budget(budget: int) -> int:
    if not 1 <= (whole_number(budget) or 0) <= MAX_BUDGET:
        raise InputError(say("analysis.error.bad-budget", value=excerpt(budget), limit=MAX_BUDGET))
    return int(budget)


def sure_wins(view: View) -> list[str]:
    """The moves that exact search proves to win."""
    if goal := coach_of(view.game).provable_win(view):
        with suppress(TooDeepError):
            return Search(goal, _PROOF_LIMIT).sure_moves([view.deal(0)])
    return []


def view_after(view: V, move: str) -> V:
    """What the mover will see after a move. A card that the move turns up is an arbitrary one."""
    game = view.deal(0)
    game.play(move)
    return cast(V, game.view(view.seat))


def percent(chance: float) -> int:
    """In whole points, and 0 or 100 only when it is exactly so."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)
