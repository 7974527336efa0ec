"""What `hard` and `master` share: the shipped network, and the answers that a search gives about a view."""

import functools
import math
import time
from abc import abstractmethod

from deadhand.bots.base import Weigher
from deadhand.bots.troublez.evaluation.network import load_weights
from deadhand.bots.troublez.kernel.convert import MOVE_NAMES, state_of
from deadhand.bots.troublez.kernel.layout import Floats, State
from deadhand.bots.troublez.search.decision import Search
from deadhand.core.view import View
from deadhand.games.troublez.positions import position
from deadhand.games.troublez.view import TroublezView


@functools.cache
def _ready_weights() -> Floats:
    """The shipped weights, once every kernel that a move needs is compiled."""
    weights = load_weights()
    view = position(["[R1] G2"], ["R3", "B4"]).view(0)
    assert isinstance(view, TroublezView)
    for every_move in (False, True):
        Search(state_of(view), weights, 50, every_move=every_move).deepen()
    return weights


class LearnedBot(Weigher):
    """A bot that judges by the network. It uses no randomness: one view and one budget give one answer."""

    def __init__(self, seed: int | None = None, think: float | None = None, budget: int | None = None) -> None:
        super().__init__(seed, think, budget)
        self._weights = _ready_weights()

    @abstractmethod
    def _budget_for(self, state: State) -> int:
        """How many positions to visit. With 0, it looks one move ahead."""

    def choose(self, view: View) -> str:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return MOVE_NAMES[self._search(view, every_move=False).best_move()]

    def weigh(self, view: View) -> dict[str, float]:
        if not view.legal_moves:
            return {}
        chances = self._search(view, every_move=True).move_chances()
        return {MOVE_NAMES[move]: chance for move, chance in chances.items()}

    def chances(self, view: View) -> list[float]:
        """Each seat's chance of winning, from anyone's view at any moment. A shared win is split."""
        if view.is_over:
            return [(seat in view.winners) / len(view.winners) for seat in range(view.players)]
        return self._search(view, every_move=True).seat_chances()

    def _search(self, view: View, *, every_move: bool) -> Search:
        assert isinstance(view, TroublezView)
        deadline = time.perf_counter() + 0.9 * self.think if self.think else math.inf
        state = state_of(view)
        search = Search(state, self._weights, self._budget_for(state), every_move=every_move)
        search.deepen(deadline)
        return search
