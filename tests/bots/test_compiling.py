"""Compiling in a child process."""

import subprocess
import sys
from importlib import import_module

import pytest

from deadhand.bots import compiling, jit


@pytest.fixture
def children(tmp_path, monkeypatch):
    """The exit statuses that stand-ins for the compiler will give, in turn."""
    statuses = []
    import_module("deadhand.bots.troublez.hard")  # Its kernels must find their real folders first.
    monkeypatch.setattr(jit, "cache_folder", lambda module, file: tmp_path)
    monkeypatch.setattr(
        compiling, "start_compiler", lambda *_: subprocess.Popen([sys.executable, "-c", f"exit({statuses.pop(0)})"])
    )
    return statuses


def test_a_child_compiles_until_one_has_succeeded(children):
    children += [1, 0, 0]
    for _ in range(3):
        compiling.fill_cache("troublez", "hard")
    assert children == [0]


def test_a_child_that_its_caller_stops_leaves_the_cache_unfilled(children):
    children += ["__import__('time').sleep(60)", 0]
    compiling.fill_cache("troublez", "hard", lambda child: child.terminate())
    compiling.fill_cache("troublez", "hard")
    assert children == []


def test_no_child_starts_where_there_is_no_cache_to_fill(children, monkeypatch):
    children.append(0)
    monkeypatch.setattr(jit, "cache_folder", lambda module, file: None)
    compiling.fill_cache("troublez", "hard")
    assert children == [0]


def test_the_real_child_tells_whether_it_made_the_bot():
    with compiling.start_compiler("lawn", "easy") as sound, compiling.start_compiler("lawn", "nobody") as failing:
        assert sound.wait() == 0
        assert failing.wait() != 0


def test_the_real_child_stops_compiling_when_its_parent_is_gone(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    with compiling.start_compiler("lawn", "master") as child:
        child.stdin.close()
    assert (child.returncode, list(tmp_path.rglob("*.nbc"))) == (1, [])
