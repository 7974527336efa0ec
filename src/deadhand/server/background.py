"""Slow work that nobody's move waits for: hints, reviews, imports and replays."""

import asyncio
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from deadhand.core.message import say
from deadhand.rooms.errors import Refusal

T = TypeVar("T")

MAX_WAITING = 64


class BackgroundThread:
    """One thread and a bounded queue, apart from the threads of the bots and the database.

    Jobs are served in order, so cut long work into jobs of a second or less.
    """

    def __init__(self) -> None:
        self.waiting = 0
        self._thread = ThreadPoolExecutor(1, "background", initializer=yield_to_play)

    async def run(self, work: Callable[..., T], *args: Any) -> T:
        if self.waiting >= MAX_WAITING:
            raise Refusal(503, say("server.busy"), retry_after=2)
        self.waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(work, *args))
        finally:
            self.waiting -= 1

    async def run_now(self, work: Callable[..., T], *args: Any) -> T:
        return await asyncio.to_thread(work, *args)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


def yield_to_play() -> None:
    """Lower this thread's priority, where threads have their own. Only a little: it may hold the interpreter lock."""
    if sys.platform == "linux":
        with suppress(OSError):
            thread = threading.get_native_id()
            os.setpriority(os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, thread) + 3)
