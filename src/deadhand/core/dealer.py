"""The shuffle. It is ours, not a library's, so that one seed gives one game in every release."""

from __future__ import annotations

import hashlib
import secrets
import struct
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice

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
        extra = [excerpt(card) for card in islice((Counter(given) - Counter(wanted)).elements(), 6)]
        super().__init__(say("setup.wrong-cards", deck=deck, missing=missing[:6] or "—", extra=extra or "—"))
        self.deck, self.number = deck, number


def fresh_seed() -> int:
    """128 bits from the operating system."""
    return secrets.randbits(128)


def numbers(seed: object, label: str) -> Iterator[int]:
    """Endless 64-bit numbers: the SHA-256 of `deadhand/seed/label/k` for k = 0, 1, 2…, each cut in four, big-endian."""
    for block in count():
        yield from struct.unpack(">4Q", hashlib.sha256(f"deadhand/{seed}/{label}/{block}".encode()).digest())


def derive_seed(seed: object, label: str) -> int:
    """A 128-bit seed that follows from another."""
    high, low = islice(numbers(seed, label), 2)
    return high << 64 | low


def shuffled(cards: Sequence[str], seed: int, deck: str, number: int) -> list[str]:
    """Fisher–Yates: from the last place down, place i swaps with the next of `numbers`, modulo i + 1."""
    order = list(cards)
    for place, drawn in zip(range(len(order) - 1, 0, -1), numbers(seed, f"{deck}/{number}"), strict=False):
        other = drawn % (place + 1)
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
