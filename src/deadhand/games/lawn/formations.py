"""Formations: what a side is worth, and the best that it can still become.

Nothing here tries fillings one by one. Each formation, from the strongest down, is asked for its best way of using
the side's cards and the unseen troops. The first that has one is the answer. A filling found for a weak formation
cannot secretly be a stronger one, since that would have been found first.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import combinations, compress, permutations
from typing import NamedTuple

from deadhand.core.message import Message, say
from deadhand.games.lawn.cards import ALL_TROOPS, BIT, COLOURS, NUMBER, NUMBERS, WILDS, mask_of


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
    if len(cards) > need:
        return max(value_of(some, need, fog) for some in combinations(cards, need))
    return _value_of(tuple(cards), fog)


@lru_cache(maxsize=4096)  # The same few sides are asked about turn after turn.
def _value_of(cards: tuple[str, ...], fog: bool) -> Value:
    if not WILDS.keys().isdisjoint(cards):
        return next(fillings(cards, len(cards), fog, 0)).value
    numbers = [NUMBER[card] for card in cards]
    one_colour = len({card[0] for card in cards}) == 1
    spread = max(numbers) - min(numbers)
    if fog:
        formation = Formation.SUM
    elif spread == len(cards) - 1 and len(set(numbers)) == len(cards):
        formation = Formation.STRAIGHT_FLUSH if one_colour else Formation.STRAIGHT
    elif spread == 0:
        formation = Formation.SET
    else:
        formation = Formation.FLUSH if one_colour else Formation.SCRAPS
    return Value(formation, sum(numbers))


def best_filling(cards: Sequence[str], need: int, fog: bool, unseen: int) -> Filling | None:
    """The strongest way to complete a side from the `unseen` troops; None if too few are left."""
    return next(fillings(cards, need, fog, unseen), None)


def fillings(cards: Sequence[str], need: int, fog: bool, unseen: int) -> Iterator[Filling]:
    """The best filling for each formation whose pattern a side of at most `need` cards can meet, strongest first."""
    side = _study(tuple(sorted(cards)), need)
    if unseen.bit_count() < side.missing:
        return
    for formation, search in _FOG_SEARCH if fog else side.searches:
        if found := search(side, unseen):
            yield Filling(Value(formation, found[0]), found[1])


def filling_for(formation: Formation, cards: Sequence[str], need: int, unseen: int) -> Filling | None:
    """The one of `fillings` that meets the pattern of `formation`."""
    found = _SEARCH_FOR[formation](_study(tuple(sorted(cards)), need), unseen)
    return found and Filling(Value(formation, found[0]), found[1])


@lru_cache(maxsize=8192)
def prospects(cards: tuple[str, ...], need: int, fog: bool) -> list[tuple[Formation, int]]:
    """The formations that a side's own cards allow, strongest first, each with a mask of the troops it could use."""
    side = _study(tuple(sorted(cards)), need)
    of_colour = sum(_COLOUR_MASK[colour] for colour in side.colours)
    in_runs = sum(_NUMBER_MASK[number] for number in {number for _, gaps in side.runs for number in gaps})
    useful = {
        Formation.STRAIGHT_FLUSH: of_colour & in_runs,
        Formation.SET: sum(_NUMBER_MASK[number] for _, number in side.sets),
        Formation.FLUSH: of_colour,
        Formation.STRAIGHT: in_runs,
    }
    return [(formation, useful.get(formation, ALL_TROOPS)) for formation, _ in (_FOG_SEARCH if fog else side.searches)]


class _Side(NamedTuple):
    """What follows from a side's own cards, whichever troops are unseen."""

    missing: int
    total: int
    """The sum so far, with each wild as high as it can be."""
    colours: str
    """The colours in which it could be a flush."""
    sets: list[tuple[int, int]]
    """The sum and number of each set that it could be, highest first."""
    runs: list[tuple[int, list[int]]]
    """The sum of each run that it could be, highest first, and the numbers that troops must add."""
    searches: "list[_Search]"


_Found = tuple[int, tuple[str, ...]] | None
"""A sum and the troops that make it."""

