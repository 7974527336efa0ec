"""What the rules of a game provide. `Game` adds to it all that games have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Self

from deadhand.core.copying import shallow_copy
from deadhand.core.dealer import Dealer
from deadhand.core.message import Message, say
from deadhand.core.options import Options
from deadhand.core.usertext import tidy

Secret = tuple[int, str, dict[str, Any]]
"""The one seat that is told more of an event, the code that it gets instead, and its further arguments."""
Entry = tuple[str, dict[str, Any], Secret | None]
"""An event's public code and arguments."""


class State(ABC):
    """A position and the rules that move it on. It trusts its caller to apply only legal moves."""

    name: str

    def __init__(self, players: int, options: Options, dealer: Dealer) -> None:
        self.players = players
        self.options = options
        self.dealer = dealer
        self.to_act: int | None = options["first"]
        self.winners: tuple[int, ...] = ()
        self.log: list[Entry] = []

    @abstractmethod
    def legal_moves(self) -> list[str]:
        """Every legal move once. Asked only while the game goes on."""

    @abstractmethod
    def apply(self, move: str) -> None:
        """Carry out a legal move, and all that follows by itself."""

    def read_move(self, text: str) -> str:
        """The proper spelling of a typed move, legal or not. Raises `UnreadableMoveError`."""
        return tidy(text).lower()

    def refusal(self, move: str) -> Message:
        """The rule that stops a properly spelled move which is not legal."""
        return say("move.not-now")

    @abstractmethod
    def scores(self) -> list[int]:
        """Each seat's score as things stand."""

    @abstractmethod
    def view(self, seat: int | None, legal_moves: Sequence[str]) -> Any:
        """The game's own kind of `View`, with what `seat` may know."""

    @classmethod
    def dealt(cls, view: Any, seed: int | None) -> Self:
        """A state that gives `view` again to its seat. Only bots that search need it."""
        raise NotImplementedError(f"a view of {cls.name} cannot be dealt out")

    @staticmethod
    def typed(move: str) -> Message:
        """A move in words that `read_move` reads back."""
        return say("move.as-is", move=move)

    @staticmethod
    def picture(_view: Any, /) -> str | None:
        """A view as HTML, for a notebook."""
        return None

    @staticmethod
    def position_text(_data: dict[str, Any], /) -> str:
        """The text of a view, from its `to_dict`, in a game that has a `Study`."""
        raise NotImplementedError("this game has no text for its positions")

    def hand_of(self, seat: int) -> list[str] | None:
        """None in a game without secret hands."""
        return None

    @staticmethod
    def as_seen(move: str, events: Sequence[Message]) -> str:
        """A move in a seat's record, given what that seat saw of it: with a card that turned up, or `?` for one."""
        return move

    def copy(self) -> Self:
        """An independent state. Subclasses go on to copy what they change in place."""
        twin = shallow_copy(self)
        twin.dealer, twin.log = self.dealer.copy(), self.log.copy()
        return twin

    def tell(self, code: str, /, **args: Any) -> None:
        """Note an event that everyone sees."""
        self.log.append((code, args, None))

    def finish(self, winners: Sequence[int]) -> None:
        self.to_act, self.winners = None, tuple(winners)
        ending = outcome(self.winners)
        self.tell(ending.code, **ending.args)

    def common_fields(self, seat: int | None, legal_moves: Sequence[str]) -> dict[str, Any]:
        """The fields that every view has."""
        return {
            "seat": seat,
            "players": self.players,
            "options": {name: each.copy() if isinstance(each, dict) else each for name, each in self.options.items()},
            "to_act": self.to_act,
            "legal_moves": tuple(legal_moves),
            "winners": self.winners,
            "scores": tuple(self.scores()),
            "_rules": type(self),
        }


def outcome(winners: tuple[int, ...]) -> Message:
    """Who has won."""
    return say("game.won", seat=winners[0]) if len(winners) == 1 else say("game.shared", seats=winners)


def leaders(counts: Sequence[int]) -> list[int]:
    """The seats with the highest count."""
    top = max(counts)
    return [seat for seat, count in enumerate(counts) if count == top]
