"""Exact search, for two players once both decks are empty and each knows the other's hand."""

import numpy as np

from deadhand.bots.arrays import Ints
from deadhand.bots.jit import copy, inline, lean
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.legal import legal_moves
from deadhand.bots.lawn.kernel.moves import MOST_MOVES, MOVE_COUNT
from deadhand.bots.lawn.kernel.rules import play, win_share
from deadhand.bots.lawn.search.policy import play_routine

_UNKNOWN = -1
_DEEPEST = 64
"""More plies than the 24 cards that two hands can hold need, with a pass after each."""


def is_solvable(state: Ints) -> bool:
    """Whether nothing is hidden any more. A position that was set up may leave the rival's hand in doubt even so."""
    if state[at.PLAYERS] != 2 or state[at.DECK_SIZE] or state[at.DECK_SIZE + 1]:
        return False
    for unseen, held in ((at.UNSEEN, at.TROOPS_HELD), (at.HIDDEN_SPECIALS, at.SPECIALS_HELD)):
        if state[held + 1 - state[at.TO_ACT]] and state[unseen] & ~(state[held] | state[held + 1]):
            return False
    return True


class Solver:
    """Proves moves of one position, as far as it is given the time. Both sides eat every brain that they can."""

    def __init__(self, root: Ints) -> None:
        self._root = root
        self._states = np.empty((_DEEPEST, at.STATE_SIZE), np.int64)
        self._moves = np.empty((_DEEPEST, MOST_MOVES), np.int64)
        self._left = np.empty(_DEEPEST, np.int64)
        self._history = np.zeros((2, MOVE_COUNT), np.int64)
        self._depth = np.zeros(1, np.int64)
        self._goal = 1.0

    def begin(self, move: int, goal: float) -> None:
        """Ask whether a move secures at least this share of the win."""
        self._states[0], self._moves[0, 0], self._left[0], self._depth[0], self._goal = self._root, move, 1, 0, goal

    def go_on(self, limit: int) -> tuple[bool | None, int]:
        """Search at most `limit` more positions. Return the answer, if it is found, and how many were searched."""
        answer, spent = _prove(self._states, self._moves, self._left, self._history, self._depth, self._goal, limit)
        return None if answer == _UNKNOWN else bool(answer), spent


@inline
def _take_likeliest(moves: Ints, count: int, history: Ints) -> int:
    """Move to the end of the list, and return, the move that has decided the most positions so far."""
    best = 0
    for index in range(1, count):
        if history[moves[index]] > history[moves[best]]:
            best = index
    moves[best], moves[count - 1] = moves[count - 1], moves[best]
    return int(moves[count - 1])


@lean
def _prove(
    states: Ints, moves: Ints, left: Ints, history: Ints, saved_depth: Ints, goal: float, limit: int
) -> tuple[int, int]:
    """A depth-first search of the and-or tree, on a stack of its own so that it can be paused."""
    seat, depth = states[0, at.TO_ACT], saved_depth[0]
    for spent in range(1, limit + 1):
        child = states[depth + 1]
        copy(states[depth], child)
        play(child, _take_likeliest(moves[depth], left[depth], history[child[at.TO_ACT]]))
        play_routine(child)
        left[depth] -= 1
        if child[at.STEP] != at.OVER:
            depth += 1
            left[depth] = legal_moves(child, moves[depth])
            continue
        secured = win_share(child, seat) >= goal
        while depth >= 0:
            mover = states[depth, at.TO_ACT]
            if secured == (mover == seat):
                history[mover, moves[depth, left[depth]]] += 1 << max(12 - depth, 0)
            elif left[depth]:
                break
            depth -= 1
        if depth < 0:
            return int(secured), spent
    saved_depth[0] = depth
    return _UNKNOWN, limit
