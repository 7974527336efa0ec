"""Lawn's `hard`: the learned evaluation, one move ahead."""

import functools

import numpy as np

from deadhand.bots.arrays import Floats
from deadhand.bots.base import Weigher
from deadhand.bots.lawn.evaluation.models import load_models, shipped_models
from deadhand.bots.lawn.search.endgame import Solver
from deadhand.bots.lawn.search.policy import NO_MOVE
from deadhand.bots.lawn.search.position import Position
from deadhand.bots.weights import WeightsFile, load_named
from deadhand.games import new_game
from deadhand.games.lawn.view import LawnView

_DEALS = 24
"""How many deals are played on to the seat's next turn, where the network has nothing to say of the present step."""


class Hard(Weigher):
    """Plays the move that the networks like best, and eats every brain that it can."""

    def __init__(
        self,
        seed: int | None = None,
        think: float | None = None,
        budget: int | None = None,
        weights: WeightsFile | None = None,
    ) -> None:
        """`weights` is a file from `deadhand train`, to use in place of the shipped one."""
        super().__init__(seed, think, budget)
        self._models = shipped_models() if weights is None else load_named(load_models, weights)
        _compile()

    def _decide(self, view: LawnView) -> str:
        if _is_routine(view):
            return next(move for move in view.legal_moves if move != "done")
        return view.legal_moves[int(self._weigh_decision(view, thorough=False).argmax())]

    def _weigh(self, view: LawnView) -> dict[str, float]:
        chances = self._weigh_routine(view) if _is_routine(view) else self._weigh_decision(view, thorough=True)
        return dict(zip(view.legal_moves, chances.tolist(), strict=True))

    def _chances(self, view: LawnView) -> list[float]:
        position = self._position(view)
        chances = np.ones(view.players)
        for seat in range(view.players):
            if view.players > 2 or view.seat in (seat, None):
                chances[seat] = position.roll_out(seat, np.array([NO_MOVE], np.int64), _DEALS, 1)[0].mean() + 1e-9
        if view.seat is not None:  # Only the seat's own estimate has seen its hand. The others share what is left.
            own, chances[view.seat] = min(chances[view.seat], 1.0), 0
            chances *= (1 - own) / chances.sum()
            chances[view.seat] = own
        return [float(chance) for chance in chances / chances.sum()]

    def lane_chances(self, view: LawnView) -> list[float]:
        """The chance that the view's seat, or seat 0 for a spectator, gets each lane if the lane is played out."""
        return [float(chance) for chance in self._position(view).lane_chances()]

    def _position(self, view: LawnView) -> Position:
        return Position(view, self.rng.getrandbits(63), self._models)

    def _weigh_decision(self, view: LawnView, thorough: bool) -> Floats:
        """The chance of each legal move. Unless `thorough`, only the best one need be right."""
        return self._position(view).scores()

    def _weigh_routine(self, view: LawnView) -> Floats:
        """All claims lead to the same place, and declining one is never counted as better."""
        position = self._position(view)
        declines = np.array([move == "done" for move in view.legal_moves])
        moves = np.concatenate([position.moves[~declines][:1], position.moves[declines]])
        means = position.roll_out(position.seat, moves, _DEALS, 1)[0].mean(axis=0)
        chances: Floats = np.where(declines, means.min(), means[0])
        return chances


def _is_routine(view: LawnView) -> bool:
    """Whether the step is a claim, or a draw with one deck left."""
    return "done" in view.legal_moves or view.legal_moves in (("draw troop",), ("draw special",))


@functools.cache
def _compile() -> None:
    """Call every kernel once, so that no move waits for the compiler."""
    view = new_game("lawn", seed=0).view(0)
    assert isinstance(view, LawnView)
    position = Position(view, 0)
    position.scores()
    position.lane_chances()
    position.roll_out(0, position.moves[:1], 1, 1)
    Solver(position.state).go_on(0)
