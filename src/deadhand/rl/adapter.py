"""What the environments need from a game: `encoding`, `chance` and `opponents` in `rl/<game>/`, and its kernel."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from deadhand.bots.arrays import Array
from deadhand.core.options import Options
from deadhand.games import ruleset_of
from deadhand.rl.chance import Unfolding

Fields = Mapping[str, tuple[tuple[int, ...], int]]
"""The parts of an observation in order, each with its shape and its highest value."""


class Adapter:
    def __init__(self, name: str) -> None:
        if not has_adapter(name):
            raise ValueError(f"{name} has no environments")
        convert, moves = (import_module(f"deadhand.bots.{name}.kernel.{part}") for part in ("convert", "moves"))
        encoding, chance = (import_module(f"deadhand.rl.{name}.{part}") for part in ("encoding", "chance"))
        self.moves: Sequence[str] = convert.MOVE_NAMES
        self.most_moves: int = moves.MOST_MOVES
        self.state_of: Callable[[Any], Array] = convert.state_of
        self.opening_of: Callable[[int, Options], Array] = convert.opening_of
        self.dtype: type = encoding.DTYPE
        self.fields: Callable[[int, int], Fields] = encoding.fields
        self.bounds: Callable[[int, Options], Mapping[str, Any]] = encoding.bounds
        self.observe: Callable[[Array, int, Array], None] = encoding.observe
        self.advance: Callable[[Any, Array], None] = encoding.advance
        self.describe: Callable[[Any], str] = encoding.describe
        self.unfolding: type[Unfolding] = getattr(chance, f"{name.title()}Unfolding")


class Opponents:
    """`hard` inside a batch's kernel. It is apart from `Adapter`, since it takes much longer to compile."""

    def __init__(self, name: str, opening: Array, weights: Path | None) -> None:
        module = import_module(f"deadhand.rl.{name}.opponents")
        self.mind: Any = module.new_mind(opening, weights)
        self.advance: Callable[[Any, Array, int, Any], bool] = module.advance


def has_adapter(name: str) -> bool:
    return find_spec(f"deadhand.rl.{ruleset_of(name).name}") is not None


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a missing library into advice."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'this needs {error.name}: in a clone of Deadhand, run `pip install ".[{extra}]"`'
        raise ModuleNotFoundError(advice, name=error.name) from None
