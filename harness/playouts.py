"""Whole games of random moves, which the benchmark times."""

import numpy as np

from deadhand.bots.jit import jit, merged
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import start
from deadhand.bots.lawn.kernel.legal import legal_moves
from deadhand.bots.lawn.kernel.moves import MOST_MOVES
from deadhand.bots.lawn.kernel.rules import play
from deadhand.bots.randomness import below

_legal_moves, _play = merged(legal_moves), merged(play)


@jit
def random_playouts(games: int, seed: int) -> int:
    """Play standard games, specials included, listing the legal moves at every step. Return the moves made."""
    state, moves, generator = np.zeros(at.STATE_SIZE, np.int64), np.zeros(MOST_MOVES, np.int64), np.full(1, seed)
    state[at.PLAYERS], state[at.WITH_SPECIALS], state[at.DRAW_AFTER_PLANTERN] = 2, 1, 1
    made = 0
    for _ in range(games):
        start(state, 0, generator)
        while state[at.STEP] != at.OVER:
            _play(state, moves[below(generator, _legal_moves(state, moves))])
            made += 1
    return made
