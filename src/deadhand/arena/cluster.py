"""A Dask cluster as workers. Dask itself gives a dead worker's tasks to the others."""

import logging
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import distributed

from deadhand.arena.bot_files import unpack
from deadhand.arena.bot_process import close_idle_bots
from deadhand.arena.workers import T, WorkerLostError, Workers
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

_CONNECTING = 10
_FIRST_WORKER = 120
_RECOUNT = 2.0
"""Seconds between looks at how many workers there are, since they may come and go."""


class Cluster(Workers):
    def __init__(self, address: str, files: Mapping[str, bytes] | None = None) -> None:
        """`files` are sent once, and Dask hands them on to each worker that comes."""
        self._address, self._files = address, dict(files or {})
        self._client: Any = None
        self._sent: Any = None
        self._threads, self._counted = 1, 0.0
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # Failures are reported as errors of our own.

    def width(self) -> int:
        if time.monotonic() > self._counted + _RECOUNT:
            with self._failures_named():
                self._threads, self._counted = sum(self._connected().nthreads().values()), time.monotonic()
        return 3 * max(self._threads, 1)

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        with self._failures_named():
            future = self._connected().submit(partial(_run, task, version("deadhand")), self._sent, pure=False)
        result: Callable[[], T] = self._failures_named()(future.result)
        return result

    def close(self) -> None:
        client, self._client, self._sent = self._client, None, None
        if client is not None:
            with suppress(Exception):  # The cluster may be gone already.
                if client.status == "running":
                    client.run(close_idle_bots, on_error="ignore")
            client.close()

    def _connected(self) -> Any:
        if self._client is None:
            connect: Any = distributed.Client
            self._client = connect(self._address, timeout=_CONNECTING, set_as_default=False)
            self._client.wait_for_workers(1, timeout=_FIRST_WORKER)
            if self._files:
                with warnings.catch_warnings(action="ignore"):  # It advises `scatter`, whose data dies with a worker.
                    self._sent = self._client.submit(partial(dict, self._files), pure=False)
        return self._client

    @contextmanager
    def _failures_named(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except distributed.KilledWorker as error:
            raise WorkerLostError from error
        except Exception as error:
            cause = excerpt(str(error) or type(error).__name__, 300)
            raise InputError(say("arena.run.cluster", address=excerpt(self._address, 200), cause=cause)) from error


def _run(task: Callable[[], T], release: str, files: Mapping[str, bytes] | None) -> T:
    """Another release might have other bots, and would give other results."""
    if version("deadhand") != release:
        raise InputError(say("arena.run.other-release", theirs=version("deadhand"), ours=release))
    if files:
        unpack(files, Path(distributed.get_worker().local_directory))
    return task()
