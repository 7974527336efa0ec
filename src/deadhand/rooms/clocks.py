"""Players' clocks. Every `now` here is server uptime, which stands still while no server runs."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class TimeControl:
    seconds: int
    increment: int = 0
    per_turn: bool = False


@dataclass(frozen=True)
class Clocks:
    """`left` holds each seat's seconds as they were at `since`, when the clock of `running` was started."""

    left: tuple[float, ...]
    running: int | None = None
    since: float = 0.0

    @property
    def deadline(self) -> float | None:
        return None if self.running is None else self.since + self.left[self.running]

    def read(self, now: float) -> list[float]:
        spent = max(now - self.since, 0.0)
        return [max(left - spent, 0.0) if seat == self.running else left for seat, left in enumerate(self.left)]

    def pass_to(self, seat: int | None, control: TimeControl, now: float, *, has_moved: bool = True) -> Self:
        """End the running turn, which may have had several moves, and start that of `seat`. Only moving earns time."""
        if seat == self.running:
            return self
        left = self.read(now)
        if has_moved and self.running is not None and left[self.running] > 0:
            left[self.running] = control.seconds if control.per_turn else left[self.running] + control.increment
        return replace(self, left=tuple(left), running=seat, since=now)
