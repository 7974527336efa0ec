"""The server's own schedule for collecting garbage."""

import gc
import weakref

import pytest

from deadhand.server.interpreter import Collector


class Knot:
    def __init__(self):
        self.knot = self


@pytest.fixture(autouse=True)
def no_other_collector():
    gc.disable()
    yield
    gc.enable()


def test_new_garbage_goes_at_the_next_sweep():
    collector, knot = Collector(), weakref.ref(Knot())
    assert knot() is not None
    collector.sweep()
    assert knot() is None


def test_old_garbage_goes_once_memory_has_grown(monkeypatch):
    blocks = [1_000]
    monkeypatch.setattr("sys.getallocatedblocks", lambda: blocks[0])
    collector, kept = Collector(), Knot()
    collector.sweep()
    knot = weakref.ref(kept)
    del kept
    for blocks[0], is_gone in ((1_400, False), (1_500, True)):
        for _ in range(50):
            collector.sweep()
        assert (knot() is None) == is_gone
