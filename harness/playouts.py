"""Whole games of random moves in each kernel, under the default options, listing the legal moves at every step.

Each function plays some games from a seed without the GIL, and returns the number of moves made.
"""

import numpy as np

from deadhand.bots.jit import copy, inline, lean
from deadhand.bots.lawn.kernel import convert as lawn_convert
from deadhand.bots.lawn.kernel import deals as lawn_deals
from deadhand.bots.lawn.kernel import layout as lawn_at
from deadhand.bots.lawn.kernel import legal as lawn_legal
from deadhand.bots.lawn.kernel import moves as lawn_moves
from deadhand.bots.lawn.kernel import rules as lawn_rules
from deadhand.bots.randomness import below
from deadhand.bots.troublez.kernel import convert, layout, legal, rules
from deadhand.bots.troublez.kernel.moves import MOST_MOVES
from deadhand.games import settle_options

# The loop is so tight that passing the arrays to each call would count, so Lawn's two kernels are merged into it.
_lawn_legal_moves, _lawn_play = inline(lawn_legal.legal_moves.py_func), inline(lawn_rules.play.py_func)


def lawn_playouts(games, seed):
    state = lawn_convert.opening_of(2, settle_options("lawn", 2, None))
    return _lawn(games, state, np.zeros(lawn_moves.MOST_MOVES, np.int64), _generator(seed))


def troublez_playouts(games, seed):
    opening = convert.opening_of(2, settle_options("troublez", 2, None))
    return _troublez(games, opening, opening.copy(), np.empty(MOST_MOVES, np.int16), _generator(seed))


def _generator(seed):
    return np.full(16, seed, np.int64)  # Only the first word is used: the rest keep other threads off its cache line.


@lean
def _lawn(games, state, moves, generator):
    made = 0
    for _ in range(games):
        lawn_deals.start(state, 0, generator)
        while state[lawn_at.STEP] != lawn_at.OVER:
            _lawn_play(state, moves[below(generator, _lawn_legal_moves(state, moves))])
            made += 1
    return made


@lean
def _troublez(games, opening, state, moves, generator):
    made = 0
    for _ in range(games):
        copy(opening, state)
        while state[layout.STEP] != layout.OVER:
            rules.play(state, moves[below(generator, legal.legal_moves(state, moves))], generator)
            made += 1
    return made
