"""Where games are played: in this process, in several on this machine, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from deadhand.arena.bot_process import close_idle_bots

T = TypeVar("T")


class WorkerLostError(Exception):
    """A worker died with its task. The task may be given out again."""


class Workers:
    """This process alone. Its subclasses hand the tasks to others."""

    def width(self) -> int:
        """How many tasks to have under way."""
        return 1

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        """Give out a task. The answer waits for its result, and may raise `WorkerLostError`."""
        return task

    def close(self) -> None:
        """Drop what is under way. Tasks may be given out again afterwards."""
        close_idle_bots()


class Processes(Workers):
    """Each worker watches a pipe and exits when it closes, so none outlives the run, however that ends."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None

    def width(self) -> int:
        return 3 * self._count

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            watched, self._lifeline = context.Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(self._count, context, initializer=_settle_in, initargs=(watched,))
        with _losses_named(), _deaf_children():
            future = self._pool.submit(task)
        return _losses_named()(future.result)

    def close(self) -> None:
        if self._pool is not None:
            self._lifeline.close()
            self._pool.shutdown()
            self._pool = None


def cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else min(os.cpu_count() or 1, 61)


def _settle_in(lifeline: Connection) -> None:
    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        close_idle_bots()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):  # Every core has a worker already.
        os.environ.setdefault(variable, "1")
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _losses_named() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        raise WorkerLostError from error


@contextmanager
def _deaf_children() -> Iterator[None]:
    """A worker that starts here inherits a blocked Ctrl-C, and so prints no traceback if one comes while it loads."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
