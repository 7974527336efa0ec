"""What the environments need from each game. The game `lawn` provides it as `ADAPTER` in `rl/lawn/`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import numpy as np

from deadhand.bots.arrays import Array
from deadhand.core.options import Options
from deadhand.games import ruleset_of
from deadhand.rl.chance import Unfolding

Fields = Mapping[str, tuple[tuple[int, ...], int]]
"""The parts of an observation in order, each with its shape and its highest value."""


@dataclass(frozen=True, kw_only=True)
class Adapter:
    moves: Sequence[str]
    dtype: type[np.signedinteger[Any]]
    fields: Callable[[int], Fields]
    state_of: Callable[[Any], Array]
    """A kernel state that agrees with a view."""
    observe: Callable[[Array, int, Array], None]
    """Write what a seat may know of a kernel state into an observation."""
    opening: Callable[[int, Options], Array]
    """The kernel state from which `advance` starts each game."""
    advance: Callable[..., None]
    """Step a batch: see `BatchEnv._advance` for the arguments."""
    dice: type[np.integer[Any]]
    """The type of the one word in the kernel's random generator."""
    most_legal: int
    describe: Callable[[Any], str]
    """A view as plain text."""
    unfolding: type[Unfolding]


def adapter_of(name: str) -> Adapter:
    adapter: Adapter = import_module(f"deadhand.rl.{ruleset_of(name).name}").ADAPTER
    return adapter


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a missing library into advice."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'this needs {error.name}: in a clone of Deadhand, run `pip install ".[{extra}]"`'
        raise ModuleNotFoundError(advice, name=error.name) from None
