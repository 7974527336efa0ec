"""The shuffle. It is ours, not a library's, so that one seed gives one game in every release."""

from __future__ import annotations

import hashlib
import secrets
from collections import Counter
from collections.abc import Mapping, Sequence

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

SEED_BITS = 256

Shuffles = Mapping[str, Sequence[Sequence[str]]]
"""For each deck's name, its orders so far, each with the top card first."""


class DeckError(InputError):
    """A stacked deck does not hold the cards that it must."""

    def __init__(self, deck: str, number: int, wanted: Sequence[str], given: Sequence[str]) -> None:
        missing = [*(Counter(wanted) - Counter(given)).elements()]
        extra = [excerpt(card) for card in (Counter(given) - Counter(wanted)).elements()]
        super().__init__(say("setup.wrong-cards", deck=deck, missing=missing[:6] or "—", extra=extra[:6] or "—"))
        self.deck, self.number = deck, number


def fresh_seed() -> int:
    """128 bits from the operating system."""
    return secrets.randbits(128)


def draw_number(*labels: object) -> int:
    """The SHA-256 of `deadhand/label/label/…`, as a big-endian number."""
    return int.from_bytes(hashlib.sha256("/".join(map(str, ("deadhand", *labels))).encode()).digest())


def shuffled(cards: Sequence[str], seed: int, deck: str, number: int) -> list[str]:
    """Fisher–Yates: from the last place down, place i swaps with `draw_number(seed, deck, number, i) % (i + 1)`."""
    order = list(cards)
    label = f"{seed}/{deck}/{number}"
    for place in range(len(order) - 1, 0, -1):
        other = draw_number(label, place) % (place + 1)
        order[place], order[other] = order[other], order[place]
    return order


class Dealer:
    """Shuffles for one game, and remembers each order for the record.

    `planned` orders (stacked decks, or those of a record) are used first; later ones come from the seed.
    """

    def __init__(self, seed: int, planned: Shuffles | None = None) -> None:
        self.seed = seed
        self.planned: Shuffles = planned or {}
        self.done: dict[str, tuple[tuple[str, ...], ...]] = {}

    def shuffle(self, deck: str, cards: Sequence[str]) -> list[str]:
        """A new pile of `cards`, with its top card last so that `pop()` draws."""
        done, planned = self.done.get(deck, ()), self.planned.get(deck, ())
        if len(done) < len(planned):
            order = planned[len(done)]
            if sorted(order) != sorted(cards):
                raise DeckError(deck, len(done) + 1, cards, order)
        else:
            order = shuffled(cards, self.seed, deck, len(done) + 1)
        self.done[deck] = (*done, tuple(order))
        return list(reversed(order))

    def copy(self) -> Dealer:
        twin = Dealer(self.seed, self.planned)
        twin.done = self.done.copy()
        return twin
