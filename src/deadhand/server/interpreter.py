"""Tuning Python for a server: a little throughput and memory are traded for shorter waits."""

import gc
import sys
import time
from threading import Thread

_SWEEP_SECONDS = 0.1
_SWEEPS_A_LOOK = 50
_GROWTH = 1.5


def tune_interpreter() -> None:
    sys.setswitchinterval(0.001)  # A transaction needs the interpreter lock several times, and waits this long for it.
    gc.freeze()  # Spares the collector a walk through all that was imported.
    gc.disable()
    Thread(target=_collect, name="collector", daemon=True).start()


def _collect() -> None:
    collector = Collector()
    while True:
        time.sleep(_SWEEP_SECONDS)
        collector.sweep()


class Collector:
    """All play stops while garbage is collected, and Python's own schedule makes those stops long.

    It waits for the number of objects to grow. A move frees as many as it makes, so by then every room is new and
    must be walked. Here the new objects are walked often, while they are few, and the old ones when memory has grown.
    """

    def __init__(self) -> None:
        self._sweeps = 0
        self._blocks = sys.getallocatedblocks()

    def sweep(self) -> None:
        self._sweeps += 1
        if self._sweeps % _SWEEPS_A_LOOK or sys.getallocatedblocks() < _GROWTH * self._blocks:
            gc.collect(1)
        else:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
