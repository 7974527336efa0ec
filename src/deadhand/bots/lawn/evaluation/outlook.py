"""Where a side will end: a rough distribution over values, from the cards that its player has and may get.

The side is taken to go for the best formation that its cards allow, each unseen card to arrive by itself with the
same chance, and the lanes not to compete for cards. The network learns what these assumptions get wrong.
"""

import math

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import highest_bit, inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.evaluation.vectors import WIDTH, load, splat, store
from deadhand.bots.lawn.kernel import formations as fm
from deadhand.bots.lawn.kernel.formations import NUMBERS, ONES, RANK
from deadhand.bots.lawn.kernel.layout import ALL_TROOPS

VALUES = 5 * RANK
LEVELS = 24
"""The chance of getting an unseen card is given in steps of one in `LEVELS`."""

# An outlook is a row of integers, called its facts, and a row of floats, called its odds. The facts:
KEY = 0  # five words: the arguments that it was made from
USED = 5  # held cards without which it would be much worse
WANTED = 6  # held cards that help towards a straight flush or a set
NEEDED = 7  # held cards that complete one with no luck
OPTION_COUNT = 8
OPTION_VALUE = 9  # the values at which it may end, from the highest down
_MOST_OPTIONS = 55
FACTS = OPTION_VALUE + _MOST_OPTIONS

# The odds. They begin with a summary for the network.
_MISSING = 0  # one of four: 0, 1, 2, more
FORMATION = 4  # the chance of each
_MEAN_VALUE, _MEAN_NUMBER, NEAR_STRAIGHT_FLUSH, NEAR_SET, _ONE_COLOUR, _ONE_NUMBER, _IN_A_RUN, _WILDS = range(9, 17)
SUMMARY = 17
_UNFILLED = SUMMARY  # the chance of reaching none of the options so far
OPTION_CHANCE = WIDTH
BELOW = 3 * WIDTH  # after `accumulate`: for each value, and one more, the chance of ending below it
ODDS = BELOW + 8 * WIDTH

_NEGLIGIBLE = 0.003
_MOST_OUTS = 23


def _tail_table() -> Floats:
    """``[level, missing - 1, need, outs]``: the chance of getting at least `need` of `outs` cards.

    A side that misses several cards cannot wait for each of them to the end, so its chances are bent down.
    """
    bends = np.array([1.0, 1.2, 1.6, 1.9])
    chance = (np.linspace(0, 1, LEVELS + 1)[:, None] ** bends)[:, :, None]
    outs = np.arange(_MOST_OUTS + 1)
    table = np.ones((LEVELS + 1, len(bends), 5, len(outs)))
    for got in range(4):
        ways = np.array([math.comb(count, got) for count in outs])
        table[:, :, got + 1] = table[:, :, got] - ways * chance**got * (1 - chance) ** np.maximum(outs - got, 0)
    return np.where(table > 1e-9, table, 0).astype(np.float32)


_TAILS = _tail_table()


@inline
def _at_least(tails: Floats, need: int, held: int, likely: int) -> float:
    """The chance of having `need` cards, out of the masks of held and likely ones."""
    return float(tails[max(need - popcount(held), 0), min(popcount(likely), _MOST_OUTS)])


@inline
def _add(facts: Ints, odds: Floats, formation: int, total: int, chance: float) -> None:
    """Add an option below the earlier ones, with its chance given that they all fail."""
    if chance > 0:
        count = facts[OPTION_COUNT]
        share = odds[_UNFILLED] * np.float32(chance)
        facts[OPTION_VALUE + count], odds[OPTION_CHANCE + count] = RANK * formation + total, share
        facts[OPTION_COUNT] = count + 1
        odds[_UNFILLED] -= share
        odds[FORMATION + formation] += share


@inline
def _note_strong(facts: Ints, odds: Floats, nearness: int, missing: int, held: int) -> None:
    """Record the held cards of a straight flush or a set that is still possible."""
    lacking = max(missing - popcount(held), 0)
    odds[nearness] = max(odds[nearness], 1 / (1 + lacking))
    if lacking < 2:
        facts[WANTED] |= held
    if lacking == 0 and facts[NEEDED] == 0:
        facts[NEEDED] = held


