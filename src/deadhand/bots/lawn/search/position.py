"""A view made ready for the kernels, and the questions that the bots ask of it."""

import functools
import threading

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.lawn.evaluation.models import Kind, Models, shipped_models
from deadhand.bots.lawn.evaluation.scoring import score_lanes, score_moves
from deadhand.bots.lawn.evaluation.workspace import new_workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.convert import MOVE_CODES, state_of
from deadhand.bots.lawn.kernel.deals import redeal
from deadhand.bots.lawn.search.hands import SIGNS, guess_hands
from deadhand.bots.lawn.search.rollouts import roll_out
from deadhand.games.lawn.view import LawnView

_SPECTATOR_DEALS = 16


class _Scratch(threading.local):
    """Each thread's scratch memory, which all its bots share."""

    def __init__(self) -> None:
        self.work = new_workspace()


_scratch = _Scratch()


class Position:
    """What one seat knows. `seed` decides the deals that are sampled."""

    def __init__(self, view: LawnView, seed: int, models: Models | None = None) -> None:
        self.view = view
        self.state = state_of(view)
        self.seat = at.NOBODY if view.seat is None else view.seat
        self.moves = np.array([MOVE_CODES[move] for move in view.legal_moves], np.int64)
        self._model = (models or shipped_models())[Kind(view.players, view.options["specials"])]
        self._generator = np.array([seed], np.int64)

    def scores(self) -> Floats:
        """The network's chance for each legal move. It knows plays, choices of a deck, and returns."""
        work = _scratch.work
        work.moves[: len(self.moves)] = self.moves
        score_moves(self.state, len(self.moves), self._model.network, work)
        return work.chances[: len(self.moves)].copy()

    def roll_out(self, judge: int, moves: Ints, deals: int, horizon: int) -> tuple[Floats, int]:
        """The chances of `judge` for each deal and move, and the work done. See `rollouts.roll_out`."""
        results = np.empty((deals, len(moves)), np.float32)
        odds, network = self._hand_odds, self._model.network
        spent = roll_out(
            self.state, self.seat, judge, moves, horizon, odds, self._generator, network, _scratch.work, results
        )
        return results, spent

    def lane_chances(self) -> Floats:
        """The seat's chance of each lane. A spectator gets those of seat 0."""
        state = self.state.copy()
        state[at.TO_ACT], state[at.STEP] = max(self.seat, 0), at.PLAYING
        chances = np.empty((_SPECTATOR_DEALS if self.seat == at.NOBODY else 1, at.LANES), np.float32)
        for row in chances:
            redeal(state, self.seat, self._generator)
            score_lanes(state, self._model.network, _scratch.work, row)
        means: Floats = chances.mean(axis=0)
        return means

    @functools.cached_property
    def _hand_odds(self) -> Floats:
        odds = np.ones((at.SEATS, at.TROOP_COUNT), np.float32)
        guess_hands(self.state, self.seat, self._model.hands, np.empty(SIGNS, np.float32), odds)
        return odds
