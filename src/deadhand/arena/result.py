"""What comes of one game."""

from dataclasses import dataclass
from typing import Literal

Cause = Literal["raised", "hung", "illegal", "crashed"]


@dataclass(frozen=True)
class Forfeit:
    """`detail` is the exception, the time limit, the move or the exit status."""

    cause: Cause
    detail: str


class ForfeitError(Exception):
    """A bot has lost this game by its own fault."""

    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(cause, detail)
        self.forfeit = Forfeit(cause, detail)


@dataclass
class SeatResult:  # No field has a default, so that a results file which lacks one is refused.
    """How one seat did. `entrant` counts from 0 in the contest's order, and `win` is its share of the win."""

    entrant: int
    win: float
    score: int
    moves: int
    seconds: float
    slowest: float
    forfeit: Forfeit | None


@dataclass(frozen=True)
class Result:
    number: int
    seats: list[SeatResult]
