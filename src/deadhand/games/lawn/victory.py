"""Winning and scoring."""

from collections.abc import Sequence

from deadhand.games.lawn.lane import Lane

WINNING_SCORE = 5


def brains_to_win(players: int) -> int:
    return 5 if players == 2 else 4


def brains(lanes: Sequence[Lane], seat: int) -> list[int]:
    """The numbers of the lanes that `seat` has eaten."""
    return [number for number, lane in enumerate(lanes, 1) if lane.owner == seat]


def winning_lanes(lanes: Sequence[Lane], seat: int) -> list[int]:
    """The three neighbouring brains, or enough of any, with which `seat` has won. Empty if it has not."""
    eaten = brains(lanes, seat)
    for first in eaten:
        if first + 1 in eaten and first + 2 in eaten:
            return [first, first + 1, first + 2]
    return eaten if len(eaten) >= brains_to_win(len(lanes[0].sides)) else []
