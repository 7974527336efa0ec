"""Sharing one process among its callers, so that whatever one of them asks, the others hardly notice."""

import asyncio
import math
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Executor
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from time import monotonic, thread_time
from typing import TypeVar

from deadhand.coach.metering import AROUND_SEARCH

T = TypeVar("T")

CALLER: ContextVar[str] = ContextVar("caller", default="")
"""The address whose request began this task. What the request sets going, such as a bot's reply, inherits it."""
NOBODY = "bots alone"
"""The caller of work for which no player waits."""

SHARE = 0.05
"""The part of the time for which one caller's jobs may hold the interpreter in company. It slows every move."""
_BURST = 2.0
"""Seconds of work that a caller who has been quiet may have at once."""
_COMPANY_SECONDS = 120
_FORGET_SECONDS = 60


class Company:
    """Knows whether anyone else has called lately. A caller who is alone is never held back."""

    def __init__(self) -> None:
        self._latest, self._latest_at, self._other_at = "", -math.inf, -math.inf

    def note(self, caller: str) -> None:
        if caller != self._latest:
            self._latest, self._other_at = caller, self._latest_at
        self._latest_at = monotonic()

    def surrounds(self, caller: str) -> bool:
        return (self._other_at if caller == self._latest else self._latest_at) > monotonic() - _COMPANY_SECONDS


class Pace:
    """Each caller earns `rate` a second, and can save up `burst`. In company, one who overspends must wait."""

    def __init__(self, company: Company, rate: float, burst: float) -> None:
        self._company, self._rate, self._credit = company, rate, burst / rate
        self._restored_at: dict[str, float] = {}
        self._forget_at = 0.0

    def wait(self, caller: str) -> float:
        """Seconds until the caller is out of debt."""
        wait = self._restored_at.get(caller, -math.inf) - self._credit - monotonic()
        return wait if wait > 0 and self._company.surrounds(caller) else 0.0

    def spend(self, caller: str, amount: float) -> None:
        now = monotonic()
        if now > self._forget_at:
            self._restored_at = {each: when for each, when in self._restored_at.items() if when > now}
            self._forget_at = now + _FORGET_SECONDS
        restored = max(self._restored_at.get(caller, now), now) + amount / self._rate
        self._restored_at[caller] = restored if self._company.surrounds(caller) else min(restored, now + self._credit)


class Meter:
    """How long a job has held the interpreter. Waiting for it on a busy server does not count, nor does a search."""

    def __init__(self) -> None:
        self.seconds = 0.0

    def run(self, work: Callable[[], T]) -> T:
        around = AROUND_SEARCH.set(lambda: self._counting(-1))
        try:
            with self._counting(1):
                return work()
        finally:
            AROUND_SEARCH.reset(around)

    @contextmanager
    def _counting(self, sign: int) -> Iterator[None]:
        began = thread_time()
        try:
            yield
        finally:
            self.seconds += sign * (thread_time() - began)


class Turns:
    """A few places, given to the callers in rotation, and to `NOBODY` last. It lives on the event loop.

    A caller holds at most `each` places, and in company leaves one free. If `is_paced`, it also keeps to its `SHARE`.
    """

    def __init__(self, company: Company, places: int, *, each: int = 1, is_paced: bool = True) -> None:
        self.jobs: Counter[str] = Counter()
        """For each caller, the jobs that run or wait."""
        self._company, self._places, self._each = company, places, each
        self._pace = Pace(company, SHARE, _BURST) if is_paced else None
        self._lines: dict[str, deque[asyncio.Future[None]]] = {}
        self._held: Counter[str] = Counter()
        self._alarm: asyncio.TimerHandle | None = None

    def part(self, caller: str) -> float:
        """How much of one place falls to each job of a caller who has some. Others' jobs count once for each caller."""
        rivals = len(self.jobs) - (caller != NOBODY and NOBODY in self.jobs)
        return min(min(self._places / rivals, self._most(caller)) / self.jobs[caller], 1.0)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        leave, began = await self._enter(CALLER.get()), monotonic()
        try:
            yield
        finally:
            leave(monotonic() - began)

    async def run(self, threads: Executor, prepare: Callable[[], Callable[[], T]]) -> T:
        """When the turn comes, run what `prepare` gives. A job cannot be stopped, so it keeps its place to its end."""
        leave, meter = await self._enter(CALLER.get()), Meter()
        try:
            job = asyncio.get_running_loop().run_in_executor(threads, meter.run, prepare())
        except BaseException:
            leave(0.0)
            raise
        job.add_done_callback(lambda _: leave(meter.seconds))
        return await asyncio.shield(job)

    async def _enter(self, caller: str) -> Callable[[float], None]:
        """Wait for a place. Returns what gives it back, and charges the caller some seconds."""
        called: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._lines.setdefault(caller, deque()).append(called)
        self.jobs[caller] += 1
        self._call_next()
        try:
            await asyncio.shield(called)
        except asyncio.CancelledError:
            if called.done():
                self._held[caller] -= 1
            else:
                self._lines[caller].remove(called)
            self._end(caller)
            raise

        def leave(seconds: float) -> None:
            self._held[caller] -= 1
            self._lines[caller] = self._lines.pop(caller)
            if self._pace:
                self._pace.spend(caller, seconds)
            self._end(caller)

        return leave

    def _end(self, caller: str) -> None:
        self.jobs[caller] -= 1
        if not self.jobs[caller]:
            del self.jobs[caller], self._lines[caller], self._held[caller]
        self._call_next()

    def _most(self, caller: str) -> int:
        return min(self._each, max(self._places - 1, 1)) if self._company.surrounds(caller) else self._each

    def _call_next(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        while self._held.total() < self._places:
            due = [each for each, line in self._lines.items() if line and self._held[each] < self._most(each)]
            if not due:
                return
            waits = {each: self._pace.wait(each) if self._pace else 0.0 for each in due}
            caller = min(due, key=lambda each: (waits[each], each == NOBODY, self._held[each]))
            if waits[caller]:
                self._alarm = asyncio.get_running_loop().call_later(waits[caller], self._call_next)
                return
            self._held[caller] += 1
            self._lines[caller].popleft().set_result(None)
