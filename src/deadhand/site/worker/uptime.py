"""The time by which players' clocks run."""

from collections.abc import Callable


class Uptime:
    """The seconds for which the site has been on show in this browser, so that nobody loses on time while away."""

    def __init__(self, steady: Callable[[], float]) -> None:
        self._steady, self._seconds = steady, 0.0
        self._since: float | None = None

    def __call__(self) -> float:
        return self._seconds + (0.0 if self._since is None else self._steady() - self._since)

    def set(self, *, running: bool, at_least: float = 0.0) -> None:
        """Another tab, or an earlier visit, may have counted further."""
        self._seconds, self._since = max(self(), at_least), self._steady() if running else None
