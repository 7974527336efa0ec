"""What one seat may know of a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from deadhand.core.message import Message, as_json, say
from deadhand.core.options import Options

if TYPE_CHECKING:
    from deadhand.core.game import Game

VIEW_VERSION = 1


@dataclass(frozen=True, kw_only=True)
class View(ABC):
    """A snapshot, built field by field from what `seat` may know. A `seat` of None is a spectator."""

    game: ClassVar[str]

    seat: int | None
    players: int
    options: Options
    to_act: int | None
    legal_moves: tuple[str, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]

    @property
    def is_over(self) -> bool:
        return self.to_act is None

    @property
    def prompt(self) -> Message:
        """What this seat should do now, or what it waits for."""
        if self.to_act is None:
            return outcome(self.winners)
        return self._task() if self.seat == self.to_act else say("game.waiting", seat=self.to_act)

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON data, in the shape that docs/formats.md describes."""
        data: dict[str, Any] = as_json(parts_of(self))
        return data

    @abstractmethod
    def deal(self, seed: int | None = None) -> Game:
        """A full game that agrees with this view, with all that the seat cannot know dealt at random."""

    @abstractmethod
    def _task(self) -> Message:
        """The prompt for the seat that is to act."""

    @abstractmethod
    def _details(self) -> dict[str, Any]:
        """The game's own part of `to_dict`."""


def outcome(winners: tuple[int, ...]) -> Message:
    """Who has won."""
    return say("game.won", seat=winners[0]) if len(winners) == 1 else say("game.shared", seats=winners)


def parts_of(view: View) -> dict[str, Any]:
    """What `to_dict` copies. A serialiser that knows messages, tuples and mappings can spare itself the copy."""
    common = {
        "version": VIEW_VERSION,
        "game": view.game,
        "seat": view.seat,
        "players": view.players,
        "options": view.options,
        "to_act": view.to_act,
        "is_over": view.is_over,
        "legal_moves": view.legal_moves,
        "winners": view.winners,
        "scores": view.scores,
        "prompt": view.prompt,
    }
    return common | view._details()
