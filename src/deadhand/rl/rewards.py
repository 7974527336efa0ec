"""The reward at the end of a game: +1 for a sole winner, and a sum of zero over the seats."""

from collections.abc import Sequence
from typing import Any


def reward(share: Any, players: int) -> Any:
    """The reward for a share of the win, or for an array of shares."""
    return (share * players - 1) / (players - 1)


def rewards(winners: Sequence[int], players: int) -> list[float]:
    """Each seat's reward; all zero while there are no winners."""
    return [reward((seat in winners) / len(winners), players) if winners else 0.0 for seat in range(players)]