@inline
def _add_straight_flushes(facts: Ints, odds: Floats, tails: Floats, size: int) -> None:
    cards, held, likely = facts[KEY], facts[KEY + 1], facts[KEY + 2]
    missing = size - popcount(cards)
    first_colour, end_colour = fm.flush_colours(cards & ALL_TROOPS)
    first, end = fm.run_starts(cards & ALL_TROOPS, size)
    for start in range(first, end if first_colour < end_colour else first, -1):
        failing = 1.0
        for colour in range(first_colour, end_colour):
            gaps = fm.run_gaps(cards, start, size, fm.in_colour(held | likely, colour))
            gaps = max(gaps, 0) << NUMBERS * colour
            if popcount(gaps & (held | likely)) >= missing:
                failing *= 1 - _at_least(tails, missing, gaps & held, gaps & likely)
                _note_strong(facts, odds, NEAR_STRAIGHT_FLUSH, missing, gaps & held)
        _add(facts, odds, fm.STRAIGHT_FLUSH, fm.run_sum(start, size), 1 - failing)


@inline
def _add_sets(facts: Ints, odds: Floats, tails: Floats, size: int) -> None:
    cards, held, likely = facts[KEY], facts[KEY + 1], facts[KEY + 2]
    missing = size - popcount(cards)
    numbers = fm.set_numbers(cards)
    while numbers:
        index = highest_bit(numbers)
        numbers ^= 1 << index
        same = ONES << index
        if popcount(same & (held | likely)) >= missing:
            _add(facts, odds, fm.SET, size * (index + 1), _at_least(tails, missing, same & held, same & likely))
            _note_strong(facts, odds, NEAR_SET, missing, same & held)


@lean
def _add_by_sum(facts: Ints, odds: Floats, tails: Floats, size: int, formation: int, allowed: int) -> None:
    """Add the options of taking the highest of the allowed troops, one for each lowest number taken."""
    held, likely = facts[KEY + 1] & allowed, facts[KEY + 2] & allowed
    missing, base = size - popcount(facts[KEY]), fm.side_sum(facts[KEY])
    numbers = fm.numbers_of(held | likely)
    top = highest_bit(numbers) + 1
    higher, reached = 0, 0.0
    while numbers and odds[_UNFILLED] > _NEGLIGIBLE:
        index = highest_bit(numbers)
        numbers ^= 1 << index
        higher |= ONES << index
        chance = _at_least(tails, missing, higher & held, higher & likely)
        others = (missing - 1) * (top + index + 1) // 2
        _add(facts, odds, formation, base + index + 1 + others, (chance - reached) / (1 - reached))
        reached = chance
        if formation == fm.FLUSH or missing == 1:
            facts[USED] |= higher & held


@inline
def _add_flushes(facts: Ints, odds: Floats, tails: Floats, size: int) -> None:
    first_colour, end_colour = fm.flush_colours(facts[KEY] & ALL_TROOPS)
    best, most = 0, 0
    for colour in range(first_colour, end_colour):
        suit = fm.ALL_NUMBERS << NUMBERS * colour
        promise = 3 * popcount(suit & facts[KEY + 1]) + popcount(suit & facts[KEY + 2])
        if promise > most:
            best, most = suit, promise
    if best:
        _add_by_sum(facts, odds, tails, size, fm.FLUSH, best)


