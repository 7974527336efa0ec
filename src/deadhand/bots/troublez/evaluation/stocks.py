"""A rule of thumb for what a stock is worth, as tables that one addition and one look-up can query.

A stock's code has three bits for the size of each pile, so adding a row to a stock is adding their codes.
"""

import numpy as np
from numpy.typing import NDArray

from deadhand.bots.troublez.kernel.layout import PILE_COUNT
from deadhand.bots.troublez.kernel.rules import HORDE_POINTS

PILE_BITS = 3
PROMISE_UNIT = 16
"""`PROMISE` counts in sixteenths of a point, to fit a byte."""

_CARDS_AHEAD = 3


def _tables() -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    side = 1 << PILE_BITS
    piles = np.indices((side + _CARDS_AHEAD,) * PILE_COUNT, np.int8)
    bonus = np.zeros(piles.shape[1:], np.float32)
    for runs in range(4):
        points = (HORDE_POINTS - 5) * runs + (HORDE_POINTS - 4) * ((piles - runs) >> 2).sum(axis=0)
        bonus = np.maximum(bonus, np.where(piles.min(axis=0) >= runs, points, 0), dtype=np.float32)
    later = bonus
    for _ in range(_CARDS_AHEAD):
        later = np.mean([np.roll(later, -1, pile) for pile in range(PILE_COUNT)], axis=0)
    coded = (slice(side),) * PILE_COUNT
    return bonus[coded].ravel().astype(np.uint8), np.rint(PROMISE_UNIT * (later - bonus)[coded]).ravel().astype(
        np.uint8
    )


BONUS, PROMISE = _tables()
"""By code: the points that forming the best hordes adds, and how much three more random zombies add to that."""