_HIGH_FIRST = {colour: [f"{colour}{number}" for number in reversed(NUMBERS)] for colour in COLOURS}
_OF_NUMBER = {number: [f"{colour}{number}" for colour in COLOURS] for number in NUMBERS}
_ALL_HIGH_FIRST = [card for number in reversed(NUMBERS) for card in _OF_NUMBER[number]]
_COLOUR_MASK = {colour: mask_of(cards) for colour, cards in _HIGH_FIRST.items()}
_NUMBER_MASK = {number: mask_of(cards) for number, cards in _OF_NUMBER.items()}


@lru_cache(maxsize=8192)
def _study(cards: tuple[str, ...], need: int) -> _Side:
    wilds = [WILDS[card] for card in cards if card in WILDS]
    numbers = [NUMBER[card] for card in cards if card in NUMBER]
    worn = "".join({card[0] for card in cards if card in NUMBER})
    colours = "" if len(worn) > 1 else worn or COLOURS
    alike = [] if len(set(numbers)) > 1 else numbers[:1] or reversed(NUMBERS)
    sets = [(number * need, number) for number in alike if all(number in wild for wild in wilds)]
    runs = _runs(tuple(sorted(numbers)), tuple(wilds), need)
    possible = (colours and runs, sets, colours, runs, True)
    total = sum(numbers) + sum(map(max, wilds))
    return _Side(need - len(cards), total, colours, sets, runs, list(compress(_SEARCHES, possible)))


@cache
def _runs(numbers: tuple[int, ...], wilds: tuple[range, ...], length: int) -> list[tuple[int, list[int]]]:
    runs = [range(start, start + length) for start in range(11 - length, 0, -1)]
    return [
        (sum(run), [number for number in run if number not in numbers + taken])
        for run in runs
        if len(set(numbers).intersection(run)) == len(numbers)
        for taken in permutations([number for number in run if number not in numbers], len(wilds))
        if all(map(range.__contains__, wilds, taken))
    ]


def _straight_flush(side: _Side, unseen: int) -> _Found:
    for total, gaps in side.runs:
        for colour in side.colours:
            wanted = [_HIGH_FIRST[colour][-number] for number in gaps]
            if (mask := mask_of(wanted)) & unseen == mask:
                return total, tuple(wanted)
    return None


def _set(side: _Side, unseen: int) -> _Found:
    for total, number in side.sets:
        added = _first_unseen(_OF_NUMBER[number], side.missing, unseen)
        if len(added) == side.missing:
            return total, added
    return None


def _flush(side: _Side, unseen: int) -> _Found:
    return max(filter(None, [_highest(side, _HIGH_FIRST[colour], unseen) for colour in side.colours]), default=None)


def _straight(side: _Side, unseen: int) -> _Found:
    for total, gaps in side.runs:
        added = [card for number in gaps for card in _first_unseen(_OF_NUMBER[number], 1, unseen)]
        if len(added) == side.missing:
            return total, tuple(added)
    return None


def _scraps(side: _Side, unseen: int) -> _Found:
    return _highest(side, _ALL_HIGH_FIRST, unseen)


def _highest(side: _Side, candidates: Sequence[str], unseen: int) -> _Found:
    """Fill the side with the first unseen `candidates`."""
    added = _first_unseen(candidates, side.missing, unseen)
    return (side.total + sum(map(NUMBER.__getitem__, added)), added) if len(added) == side.missing else None


def _first_unseen(candidates: Sequence[str], count: int, unseen: int) -> tuple[str, ...]:
    found: tuple[str, ...] = ()
    for card in candidates:
        if len(found) == count:
            break
        if unseen & BIT[card]:
            found += (card,)
    return found


_Search = tuple[Formation, Callable[[_Side, int], _Found]]
_SEARCHES: tuple[_Search, ...] = (
    (Formation.STRAIGHT_FLUSH, _straight_flush),
    (Formation.SET, _set),
    (Formation.FLUSH, _flush),
    (Formation.STRAIGHT, _straight),
    (Formation.SCRAPS, _scraps),
)
_FOG_SEARCH: tuple[_Search, ...] = ((Formation.SUM, _scraps),)
_SEARCH_FOR = dict(_SEARCHES + _FOG_SEARCH)
