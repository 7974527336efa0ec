"""Formations: what a side is worth, and the best that it can still become.

Nothing here tries fillings one by one. Each formation, from the strongest down, is asked for its best way of using
the side's cards and the unseen troops. The first that has one is the answer. A filling found for a weak formation
cannot secretly be a stronger one, since that would have been found first.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from itertools import combinations, islice, permutations
from typing import NamedTuple

from deadhand.core.message import Message, say
from deadhand.games.lawn.cards import BIT, COLOURS, NUMBER, NUMBERS, WILDS


class Formation(IntEnum):
    """Weakest first. Under Fog every side is a `SUM`."""

    SUM = 0
    SCRAPS = 1
    STRAIGHT = 2
    FLUSH = 3
    SET = 4
    STRAIGHT_FLUSH = 5

    @property
    def code(self) -> str:
        return self.name.lower().replace("_", "-")


class Value(NamedTuple):
    """What a complete side is worth. Values compare as the rules do: by formation, then by sum."""

    formation: Formation
    total: int

    @property
    def message(self) -> Message:
        return say("lawn.value", formation=self.formation.code, total=self.total)


class Filling(NamedTuple):
    """A way to complete a side: the troops to add, and the value that it then has."""

    value: Value
    added: tuple[str, ...]


def value_of(cards: Sequence[str], need: int = 3, fog: bool = False) -> Value:
    """The value of a complete side. With more cards than it needs, its best ones count."""
    return max(next(fillings(some, need, fog, 0)).value for some in combinations(cards, need))


def best_filling(cards: Sequence[str], need: int, fog: bool, unseen: int) -> Filling | None:
    """The strongest way to complete a side from the `unseen` troops; None if too few are left."""
    return next(fillings(cards, need, fog, unseen), None)


def fillings(cards: Sequence[str], need: int, fog: bool, unseen: int) -> Iterator[Filling]:
    """The best filling for each formation whose pattern a side of at most `need` cards can meet, strongest first."""
    troops = [card for card in cards if card in NUMBER]
    side = _Side(
        colours={card[0] for card in troops},
        numbers=[NUMBER[card] for card in troops],
        wilds=[WILDS[card] for card in cards if card in WILDS],
        missing=need - len(cards),
        unseen=unseen,
    )
    for formation, search in _FOG_SEARCH if fog else _SEARCHES:
        if found := search(side):
            yield Filling(Value(formation, found[0]), found[1])


class _Side(NamedTuple):
    colours: set[str]
    numbers: list[int]
    wilds: list[range]
    missing: int
    unseen: int


_Found = tuple[int, tuple[str, ...]] | None
"""A sum and the troops that make it."""

_HIGH_FIRST = {colour: [f"{colour}{number}" for number in reversed(NUMBERS)] for colour in COLOURS}
_OF_NUMBER = {number: [f"{colour}{number}" for colour in COLOURS] for number in NUMBERS}
_ALL_HIGH_FIRST = [card for number in reversed(NUMBERS) for card in _OF_NUMBER[number]]


def _straight_flush(side: _Side) -> _Found:
    if len(side.colours) > 1:
        return None
    for total, gaps in _runs(side):
        for colour in side.colours or COLOURS:
            added = tuple(_HIGH_FIRST[colour][-number] for number in gaps)
            if all(side.unseen & BIT[card] for card in added):
                return total, added
    return None


def _set(side: _Side) -> _Found:
    if len(set(side.numbers)) > 1:
        return None
    for number in side.numbers[:1] or reversed(NUMBERS):
        added = _first_unseen(_OF_NUMBER[number], side.missing, side.unseen)
        if len(added) == side.missing and all(number in wild for wild in side.wilds):
            return number * (len(side.numbers) + len(side.wilds) + side.missing), added
    return None


def _flush(side: _Side) -> _Found:
    if len(side.colours) > 1:
        return None
    return max(filter(None, (_highest(side, _HIGH_FIRST[colour]) for colour in side.colours or COLOURS)), default=None)


def _straight(side: _Side) -> _Found:
    for total, gaps in _runs(side):
        added = tuple(card for number in gaps for card in _first_unseen(_OF_NUMBER[number], 1, side.unseen))
        if len(added) == side.missing:
            return total, added
    return None


def _scraps(side: _Side) -> _Found:
    return _highest(side, _ALL_HIGH_FIRST)


def _runs(side: _Side) -> Iterator[tuple[int, list[int]]]:
    """Each run that the side's cards fit into, highest first: its sum, and the numbers that troops must add."""
    numbers, wilds = side.numbers, side.wilds
    if len(set(numbers)) < len(numbers):
        return
    length = len(numbers) + len(wilds) + side.missing
    highest_start = min([11 - length, *numbers])
    lowest_start = max([length, *numbers]) - length + 1
    for start in range(highest_start, lowest_start - 1, -1):
        run = range(start, start + length)
        gaps = [number for number in run if number not in numbers]
        for taken in permutations(gaps, len(wilds)):
            if all(map(range.__contains__, wilds, taken)):
                yield sum(run), [number for number in gaps if number not in taken]


def _highest(side: _Side, candidates: Sequence[str]) -> _Found:
    """Fill the side with the first unseen `candidates`, and let each wild be as high as it can."""
    added = _first_unseen(candidates, side.missing, side.unseen)
    if len(added) < side.missing:
        return None
    return sum(side.numbers) + sum(map(max, side.wilds)) + sum(map(NUMBER.__getitem__, added)), added


def _first_unseen(candidates: Sequence[str], count: int, unseen: int) -> tuple[str, ...]:
    return tuple(islice((card for card in candidates if unseen & BIT[card]), count)) if count else ()


_Search = tuple[Formation, Callable[[_Side], _Found]]
_SEARCHES: tuple[_Search, ...] = (
    (Formation.STRAIGHT_FLUSH, _straight_flush),
    (Formation.SET, _set),
    (Formation.FLUSH, _flush),
    (Formation.STRAIGHT, _straight),
    (Formation.SCRAPS, _scraps),
)
_FOG_SEARCH: tuple[_Search, ...] = ((Formation.SUM, _scraps),)
