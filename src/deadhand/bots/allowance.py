"""How much more a search may do."""

import math
import time

_SAFETY = 0.92
"""The part of the time that goes to searching. The rest is for the last batch to overrun, and for the answer."""


class Allowance:
    """A cap on seconds, on positions evaluated, or on both. Without a cap on seconds it never reads the clock."""

    def __init__(self, seconds: float | None, positions: int | None) -> None:
        self._seconds, self._positions = seconds, positions or math.inf
        self._started = time.perf_counter() if seconds else 0.0
        self._spent = 0

    def spend(self, positions: int) -> None:
        """Count some work."""
        self._spent += positions

    def used(self) -> float:
        """The part that is gone, by the tighter cap."""
        of_time = (time.perf_counter() - self._started) / (_SAFETY * self._seconds) if self._seconds else 0.0
        return max(of_time, self._spent / self._positions)

    def size(self, positions_a_second: float) -> float:
        """About how many positions there are in all."""
        return min(self._positions, (self._seconds or math.inf) * positions_a_second)
