"""Lawn's `master`: rollouts of the network's best moves on likely deals, and an exact search at the end."""

import numpy as np

from deadhand.bots.allowance import Allowance
from deadhand.bots.arrays import Floats
from deadhand.bots.lawn.hard import Hard
from deadhand.bots.lawn.search.decision import Search
from deadhand.bots.lawn.search.endgame import Solver, is_solvable
from deadhand.bots.lawn.search.position import Position
from deadhand.games.lawn.view import LawnView

_LEVEL_DEALS = 12
"""How many deals `weigh` plays out even when the choice is clear, to tell how good the position is."""
_SOLVER_BATCH = 2000
_SOLVER_SPEED = 8
"""The exact search visits this many positions in the time that the network takes for one, and is charged so."""
_SOLVER_SHARE = 0.8


class Master(Hard):
    """Its budget counts the positions that the network evaluates. A clear choice uses few of them."""

    default_budget = 20_000
    errors: dict[str, float] | None = None
    """Of the last decision weighed by rollouts or solved: the standard error of each move's distance from the best."""

    def _weigh_decision(self, view: LawnView, thorough: bool) -> Floats:
        allowance, position = self._allowance(), self._position(view)
        prior = position.scores()
        wins_now, self.errors = prior.max() == 1, None
        if wins_now and not thorough:
            return prior
        if is_solvable(position.state) and (exact := _solve(position, prior, allowance, thorough)) is not None:
            self.errors = dict.fromkeys(view.legal_moves, 1e-3)  # The network's share, which only breaks ties.
            return exact
        if wins_now:
            return prior
        search = Search(position, prior, allowance)
        chances = search.run(_LEVEL_DEALS if thorough else 0)
        self.errors = dict(zip(view.legal_moves, search.errors(), strict=True)) if thorough else None
        return chances


def _solve(position: Position, prior: Floats, allowance: Allowance, thorough: bool) -> Floats | None:
    """The moves' exact results, or None if they were not found in time.

    The network breaks ties, so that a won game is finished briskly and a lost one gives the rival room to err. Once
    a win is found, moves that there is no time or need to prove keep the network's chance.
    """
    solver, chances, won = Solver(position.state), prior.copy(), False
    for index in np.argsort(-prior, kind="stable"):
        result = _result(solver, int(position.moves[index]), allowance)
        if result is None:
            break
        chances[index] = 1e-3 * prior[index] + (1 - 1e-3) * result
        won |= result == 1
        if won and not thorough:
            break
    else:
        return chances
    return np.where(prior < prior[index], np.minimum(chances, 1 - 1e-3), chances) if won else None


def _result(solver: Solver, move: int, allowance: Allowance) -> float | None:
    for goal in (1.0, 0.5):
        solver.begin(move, goal)
        secured = None
        while secured is None:
            if allowance.used() >= _SOLVER_SHARE:
                return None
            secured, spent = solver.go_on(_SOLVER_BATCH)
            allowance.spend(spent // _SOLVER_SPEED + 1)
        if secured:
            return goal
    return 0.0
