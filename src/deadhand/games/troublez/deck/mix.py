"""A mix while it is being read: the counts so far, and the totals that they must add up to."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.core.usertext import excerpt
from deadhand.games.troublez.cards import CARDS, NUMBERS
from deadhand.games.troublez.options import MAX_DECK, settle_deck


class Mix:
    def __init__(self) -> None:
        self.counts: dict[str, int] = {}
        self.line = 1
        self.colours = ""
        """Those of the heading or entry above, for an entry that gives only a number."""
        self.columns: Sequence[int] | None = None
        """The numbers in the heading of a grid."""
        self.doubt: Message | None = None
        """Why any further entry would be refused."""
        self.orders: set[str] = set()
        """Whether counts have plainly stood `first`, or `last`."""
        self.reversible = 0
        """The first line whose count might be at either end. It is taken to be first, unless all others are last."""
        self._leaning: tuple[int, str] | None = None
        self._totals: list[tuple[int, int, Sequence[str]]] = []
        self._subtotalled = 0

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Whatever is refused inside is refused with this line."""
        self.line = line
        try:
            yield
        except InputError as error:
            raise InputError(say("input.at-line", line=self.line, why=error.reason)) from None

    def add(self, card: str, count: int) -> None:
        if self.doubt:
            raise InputError(self.doubt)
        if card not in CARDS:
            raise InputError(say("troublez.setup.unknown-card", card=card[:20]))
        if card in self.counts:
            raise InputError(say("troublez.setup.twice", card=card))
        self.counts[card] = count
        if sum(self.counts.values()) > MAX_DECK:
            settle_deck(self.counts)

    def add_row(self, colour: str, counts: Sequence[int]) -> None:
        for number, count in zip(self.columns or NUMBERS, counts, strict=True):
            self.add(f"{colour}{number}", count)

    def expect(self, total: int, cards: Sequence[str] = ()) -> None:
        """A total of some `cards`. Without them it is of the whole deck, or of the entries since the last total."""
        size = sum(self.counts.values())
        if cards or total != size - self._subtotalled or not total:
            self._totals.append((self.line, total, cards or CARDS))
        self._subtotalled = size

    def lean(self, text: str) -> None:
        """Some words may bring in cards that are not listed, as "Standard deck, but" does. Then all must be listed."""
        self._leaning = self._leaning or (self.line, excerpt(text))

    def finish(self) -> dict[str, int]:
        if not self.counts:
            raise InputError(say("deck.empty"))
        if self.reversible and self.orders == {"last"}:
            with self.at(self.reversible):
                raise InputError(say("deck.which-end"))
        if self._leaning and (absent := [card for card in CARDS if card not in self.counts]):
            with self.at(self._leaning[0]):
                raise InputError(say("deck.not-all-listed", text=self._leaning[1], card=absent[0]))
        for line, total, cards in self._totals:
            if total != (size := sum(self.counts.get(card, 0) for card in cards)):
                with self.at(line):
                    raise InputError(say("deck.wrong-total", total=total, size=size))
        return settle_deck(self.counts)
