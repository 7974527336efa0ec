"""The server's own schedule for collecting garbage."""

import gc
import weakref

import pytest

from deadhand.server.interpreter import Collector
from deadhand.server.rates import Rates
from deadhand.server.settings import Limits


class Knot:
    def __init__(self):
        self.knot = self


@pytest.fixture(autouse=True)
def no_other_collector():
    gc.disable()
    yield
    gc.enable()


def test_new_garbage_goes_at_the_next_sweep():
    collector, knot = Collector(Rates(Limits())), weakref.ref(Knot())
    assert knot() is not None
    collector.sweep()
    assert knot() is None


def old_garbage(collector):
    kept = Knot()
    collector.sweep()
    return weakref.ref(kept)


@pytest.mark.parametrize(("open_sockets", "enough"), [(0, 1_000), (3_000, 3_000)])
def test_old_garbage_goes_once_enough_sockets_have_closed(open_sockets, enough):
    rates = Rates(Limits())
    rates.sockets, collector = open_sockets, Collector(rates)
    for _ in range(2):
        knot = old_garbage(collector)
        for closing, is_gone in ((enough - 1, False), (1, True)):
            for _ in range(closing):
                with rates.socket("192.0.2.1"):
                    pass
            collector.sweep()
            assert (knot() is None) == is_gone


def test_old_garbage_goes_after_an_hour_in_any_case():
    collector = Collector(Rates(Limits()))
    knot = old_garbage(collector)
    for _ in range(36_000 - 2):
        collector.sweep()
    assert knot() is not None
    collector.sweep()
    assert knot() is None
