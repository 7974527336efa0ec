"""Troublez's `hard`: the learned evaluation, one move ahead."""

import functools

from deadhand.bots.allowance import Allowance
from deadhand.bots.arrays import Floats
from deadhand.bots.base import Weigher
from deadhand.bots.troublez.evaluation.models import load_weights
from deadhand.bots.troublez.kernel.convert import MOVE_NAMES, state_of
from deadhand.bots.troublez.kernel.layout import State
from deadhand.bots.troublez.search.decision import Search, sees_the_end
from deadhand.bots.weights import WeightsFile, load_named
from deadhand.games.troublez.positions import position
from deadhand.games.troublez.view import TroublezView

FINISHING_BUDGET = 10_000


class Hard(Weigher):
    """It searches only when no unknown card is left, so as not to miss a win. It uses no randomness."""

    def __init__(
        self,
        seed: int | None = None,
        think: float | None = None,
        budget: int | None = None,
        weights: WeightsFile | None = None,
    ) -> None:
        """`weights` is a file from `deadhand train`, to use in place of the shipped one."""
        super().__init__(seed, think, budget)
        self._weights = _compile() if weights is None else load_named(load_weights, weights)
        _compile()

    def _decide(self, view: TroublezView) -> str:
        return MOVE_NAMES[self._search(view, every_move=False).best_move()]

    def _weigh(self, view: TroublezView) -> dict[str, float]:
        return {MOVE_NAMES[move]: chance for move, chance in self._search(view).move_chances().items()}

    def _chances(self, view: TroublezView) -> list[float]:
        return self._search(view).seat_chances()

    def _search(self, view: TroublezView, every_move: bool = True) -> Search:
        state = state_of(view)
        search = Search(state, self._weights, self._allowance_for(state), every_move=every_move)
        search.deepen()
        return search

    def _allowance_for(self, state: State) -> Allowance:
        return Allowance(self.think, FINISHING_BUDGET if sees_the_end(state) else 0)


@functools.cache
def _compile() -> Floats:
    """Call every kernel once, so that no move waits for the compiler. Return the shipped weights."""
    weights, view = load_weights(), position(["[R1] G2"], ["R3", "B4"]).view(0)
    assert isinstance(view, TroublezView)
    for every_move in (False, True):
        Search(state_of(view), weights, Allowance(None, 50), every_move=every_move).deepen()
    return weights
