"""How long to search a position: within an allowance, and no longer than the question needs."""

import numpy as np

from deadhand.bots.allowance import Allowance
from deadhand.bots.arrays import Floats
from deadhand.bots.troublez.evaluation.features import flips_left
from deadhand.bots.troublez.evaluation.network import OUTLOOK, point_worth, utility
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.layout import State
from deadhand.bots.troublez.kernel.legal import legal_moves
from deadhand.bots.troublez.search.policy import candidates
from deadhand.bots.troublez.search.tree import NODE, NODES, grow, plant, sprout

ENDGAME = 8
"""With this few flips left, the search goes on past the end of the turn."""

CLEAR = 10.0
"""A choice is made once its lead over the next best, in points, passes this over the cube root of the tree's size."""

DECIDED = 0.01
"""A game is decided for a seat whose chance is this close to 0 or 1."""

_MEMORY = 96 << 20
_FIRST_STRIDE = 100


def sees_the_end(state: State) -> bool:
    """Whether no unknown card is left to flip, so that search can be exact."""
    return flips_left(state) <= 1


class Search:
    """The analysis of a position in which a seat is to move. It starts as a look one move ahead.

    The allowance caps the positions that it visits, give or take the cards of one flip.
    """

    def __init__(self, state: State, weights: Floats, allowance: Allowance, *, every_move: bool) -> None:
        self._state, self._mover, self._every_move = state, int(state[at.TO_ACT]), every_move
        self._allowance = allowance
        self._budget = int(min(allowance.positions, _MEMORY // (NODE.itemsize + 4 * OUTLOOK + state.nbytes // 2)))
        self._tree = plant(state, weights, self._budget, flips_left(state) <= ENDGAME)
        count = (legal_moves if every_move else candidates)(state, self._tree.moves)
        self._moves: list[int] = self._tree.moves[:count].tolist()
        sprout(self._tree, count)

    @property
    def size(self) -> int:
        return int(self._tree.counts[NODES])

    def deepen(self) -> None:
        """Grow the tree until a limit, or until the choice is made unless every move matters."""
        threshold, stride, timed = 1.0, _FIRST_STRIDE, self._allowance.seconds
        started, first_size = self._allowance.time_used(), self.size
        while threshold and stride >= _FIRST_STRIDE and self.size < self._budget and not self._has_chosen():
            limit = min(self._budget, self.size + stride) if timed else self._budget
            threshold = grow(self._tree, threshold, limit) / 2
            if timed:
                # Each pass also walks the whole tree, so plan for only half of what the time left would buy.
                now = self._allowance.time_used()
                speed = max(self.size - first_size, _FIRST_STRIDE) / (now - started)
                stride = int(min(speed * (1 - now) / 2, 4 * self.size + _FIRST_STRIDE))

    def _has_chosen(self) -> bool:
        if self._every_move:
            return False
        if len(self._moves) == 1:
            return True
        if sees_the_end(self._state):
            return False
        outlook = self._tree.outlooks[0]
        if abs(outlook[self._mover] - 0.5) > 0.5 - DECIDED and self.size > self._budget // 10:
            return True
        second, best = sorted(self._utilities())[-2:]
        return bool((best - second) / point_worth(outlook, self._mover) > CLEAR / self.size ** (1 / 3))

    def _utilities(self) -> list[float]:
        return [utility(outlook, self._mover) for outlook in self._tree.outlooks[1 : 1 + len(self._moves)]]

    def best_move(self) -> int:
        return self._moves[int(np.argmax(self._utilities()))]

    def move_chances(self) -> dict[int, float]:
        """The mover's chance of winning after each move."""
        chances = self._tree.outlooks[1 : 1 + len(self._moves), self._mover].clip(0, 1)
        return dict(zip(self._moves, chances.tolist(), strict=True))

    def seat_chances(self) -> list[float]:
        chances: list[float] = self._tree.outlooks[0, : self._state[at.PLAYERS]].clip(0, 1).tolist()
        return chances
