"""Whole games of random moves, to measure the kernel's speed."""

import numpy as np
from numpy.typing import NDArray

from deadhand.bots.jit import lean
from deadhand.bots.randomness import below
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.convert import opening_of
from deadhand.bots.troublez.kernel.layout import Moves, State
from deadhand.bots.troublez.kernel.rules import copy_state, legal_moves, play
from deadhand.games.troublez.options import settle_options


def random_playouts(games: int, seed: int) -> int:
    """Play two-player games with the usual options, without the GIL, and return the number of moves made."""
    start = opening_of(2, settle_options(2, {}))
    rng = np.full(16, seed, np.uint64)  # Only the first word is used: the rest keep other threads off its cache line.
    return _play_out(start, games, start.copy(), np.empty(at.MAX_LEGAL, np.int16), rng)


@lean
def _play_out(start: State, games: int, state: State, moves: Moves, rng: NDArray[np.uint64]) -> int:
    made = 0
    for _ in range(games):
        copy_state(start, state)
        while state[at.STEP] != at.OVER:
            count = legal_moves(state, moves)
            play(state, moves[below(rng, count)], rng)
            made += 1
    return made
