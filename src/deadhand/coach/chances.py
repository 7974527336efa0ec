"""The chance of winning after each move, from the mover's view and nothing else."""

from contextlib import suppress
from typing import NamedTuple, TypeVar

from deadhand.bots.base import Weigher
from deadhand.bots.registry import bot_for
from deadhand.coach.search import Search, TooDeepError, Win, WinThisTurn
from deadhand.core.view import View
from deadhand.games.lawn.victory import winning_lanes
from deadhand.games.lawn.view import LawnView
from deadhand.games.troublez.view import TroublezView

LEVEL = "master"
"""The bot whose judgement the coach borrows."""

BUDGETS = {"lawn": 3_000, "troublez": 600}
"""Its work for one decision. This is well below its own, since it must weigh the bad moves too."""

MOST_LIKELY = 0.99
"""Only a win that is proved is given more than this."""

_PROOF_LIMIT = 1500

V = TypeVar("V", bound=View)


class Appraisal(NamedTuple):
    chances: dict[str, float]
    """Every legal move, best first."""
    sure: frozenset[str]
    """The moves that are proved to win."""


def appraise(view: View) -> Appraisal:
    """One view always gives one answer. Of the moves that are sure to win, those that do so at once come first."""
    sure = sorted(sure_wins(view), key=lambda move: not view_after(view, move).is_over)
    others = [move for move in view.legal_moves if move not in sure]
    weighed = _weigher(view.game).weigh(view) if others else {}
    estimates = {move: min(round(weighed[move], 4), MOST_LIKELY) for move in sorted(others, key=lambda m: -weighed[m])}
    return Appraisal(dict.fromkeys(sure, 1.0) | estimates, frozenset(sure))


def sure_wins(view: View) -> list[str]:
    """The moves that win this turn at Lawn, or by force once the last card of Troublez is flipped."""
    assert view.seat is not None
    if isinstance(view, LawnView) and _may_win_now(view, view.seat):
        goal: Win = WinThisTurn(view.seat)
    elif isinstance(view, TroublezView) and not view.passes_left:
        goal = Win(view.seat)
    else:
        return []
    with suppress(TooDeepError):
        return Search(goal, _PROOF_LIMIT).sure_moves([view.deal(0)])
    return []


def view_after(view: V, move: str) -> V:
    """What the mover will see after a move. A card that the move turns up is an arbitrary one."""
    game = view.deal(0)
    game.play(move)
    after = game.view(view.seat)
    assert isinstance(after, type(view))
    return after


def percent(chance: float) -> int:
    """In whole points, and 0 or 100 only when it is exactly so."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def _may_win_now(view: LawnView, seat: int) -> bool:
    """Whether the seat would win with every open lane in which it lacks at most one card."""
    hopeful = [
        lane._replace(owner=seat) if lane.owner is None and len(lane.sides[seat].cards) >= lane.need - 1 else lane
        for lane in view.lanes
    ]
    return bool(winning_lanes(hopeful, seat))


def _weigher(game: str) -> Weigher:
    """A fresh bot, so that no earlier question bears on its answer."""
    bot = bot_for(game, LEVEL, seed=0, budget=BUDGETS[game])
    assert isinstance(bot, Weigher)
    return bot
