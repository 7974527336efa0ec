"""A game whose cards are chosen one at a time, as they are drawn: the form that explicit chance nodes need."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from typing import ClassVar, NamedTuple, Self

from deadhand.core.dealer import Dealer
from deadhand.core.game import View
from deadhand.core.options import Options
from deadhand.core.state import State


class Happening(NamedTuple):
    """A move, or with `chance` a card that came. If it is private to `seat`, the others see only `public`."""

    what: str
    seat: int
    chance: bool = False
    public: str | None = None

    def as_seen_by(self, seat: int) -> str:
        what = self.what if self.public is None or seat == self.seat else self.public
        return f"p{self.seat + 1} {'gets ' * self.chance}{what}"


class Stacker(Dealer):
    """A dealer who does not shuffle, but leaves one chosen card on top."""

    def __init__(self, top: str | None = None) -> None:
        super().__init__(0)
        self._top = top

    def shuffle(self, deck: str, cards: Sequence[str]) -> list[str]:
        pile = list(cards)
        if self._top in pile:
            bring_to_top(pile, self._top)
        return pile


def bring_to_top(pile: list[str], card: str) -> None:
    pile.remove(card)
    pile.append(card)


class Unfolding(ABC):
    """The rules' own state, whose decks are in no real order. A move that needs a card waits until chance names one."""

    cards: ClassVar[Sequence[str]]
    state: State

    def __init__(self, players: int, options: Options) -> None:
        self.players, self.options = players, options
        self.happenings: list[Happening] = []
        self.waiting: str | None = None

    @abstractmethod
    def longest(self) -> int:
        """A bound on the number of moves in a game."""

    @abstractmethod
    def odds(self) -> Mapping[str, int]:
        """The cards that chance may name now, each with its weight. Empty when it is not chance's turn."""

    @abstractmethod
    def play(self, move: str) -> None:
        """Make a legal move, or leave it waiting for its card."""

    @abstractmethod
    def reveal(self, card: str) -> None:
        """Name one of the cards in `odds`."""

    def resampled(self, seat: int, rng: random.Random) -> list[Happening]:
        """A history that `seat` cannot tell from this one. Where nothing is hidden, that is this one."""
        return self.happenings

    def view(self, seat: int | None) -> View:
        acting = seat is not None and seat == self.state.to_act and not self.odds()
        view: View = self.state.view(seat, self.state.legal_moves() if acting else ())
        return view

    def __deepcopy__(self, memo: object) -> Self:
        twin = copy(self)
        twin.state, twin.happenings = self.state.copy(), self.happenings.copy()
        return twin
