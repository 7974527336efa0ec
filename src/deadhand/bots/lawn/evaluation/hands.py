"""Reading a rival's hand from their plays.

A player who has just started a side often holds its next card, and one who has left a side waiting, or has settled
for less, often does not. Each unseen troop shows some such *signs*, and a logistic model, fitted to self-play, turns
them into the odds that a rival holds it.
"""

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import clear, highest_bit, inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import unknown
from deadhand.bots.lawn.kernel.formations import ALL_NUMBERS, NUMBERS, ONES, RANK, SCRAPS, best_value
from deadhand.bots.lawn.kernel.lanes import has_scene, latest_arrival, side_size
from deadhand.bots.lawn.kernel.layout import LANES, SEATS, TROOP_COUNT

_AGES = 5
_FORMATIONS = 5
_STAGES = 3
_NUMBER = 0  # for each stage of the game and number
_FITS = _NUMBER + _STAGES * NUMBERS  # for each count of cards on a side, formation that the troop keeps open, and age
_SKIPPED = _FITS + 2 * _FORMATIONS * _AGES  # the same, if it would have done better than the newest card there
SIGNS = _SKIPPED + 2 * _FORMATIONS * _AGES
MOST_SIGNS = TROOP_COUNT * (1 + 2 * LANES)
"""Room for any list of signs."""


@inline
def _formation(state: Ints, lane: int, cards: int) -> int:
    """The best formation that some cards leave open."""
    return best_value(cards, side_size(state, lane), state[at.UNSEEN] & ~cards, has_scene(state, lane, at.FOG)) // RANK


@inline
def _without_newest(state: Ints, cards: int, newest: int) -> int:
    rest = cards
    while state[at.ARRIVED + lowest_bit(rest)] != newest:
        rest &= rest - 1
    return cards ^ rest & -rest


@inline
def _akin(cards: int, size: int) -> int:
    """The troops that might make more than scraps with some cards."""
    troops = cards & at.ALL_TROOPS
    if troops == 0:
        return at.ALL_TROOPS
    first = lowest_bit(troops)
    near = (1 << 2 * size - 1) - 1 << first % NUMBERS >> size - 1 & ALL_NUMBERS
    return ONES * near | ALL_NUMBERS << first - first % NUMBERS


@lean
def list_signs(state: Ints, holder: int, troops: int, signs: Ints) -> int:
    """List the signs that `holder` has, or has not, some troops, each as ``SIGNS * troop + sign``. Return how many."""
    count, rest = 0, troops
    while rest:
        troop, rest = lowest_bit(rest), rest & rest - 1
        signs[count] = SIGNS * troop + _NUMBER + NUMBERS * min(state[at.DECK_SIZE] // 15, _STAGES - 1) + troop % NUMBERS
        count += 1
    for lane in range(LANES):
        cards, size = state[at.CARDS + SEATS * lane + holder], side_size(state, lane)
        if cards == 0 or popcount(cards) > size:
            continue
        newest = latest_arrival(state, cards, state[at.CLOCK])
        age = min(highest_bit((state[at.CLOCK] - 1 - newest) // state[at.PLAYERS]) + 1, _AGES - 1)
        if state[at.ROOM + holder] >> lane & 1:
            first = _FITS + _FORMATIONS * (popcount(cards) > 1) * _AGES + age
            count = _list_better(state, lane, cards, troops, SCRAPS, first, signs, count)
        if popcount(cards) > 1:
            first, settled = (
                _SKIPPED + _FORMATIONS * (popcount(cards) > 2) * _AGES + age,
                _formation(state, lane, cards),
            )
            earlier = _without_newest(state, cards, newest)
            count = _list_better(state, lane, earlier, troops, max(settled, SCRAPS), first, signs, count)
    return count


@inline
def _list_better(
    state: Ints, lane: int, cards: int, troops: int, least: int, first: int, signs: Ints, count: int
) -> int:
    """Add a sign for each troop with which some cards leave open a better formation than `least`."""
    troops &= _akin(cards, side_size(state, lane)) if _formation(state, lane, cards) > least else 0
    while troops:
        troop, troops = lowest_bit(troops), troops & troops - 1
        formation = _formation(state, lane, cards | 1 << troop)
        signs[count] = SIGNS * troop + first + formation * _AGES
        count += formation > least
    return count


@lean
def read_hand(state: Ints, seat: int, holder: int, model: Floats, signs: Ints, hints: Floats) -> None:
    """Fill `hints`: what the signs add to the log odds that `holder` has each troop that `seat` cannot place."""
    clear(hints)
    for index in range(list_signs(state, holder, unknown(state, seat, at.TROOP_DECK), signs)):
        hints[signs[index] // SIGNS] += model[signs[index] % SIGNS]
