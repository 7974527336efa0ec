"""The one way from shared code to a game's folder, `cli/terminal/<game>/`. A game needs none: it gets a plain board."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from deadhand.core.message import Message
from deadhand.games import GAMES

if TYPE_CHECKING:  # `--help` comes here, and must not load Rich.
    from deadhand.cli.terminal.screen import Screen


class Board(Protocol):
    """A game's `board.py`."""

    def draw(self, screen: "Screen", view: Any, *, proofs: bool = True) -> None:
        """The whole position. Without `proofs` it marks nothing that a puzzle might ask for."""

    def draw_for_move(self, screen: "Screen", view: Any) -> None:
        """What the seat needs to see for its next move."""

    def hand(self, view: Any) -> Sequence[str] | None:
        """The cards that only this seat sees; None in a game without hands."""

    def cards_on_show(self, view: Any) -> Sequence[str]:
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
    from deadhand.cli.terminal import plain_board

    return part_of(game, "board") or plain_board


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
