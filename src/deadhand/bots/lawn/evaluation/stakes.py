"""How much each lane matters: the chance that the game hangs on it, over the 512 ways that nine lanes can fall."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from deadhand.games.lawn.lane import LANES
from deadhand.games.lawn.victory import brains_to_win

_FLOOR = 0.01
"""Keeps the lanes apart in a game that looks settled."""
_TRUST = 0.7
"""The chances are rough, so the weights are drawn towards 1."""
_EATEN = (np.arange(2**LANES)[:, None] >> np.arange(LANES) & 1).astype(bool)


def stakes(chances: Sequence[float], players: int) -> list[float]:
    """A weight for each lane, given the chance of eating each. An average lane weighs 1."""
    odds = np.clip(chances, 1e-6, 1 - 1e-6)
    factors = np.where(_EATEN, odds, 1 - odds)
    swings = (factors.prod(axis=1) * _results(players)) @ (np.where(_EATEN, 1, -1) / factors) + _FLOOR
    weights: list[float] = ((swings / swings.mean()) ** _TRUST).tolist()
    return weights


@cache
def _results(players: int) -> NDArray[np.float64]:
    """The share of the win for each way. When both sides have enough, it is a race, in which a row is the faster."""

    def claim(eaten: NDArray[np.bool_], enough: int) -> NDArray[np.float64]:
        row = (eaten[:, :-2] & eaten[:, 1:-1] & eaten[:, 2:]).any(axis=1)
        return np.asarray(2.0 * row + (eaten.sum(axis=1) >= enough))

    mine = claim(_EATEN, brains_to_win(players))
    theirs = claim(~_EATEN, brains_to_win(2)) / (players - 1)
    return mine / (mine + theirs)
