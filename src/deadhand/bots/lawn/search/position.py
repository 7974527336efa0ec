"""A view made ready for the kernels, and the questions that the bots ask of it."""

import functools
import threading

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.lawn.evaluation.hands import read_hand
from deadhand.bots.lawn.evaluation.judge import rejudge
from deadhand.bots.lawn.evaluation.models import Kind, Models, shipped_models
from deadhand.bots.lawn.evaluation.scoring import score_lanes, score_moves
from deadhand.bots.lawn.evaluation.ties import levelled
from deadhand.bots.lawn.evaluation.workspace import BREADTH, new_workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.convert import MOVE_CODES, state_of
from deadhand.bots.lawn.kernel.deals import redeal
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
        """The networks' chance for each legal move. They know plays, choices of a deck, and returns."""
        if not len(self.moves):  # Kernels check no bounds.
            return np.empty(0, np.float32)
        pad = _scratch.work.pad
        pad.moves[: len(self.moves)] = self.moves
        score_moves(self.state, len(self.moves), self._model.network, pad)
        rejudge(self.state, len(self.moves), BREADTH, self._model, _scratch.work)
        return levelled(pad.chances[: len(self.moves)])

    def roll_out(self, player: int, moves: Ints, deals: int, horizon: int, slack: float = 0.0) -> tuple[Floats, int]:
        """The chances of `player` for each deal and move, and the work done. See `rollouts.roll_out`."""
        results = np.empty((deals, len(moves)), np.float32)
        if not len(moves):
            return results, 0
        odds, work = self._hand_odds, _scratch.work
        spent = roll_out(
            self.state, self.seat, player, moves, horizon, slack, odds, self._generator, self._model, work, results
        )
        return results, spent

    def lane_chances(self) -> Floats:
        """The seat's chance of each lane. A spectator gets those of seat 0."""
        state = self.state.copy()
        state[at.TO_ACT], state[at.STEP] = max(self.seat, 0), at.PLAYING
        chances = np.empty((_SPECTATOR_DEALS if self.seat == at.NOBODY else 1, at.LANES), np.float32)
        for row in chances:
            redeal(state, self.seat, self._generator)
            score_lanes(state, self._model.network, _scratch.work.pad, row)
        means: Floats = chances.mean(axis=0)
        return means

    @functools.cached_property
    def _hand_odds(self) -> Floats:
        """For each seat and troop: how many times likelier than chance it is that they hold it."""
        hints = np.zeros((at.SEATS, at.TROOP_COUNT), np.float32)
        for holder in range(self.view.players):
            if holder != self.seat:
                read_hand(self.state, self.seat, holder, self._model.hands, _scratch.work.signs, hints[holder])
        return np.exp(hints)
