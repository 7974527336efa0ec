"""What a side may still become, in rough odds. This is how `medium` counts cards."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from math import comb
from typing import NamedTuple

from deadhand.games.lawn.cards import COLOURS, NUMBER, NUMBERS, TROOPS, WILDS, mask_of
from deadhand.games.lawn.formations import Formation, value_of

Needs = tuple[tuple[int, int], ...]
"""Each a mask of troops, and how many of them must come."""
Prospects = Sequence[tuple[float, float]]
"""The strengths at which a side may end, highest first, each with its chance."""

_COLOUR = {colour: mask_of(card for card in TROOPS if card[0] == colour) for colour in COLOURS}
_EXACTLY = {number: mask_of(card for card in TROOPS if NUMBER[card] == number) for number in NUMBERS}
_AT_LEAST = {number: mask_of(card for card in TROOPS if NUMBER[card] >= number) for number in NUMBERS}
_MOST_CARDS = 4
_NEGLIGIBLE = 0.005


class Supply(NamedTuple):
    """Where a player's cards may come from: those `held` for sure, and the `hidden` ones by luck."""

    held: int
    hidden: int
    odds: Sequence[Sequence[float]]
    """`odds[k][n]` is the chance of getting at least k of n hidden cards."""


def supply(held: int, hidden: int, luck: float) -> Supply:
    """`luck` is the chance that any one hidden card comes in time."""
    return Supply(held, hidden, _odds(round(luck, 2)))


def strength(formation: Formation, total: float) -> float:
    """A value as one number that compares as the rules do."""
    return 50 * formation + total


def prospects(cards: tuple[str, ...], need: int, fog: bool, source: Supply) -> Prospects:
    """The side is taken to end at the strongest goal whose cards come, as if the goals were independent."""
    held, hidden, odds = source
    found, left = [], 1.0
    for goal, needs in _goals(cards, need, fog):
        chance = left
        for mask, count in needs:
            short = count - (mask & held).bit_count()
            if short > 0:
                chance *= odds[short][(mask & hidden).bit_count()]
        if chance:
            found.append((goal, chance))
            left -= chance
            if left < _NEGLIGIBLE:
                break
    return [*found, (0.0, left)]


@lru_cache(maxsize=128)
def _odds(luck: float) -> list[list[float]]:
    def at_least(wanted: int, among: int) -> float:
        if wanted > among:
            return 0.0
        return 1 - sum(comb(among, got) * luck**got * (1 - luck) ** (among - got) for got in range(wanted))

    return [[at_least(wanted, among) for among in range(len(TROOPS) + 1)] for wanted in range(_MOST_CARDS + 1)]


@lru_cache(maxsize=8192)
def _goals(cards: tuple[str, ...], need: int, fog: bool) -> list[tuple[float, Needs]]:
    """Each strength that the side could aim at, highest first, with the cards that it takes."""
    if len(cards) >= need:
        return [(strength(*value_of(cards, need, fog)), ())]
    numbers = [NUMBER[card] for card in cards if card in NUMBER]
    wilds = [WILDS[card] for card in cards if card in WILDS]
    colours = {_COLOUR[card[0]] for card in cards if card in NUMBER} or {_COLOUR[COLOURS[0]]}
    missing, total = need - len(cards), sum(numbers) + sum(map(max, wilds))

    def by_sum(formation: Formation, among: int, floors: Sequence[int]) -> Iterator[tuple[float, Needs]]:
        """The last card is reckoned number by number; several only by the `floors` that they all reach."""
        if missing == 1:
            return ((strength(formation, total + last), ((among & _EXACTLY[last], 1),)) for last in reversed(NUMBERS))
        return (
            (strength(formation, total + missing * min(floor + 1.5, 10)), ((among & _AT_LEAST[floor], missing),))
            for floor in floors
        )

    if fog:
        return list(by_sum(Formation.SUM, _AT_LEAST[1], (10, 8, 6, 4, 1)))
    goals = list(by_sum(Formation.SCRAPS, _AT_LEAST[1], (7, 1)))
    colour = colours.pop() if len(colours) == 1 else 0
    if colour:
        goals += by_sum(Formation.FLUSH, colour, (7, 1))
    for run_total, gaps in _runs(numbers, wilds, need):
        goals.append((strength(Formation.STRAIGHT, run_total), tuple((_EXACTLY[gap], 1) for gap in gaps)))
        if colour:
            cards_wanted = sum(_EXACTLY[gap] & colour for gap in gaps)
            goals.append((strength(Formation.STRAIGHT_FLUSH, run_total), ((cards_wanted, missing),)))
    number = numbers[0] if numbers else min(map(max, wilds), default=NUMBERS[-1])
    if all(other == number for other in numbers) and all(number in wild for wild in wilds):
        goals.append((strength(Formation.SET, number * need), ((_EXACTLY[number], missing),)))
    return sorted(goals, reverse=True)


def _runs(numbers: Sequence[int], wilds: Sequence[range], length: int) -> set[tuple[int, tuple[int, ...]]]:
    """Each run that the cards fit into: its sum, and the numbers still to come."""
    found = set()
    for start in range(1, len(NUMBERS) - length + 2):
        run = range(start, start + length)
        gaps = [number for number in run if number not in numbers]
        if len(gaps) == length - len(numbers):
            for taken in permutations(gaps, len(wilds)):
                if all(number in wild for number, wild in zip(taken, wilds, strict=True)):
                    found.add((sum(run), tuple(gap for gap in gaps if gap not in taken)))
    return found