@inline
def _add_straights(facts: Ints, odds: Floats, tails: Floats, size: int) -> None:
    cards, held, likely = facts[KEY], facts[KEY + 1], facts[KEY + 2]
    missing = size - popcount(cards)
    first, end = fm.run_starts(cards & ALL_TROOPS, size)
    for start in range(first, end, -1):
        gaps = fm.run_gaps(cards, start, size, fm.numbers_of(held | likely))
        if gaps < 0 or odds[_UNFILLED] < _NEGLIGIBLE:
            continue
        spare = popcount(gaps) > missing  # A character takes the hardest gap.
        chance, hardest = 1.0, 1.0
        if missing == 1:
            facts[USED] |= ONES * gaps & held
        while gaps:
            same = ONES << lowest_bit(gaps)
            gaps &= gaps - 1
            gap = _at_least(tails, 1, same & held, same & likely)
            chance *= max(gap, hardest)
            hardest = min(gap, hardest)
        _add(facts, odds, fm.STRAIGHT, fm.run_sum(start, size), chance if spare else chance * hardest)


@inline
def _summarise(facts: Ints, odds: Floats, size: int) -> None:
    cards = facts[KEY]
    mean = 0.0
    for option in range(facts[OPTION_COUNT]):
        mean += facts[OPTION_VALUE + option] * odds[OPTION_CHANCE + option]
    odds[_MISSING + min(max(size - popcount(cards), 0), 3)] = 1
    odds[_MEAN_VALUE] = mean / 100
    if cards:
        first_colour, end_colour = fm.flush_colours(cards & ALL_TROOPS)
        first, end = fm.run_starts(cards & ALL_TROOPS, size)
        odds[_MEAN_NUMBER] = fm.side_sum(cards) / (4 * popcount(cards)) - 1.375
        odds[_ONE_COLOUR] = first_colour < end_colour
        odds[_ONE_NUMBER] = fm.set_numbers(cards) != 0
        odds[_IN_A_RUN] = first > end
        odds[_WILDS] = popcount(cards & ~ALL_TROOPS)


@inline
def is_made_from(facts: Ints, cards: int, held: int, likely: int, level: int, size: int, foggy: bool) -> bool:
    """Whether an outlook already answers this question."""
    same_cards = facts[KEY] == cards and facts[KEY + 1] == held and facts[KEY + 2] == likely
    return bool(same_cards and facts[KEY + 3] == level and facts[KEY + 4] == 2 * size + foggy)


@lean
def estimate(facts: Ints, odds: Floats, cards: int, held: int, likely: int, level: int, size: int, foggy: bool) -> None:
    """Make the outlook of a side whose player holds some troops and gets each likely one with the chance `level`."""
    facts[KEY], facts[KEY + 1], facts[KEY + 2] = cards, held, likely
    facts[KEY + 3], facts[KEY + 4] = level, 2 * size + foggy
    facts[USED] = facts[WANTED] = facts[NEEDED] = facts[OPTION_COUNT] = 0
    store(odds, 0, splat(0))
    odds[_UNFILLED] = 1
    if popcount(cards) >= size:
        value = fm.side_value(cards, size, foggy)
        _add(facts, odds, value // RANK, value % RANK, 1.0)
    else:
        tails = _TAILS[level, size - popcount(cards) - 1]
        if not foggy:
            _add_straight_flushes(facts, odds, tails, size)
            _add_sets(facts, odds, tails, size)
            _add_flushes(facts, odds, tails, size)
            _add_straights(facts, odds, tails, size)
        _add_by_sum(facts, odds, tails, size, fm.SCRAPS, ALL_TROOPS)
    facts[USED] |= facts[WANTED]
    _summarise(facts, odds, size)


@inline
def accumulate(facts: Ints, odds: Floats) -> None:
    """Fill in `BELOW`, so that another side can be compared with this one in a look-up."""
    below = odds[_UNFILLED]
    filled = 0
    for option in range(facts[OPTION_COUNT] - 1, -2, -1):
        end = facts[OPTION_VALUE + option] + 1 if option >= 0 else VALUES + 1
        for index in range(filled, end, WIDTH):  # What runs over is overwritten by the next option.
            store(odds, BELOW + index, splat(below))
        below += odds[OPTION_CHANCE + option]
        filled = end


@inline
def copy_summary(odds: Floats, row: Floats, index: int) -> None:
    """Write the summary into a row. It spills over what follows, so fill rows from left to right."""
    store(row, index, load(odds, 0))
