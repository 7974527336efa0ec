"""Equal chances, such as those of two lanes that mirror each other.

Their sums are taken in different orders, so they differ in the last bits, and differently on each kind of processor.
Counting them as equal makes the first move the choice everywhere.
"""

import numpy as np

from deadhand.bots.arrays import Floats
from deadhand.bots.jit import inline

_ROUNDING = 2e-5
"""Chances are equal when their log odds are this close."""


@inline
def ceiling(chance: float) -> float:
    """The highest chance that equals this one. Nothing equals a certainty but itself."""
    return chance + _ROUNDING * chance * (1 - chance)


@inline
def best_index(chances: Floats, count: int) -> int:
    """The first of the highest chances."""
    best = 0
    for index in range(1, count):
        if chances[index] > chances[best]:
            best = index
    for index in range(best):
        if ceiling(chances[index]) >= chances[best]:
            return index
    return best


def levelled(chances: Floats) -> Floats:
    """Each chance, raised to the highest of those that equal it."""
    ranked, exact = np.sort(chances), chances.astype(float)
    raised: Floats = ranked[np.searchsorted(ranked, exact + _ROUNDING * exact * (1 - exact), side="right") - 1]
    return raised
