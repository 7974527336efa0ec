"""How much more a search may do."""

import math
import time

_SAFETY = 0.92
"""The part of the time that goes to searching. The rest is for the last batch to overrun, and for the answer."""


class Allowance:
    """A cap on seconds, on positions, or on both. Without a cap on seconds it never reads the clock."""

    def __init__(self, seconds: float | None, positions: int | None) -> None:
        self.seconds, self.positions = seconds, math.inf if positions is None else positions
        self._started = time.perf_counter() if seconds else 0.0
        self._spent = 0

    def spend(self, positions: int) -> None:
        """Count some work."""
        self._spent += positions

    def used(self) -> float:
        """The part that is gone, by the tighter cap."""
        return max(self.time_used(), self._spent / self.positions)

    def time_used(self) -> float:
        """The part of the time that is gone."""
        return (time.perf_counter() - self._started) / (_SAFETY * self.seconds) if self.seconds else 0.0
