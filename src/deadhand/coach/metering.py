"""Letting a server tell the coach's compiled search, which frees the interpreter, from the Python around it."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar

AROUND_SEARCH: ContextVar[Callable[[], AbstractContextManager[None]]] = ContextVar("around", default=nullcontext)


def compiled_search() -> AbstractContextManager[None]:
    """Enter this around a search. It hardly slows other players' moves, so a server does not ration it."""
    return AROUND_SEARCH.get()()
