"""Settings for the whole suite."""

import inspect
import os
import signal

import pytest
from hypothesis import settings

from tests.loops import done

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=200)
settings.load_profile("seeded")

# Tests expect English unless they ask for another language, whatever the developer's own locale.
os.environ["LANGUAGE"] = ""
os.environ["LC_ALL"] = "C.UTF-8"

# A suite started in the background inherits ignored signals, and would hand them on to the programs that it interrupts.
for name in ("SIGINT", "SIGTERM", "SIGHUP"):
    if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, signal.default_int_handler if name == "SIGINT" else lambda *_: None)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """A test may be a coroutine."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    done(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
    return True
