"""Tuning Python for a server: a little throughput and memory are traded for shorter waits."""

import gc
import sys
import time
from threading import Thread

from deadhand.server.rates import Rates

_SWEEP_SECONDS = 0.1
_SWEEPS_AN_HOUR = 36_000
_LEAST_CLOSED = 1_000


def tune_interpreter(rates: Rates) -> None:
    sys.setswitchinterval(0.001)  # A transaction needs the interpreter lock several times, and waits this long for it.
    gc.freeze()  # Spares the collector a walk through all that was imported.
    gc.disable()
    Thread(target=Collector(rates).run, name="collector", daemon=True).start()


class Collector:
    """All play stops while garbage is collected, and Python's own schedule makes those stops long.

    It waits for the number of objects to grow. A move frees as many as it makes, so by then every room is new and
    must be walked. Here new objects are walked often, while they are few. The cycles among old ones are those that
    closed sockets leave, so all objects are walked once as many sockets have closed as are open, or after an hour.
    """

    def __init__(self, rates: Rates) -> None:
        self._rates = rates
        self._sweeps = self._closed = 0

    def run(self) -> None:
        while True:
            time.sleep(_SWEEP_SECONDS)
            self.sweep()

    def sweep(self) -> None:
        rates = self._rates
        self._sweeps += 1
        if self._sweeps < _SWEEPS_AN_HOUR and rates.closed_sockets - self._closed < max(rates.sockets, _LEAST_CLOSED):
            gc.collect(1)
        else:
            self._sweeps, self._closed = 0, rates.closed_sockets
            gc.collect()
