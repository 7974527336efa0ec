"""The reward at the end of a game: +1 for a sole winner, and a sum of zero over the seats."""

from collections.abc import Sequence
from typing import TypeVar

from deadhand.bots.arrays import Array

Share = TypeVar("Share", float, Array)


def reward(share: Share, players: int) -> Share:
    """The reward for a share of the win."""
    scaled: Share = (share * players - 1) / (players - 1)
    return scaled


def rewards(winners: Sequence[int], players: int) -> list[float]:
    """Each seat's reward; all zero while there are no winners."""
    return [reward((seat in winners) / len(winners), players) if winners else 0.0 for seat in range(players)]
