"""Slow work that nobody's move waits for: hints, reviews, imports and replays."""

import asyncio
import math
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from deadhand.core.message import say
from deadhand.rooms.errors import Refusal
from deadhand.server.turns import CALLER, SHARE, Company, Meter, Pace, Turns

T = TypeVar("T")

MAX_WAITING = 128
MAX_WAITING_EACH = 32
_THREADS = 2
_LOADING_BURST = 10.0
"""Seconds of loading rooms that a caller may have at once: some 2,000 ordinary games."""


class BackgroundThreads:
    """A bounded queue that serves its callers in turn, apart from the threads of the bots and the database.

    A caller has one thread at a time, so that its longest import leaves the other for someone's hint.
    """

    def __init__(self, company: Company) -> None:
        self._turns = Turns(company, _THREADS)
        self._threads = ThreadPoolExecutor(_THREADS, "background", initializer=yield_to_play)
        self._loads, self._loading = Turns(company, _THREADS, is_paced=False), Pace(company, SHARE, _LOADING_BURST)

    @property
    def waiting(self) -> int:
        return self._turns.jobs.total()

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        if self._turns.jobs[CALLER.get()] >= MAX_WAITING_EACH or self.waiting >= MAX_WAITING:
            raise Refusal(503, say("server.busy"), retry_after=2)
        return await self._turns.run(self._threads, lambda: partial(work, *args))

    async def run_now(self, work: Callable[..., T], *args: Any) -> T:
        """Load a room, in a line of its own. One who has had their share is refused: a wait would hold its lock."""
        caller, meter = CALLER.get(), Meter()
        async with self._loads.turn():
            if wait := self._loading.wait(caller):
                raise Refusal(503, say("server.busy"), retry_after=math.ceil(wait))
            try:
                return await asyncio.to_thread(meter.run, partial(work, *args))
            finally:
                self._loading.spend(caller, meter.seconds)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def yield_to_play() -> None:
    """Lower this thread's priority, where threads have their own. Only a little: it may hold the interpreter lock."""
    if sys.platform == "linux":
        with suppress(OSError):
            thread = threading.get_native_id()
            os.setpriority(os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, thread) + 3)
