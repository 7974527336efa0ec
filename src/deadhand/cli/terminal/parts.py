"""The one way from shared code to a game's folder, `cli/terminal/<game>/`. A game needs none: it gets a plain board."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deadhand.core.game import View
from deadhand.core.message import Message
from deadhand.games import GAMES

if TYPE_CHECKING:  # `--help` comes here, and must not load Rich.
    from deadhand.cli.terminal.screen import Screen


def _draw_plainly(screen: "Screen", view: View, *, proofs: bool = True) -> None:
    """A line for each of the view's own fields."""
    for name, value in view.to_dict().items():
        if name == "scores" or name not in ("version", "is_over", "prompt", *View.__annotations__):
            screen.listing(name, [*map(str, value if isinstance(value, list) else [value])])


@dataclass(frozen=True, kw_only=True)
class Board:
    """`BOARD` in a game's `board.py`."""

    draw: Callable[..., None] = _draw_plainly
    """A view on a screen. With `proofs=False` it marks nothing that a puzzle might ask for."""
    draw_for_move: Callable[["Screen", Any], None] = _draw_plainly
    """Only what the seat needs to see for its next move."""
    hand: Callable[[Any], Sequence[str]] | None = None
    cards_on_show: Callable[[Any], Sequence[str]] = lambda _view: ()
    """The cards that a newcomer may be wondering about."""


@dataclass(frozen=True, kw_only=True)
class Words:
    """`WORDS` in a game's `words.py`: what the terminal says of it, and in which colours."""

    aim: Callable[[Any], Message] | None = None
    """The game of a view, in a sentence or two."""
    keys: Message | None = None
    """How its moves are typed."""
    kind_of_move: Callable[[str], object] = lambda move: move.split()[0]
    """A prompt shows one example of each kind."""
    card_styles: Mapping[str, str] = field(default_factory=dict)
    """For a numbered card, by its letter."""
    event_styles: Mapping[str, str] = field(default_factory=dict)


def board_of(game: str) -> Board:
    return part.BOARD if (part := part_of(game, "board")) else Board()


def words_of(game: str) -> Words:
    return part.WORDS if (part := part_of(game, "words")) else Words()


@cache
def part_of(game: str, name: str) -> Any:
    """A module of the game's folder, or None."""
    found = Path(__file__).with_name(game).joinpath(f"{name}.py").exists()
    return import_module(f"{__package__}.{game}.{name}") if found else None


def game_with(name: str) -> Any:
    """That module of the game which has one, for a command that only one game answers."""
    return next(part for game in GAMES if (part := part_of(game, name)))
