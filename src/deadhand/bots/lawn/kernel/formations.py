"""The value of a side, and the best value that it can still reach, on bit masks.

A value is ``RANK * formation + sum``, so that comparing values compares sides. A set of numbers is a mask of
``number - 1``.
"""

from deadhand.bots.jit import highest_bit, inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.kernel.layout import ALL_TROOPS, CHARACTERS, SUN, TROOP_COUNT, TWIN

SCRAPS, STRAIGHT, FLUSH, SET, STRAIGHT_FLUSH = range(5)
RANK = 41
INCOMPLETE = -1

COLOURS = 6
NUMBERS = 10
ALL_NUMBERS = (1 << NUMBERS) - 1
ONES = sum(1 << NUMBERS * colour for colour in range(COLOURS))
"""The six troops numbered 1. Times a set of numbers, it gives all the troops with those numbers."""

_SUN_NUMBERS = 0b111
_TWIN_NUMBER = 1 << 7
_ODD, _TWOS, _FOURS, _EIGHTS = (
    ONES * sum(1 << index for index in range(NUMBERS) if index + 1 & digit) for digit in (1, 2, 4, 8)
)


@inline
def numbers_of(troops: int) -> int:
    """The numbers that occur among some troops."""
    folded = troops | troops >> 3 * NUMBERS
    return (folded | folded >> NUMBERS | folded >> 2 * NUMBERS) & ALL_NUMBERS


@inline
def in_colour(troops: int, colour: int) -> int:
    """The numbers of the troops in one colour."""
    return troops >> NUMBERS * colour & ALL_NUMBERS


@inline
def side_sum(cards: int) -> int:
    """The sum of a side, with each wild at its highest."""
    troops = popcount(cards & _ODD) + 2 * popcount(cards & _TWOS) + 4 * popcount(cards & _FOURS)
    wilds = 10 * popcount(cards >> TROOP_COUNT & CHARACTERS) + 3 * (cards >> SUN & 1) + 8 * (cards >> TWIN & 1)
    return troops + 8 * popcount(cards & _EIGHTS) + wilds


@inline
def flush_colours(troops: int) -> tuple[int, int]:
    """The range of colours in which a side with these troops can be a flush."""
    if troops == 0:
        return 0, COLOURS
    colour = lowest_bit(troops) // NUMBERS
    return colour, colour + (troops >> NUMBERS * (colour + 1) == 0)


@inline
def set_numbers(cards: int) -> int:
    """The numbers in which a side can be a set."""
    numbers = numbers_of(cards & ALL_TROOPS)
    if numbers & numbers - 1:
        return 0
    allowed = numbers if numbers else ALL_NUMBERS
    return allowed & (_SUN_NUMBERS if cards >> SUN & 1 else -1) & (_TWIN_NUMBER if cards >> TWIN & 1 else -1)


@inline
def run_starts(troops: int, size: int) -> tuple[int, int]:
    """The range of bits, counting down, at which a run of `size` that holds these troops can start."""
    numbers = numbers_of(troops)
    if popcount(numbers) < popcount(troops):
        return 0, 0
    return min(lowest_bit(numbers), NUMBERS - size), max(highest_bit(numbers) - size, -1)


@inline
def run_sum(start: int, size: int) -> int:
    """The sum of the run that starts at this bit."""
    return size * start + size * (size + 1) // 2


@inline
def run_gaps(cards: int, start: int, size: int, available: int) -> int:
    """The numbers of a run that are left for characters and new cards, or -1 if a sunflower does not fit in it."""
    gaps = (1 << size) - 1 << start & ~numbers_of(cards & ALL_TROOPS)
    if cards >> TWIN & 1:
        if not gaps & _TWIN_NUMBER:
            return -1
        gaps ^= _TWIN_NUMBER
    if cards >> SUN & 1:
        choices = gaps & _SUN_NUMBERS
        if not choices:
            return -1
        if choices & ~available:
            choices &= ~available
        gaps ^= choices & -choices
    return gaps


@inline
def highest_sum(troops: int, count: int) -> int:
    """The sum of the `count` highest troops. There must be that many."""
    total = 0
    numbers = numbers_of(troops)
    while count > 0:
        index = highest_bit(numbers)
        taken = min(count, popcount(troops & ONES << index))
        total += taken * (index + 1)
        count -= taken
        numbers ^= 1 << index
    return total


@inline
def _best_run(cards: int, size: int, available: int) -> int:
    """The sum of the highest run that these numbers complete, or 0."""
    first, end = run_starts(cards & ALL_TROOPS, size)
    for start in range(first, end, -1):
        gaps = run_gaps(cards, start, size, available)
        if gaps >= 0 and popcount(gaps & available) >= size - popcount(cards):
            return run_sum(start, size)
    return 0


@inline
def _best_plain_run(own: int, size: int, available: int) -> int:
    """Like `_best_run` for a side without wilds, in every colour at once if the masks are of troops."""
    present = own | available
    starts = present & present >> 1 & present >> 2 & present >> size - 1 & ONES * (ALL_NUMBERS >> size - 1)
    if own:
        starts &= (2 << lowest_bit(own)) - 1 & -1 << max(highest_bit(own) - size + 1, 0)
    return run_sum(highest_bit(numbers_of(starts)), size) if starts else 0


@inline
def _best_straight_flush(cards: int, size: int, supply: int) -> int:
    if cards & ~ALL_TROOPS == 0:
        return _best_plain_run(cards, size, supply)
    first_colour, end_colour = flush_colours(cards & ALL_TROOPS)
    best = 0
    for colour in range(first_colour, end_colour):
        best = max(best, _best_run(cards, size, in_colour(supply, colour)))
    return best


@inline
def _best_straight(cards: int, size: int, supply: int) -> int:
    if cards & ~ALL_TROOPS:
        return _best_run(cards, size, numbers_of(supply))
    own = numbers_of(cards)
    return _best_plain_run(own, size, numbers_of(supply)) if popcount(own) == popcount(cards) else 0


@lean
def best_value(cards: int, size: int, supply: int, foggy: bool) -> int:
    """The best value of a side of at most `size` cards, filled up from the troops in `supply`, or INCOMPLETE."""
    missing = size - popcount(cards)
    if popcount(supply) < missing:
        return INCOMPLETE
    if foggy:
        return side_sum(cards) + highest_sum(supply, missing)
    best = _best_straight_flush(cards, size, supply)
    if best:
        return RANK * STRAIGHT_FLUSH + best
    numbers = set_numbers(cards)
    while numbers:
        index = highest_bit(numbers)
        if popcount(supply & ONES << index) >= missing:
            return RANK * SET + size * (index + 1)
        numbers ^= 1 << index
    first_colour, end_colour = flush_colours(cards & ALL_TROOPS)
    for colour in range(first_colour, end_colour):
        if popcount(in_colour(supply, colour)) >= missing:
            best = max(best, side_sum(cards) + highest_sum(in_colour(supply, colour), missing))
    if best:
        return RANK * FLUSH + best
    best = _best_straight(cards, size, supply)
    return RANK * STRAIGHT + best if best else side_sum(cards) + highest_sum(supply, missing)


@inline
def side_value(cards: int, size: int, foggy: bool) -> int:
    """The value of a side as it lies. Of four cards where three are needed, the best three count."""
    count = popcount(cards)
    if count <= size:
        return best_value(cards, size, 0, foggy) if count == size else INCOMPLETE
    best = 0
    rest = cards
    while rest:
        best = max(best, best_value(cards ^ rest & -rest, size, 0, foggy))
        rest &= rest - 1
    return best
