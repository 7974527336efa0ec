"""Sharing the mover's hand among the lanes, so that no card is counted on twice.

Each lane bids for the parts of the hand that go with its side: what they add to its chance, times how much the lane
matters. Dynamic programming over the subsets of the hand finds the best bids that share no card.
"""

from deadhand.bots.arrays import Ints
from deadhand.bots.jit import inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.evaluation.contests import FOGGY, chance, weather_of
from deadhand.bots.lawn.evaluation.workspace import MOST_ITEMS, Allotment, Memo
from deadhand.bots.lawn.kernel import formations as fm
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.lanes import side_size
from deadhand.bots.lawn.kernel.layout import ALL_TROOPS, LANES, SEATS, TROOP_COUNT
from deadhand.bots.lawn.kernel.legal import usable_specials

_CARD_COST = 0.01
"""A lane takes no card that adds less than this to its chance."""


@inline
def _go_together(cards: int, size: int, complete: bool) -> bool:
    first_colour, end_colour = fm.flush_colours(cards & ALL_TROOPS)
    first, end = fm.run_starts(cards & ALL_TROOPS, size)
    return first_colour < end_colour or fm.set_numbers(cards) != 0 or (complete and first > end)


@inline
def _list_subsets(state: Ints, subsets: Ints) -> int:
    """Fill `subsets` from the troops in hand and the wilds that may be played, and return how many there are."""
    seat = state[at.TO_ACT]
    hand, count = state[at.TROOPS_HELD + seat], 1
    if state[at.SPECIALS_PLAYED + seat] <= state[at.SPECIALS_PLAYED + 1 - seat]:
        hand |= (usable_specials(state, seat) & at.WILDS) << TROOP_COUNT
    while hand and count < 1 << MOST_ITEMS:
        for subset in range(count):
            subsets[count + subset] = subsets[subset] | hand & -hand
        hand &= hand - 1
        count *= 2
    return count


@inline
def _bid(state: Ints, lane: int, count: int, notes: Ints, memo: Memo, out: Allotment) -> None:
    seat, size, weather = state[at.TO_ACT], side_size(state, lane), weather_of(state, lane)
    cards, theirs = state[at.CARDS + SEATS * lane + seat], state[at.CARDS + SEATS * lane + 1 - seat]
    missing = size - popcount(cards)
    out.bests[lane] = alone = chance(cards, 0, theirs, weather, notes, memo)
    for part in range(1, count if missing > 0 else 1):
        held, taken = out.subsets[part], popcount(part)
        if taken > missing or (held & ~ALL_TROOPS and (taken < missing or popcount(held & ~ALL_TROOPS) > 1)):
            continue
        if missing > 1 and not weather & FOGGY and not _go_together(cards | held, size, taken == missing):
            continue
        win = chance(cards, held, theirs, weather, notes, memo)
        out.bests[lane] = max(out.bests[lane], win)
        gain = out.stakes[lane] * (win - alone - _CARD_COST * (taken + 10 * popcount(held & ~ALL_TROOPS)))
        whole = part if gain > 0 else count
        while whole < count:
            if out.worths[lane, whole ^ part] + gain > out.worths[lane + 1, whole] + 1e-5:
                out.worths[lane + 1, whole], out.picks[lane, whole] = out.worths[lane, whole ^ part] + gain, part
            whole = whole + 1 | part


@lean
def allot(state: Ints, lanes: int, notes: Ints, memo: Memo, out: Allotment) -> float:
    """Share the hand among some lanes, whose `out.stakes` are set, and return what they gain in all."""
    count = _list_subsets(state, out.subsets)
    for lane in range(LANES):
        for subset in range(count):
            out.worths[lane + 1, subset], out.picks[lane, subset] = out.worths[lane, subset], 0
        if lanes >> lane & 1:
            _bid(state, lane, count, notes, memo, out)
    left, whole = count - 1, out.worths[LANES, count - 1]
    for item in range(lowest_bit(count)):
        out.prices[lowest_bit(out.subsets[1 << item])] = whole - out.worths[LANES, left ^ 1 << item]
    for lane in range(LANES - 1, -1, -1):
        out.cards[lane] = out.subsets[out.picks[lane, left]]
        left ^= out.picks[lane, left]
    out.cards[LANES] = out.subsets[left] & ALL_TROOPS
    return float(whole)
