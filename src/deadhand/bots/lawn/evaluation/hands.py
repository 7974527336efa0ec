"""Reading a rival's hand from their plays.

A player who has just started a side often holds its next card, and one who has left a side waiting, or has settled
for less, often does not. Each unseen troop shows some such *signs*, and a logistic model, fitted to self-play, turns
them into the odds that a rival holds it.
"""

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import clear, highest_bit, inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import unknown
from deadhand.bots.lawn.kernel.formations import NUMBERS, RANK, best_value
from deadhand.bots.lawn.kernel.lanes import has_scene, latest_arrival, side_size
from deadhand.bots.lawn.kernel.layout import LANES, SEATS

_AGES = 5
_FORMATIONS = 5
_STAGES = 3
_NUMBER = 0  # for each stage of the game and number
_FITS = _NUMBER + _STAGES * NUMBERS  # for each count of cards on a side, formation that the troop keeps open, and age
_SKIPPED = _FITS + 2 * _FORMATIONS * _AGES  # the same, if it would have done better than the newest card there
SIGNS = _SKIPPED + 2 * _FORMATIONS * _AGES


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


@lean
def read_signs(state: Ints, holder: int, troop: int, signs: Floats) -> None:
    """Count the signs that `holder` has, or has not, a troop."""
    clear(signs)
    signs[_NUMBER + NUMBERS * min(state[at.DECK_SIZE] // 15, _STAGES - 1) + troop % NUMBERS] = 1
    for lane in range(LANES):
        cards = state[at.CARDS + SEATS * lane + holder]
        if cards == 0 or popcount(cards) > side_size(state, lane):
            continue
        newest = latest_arrival(state, cards, state[at.CLOCK])
        age = min(highest_bit((state[at.CLOCK] - 1 - newest) // state[at.PLAYERS]) + 1, _AGES - 1)
        if state[at.ROOM + holder] >> lane & 1:
            formation = max(_formation(state, lane, cards | 1 << troop), 0)
            signs[_FITS + (_FORMATIONS * (popcount(cards) > 1) + formation) * _AGES + age] += formation > 0
        if popcount(cards) > 1:
            formation = _formation(state, lane, _without_newest(state, cards, newest) | 1 << troop)
            if formation > max(_formation(state, lane, cards), 0):
                signs[_SKIPPED + (_FORMATIONS * (popcount(cards) > 2) + formation) * _AGES + age] += 1


@lean
def read_hand(state: Ints, seat: int, holder: int, model: Floats, signs: Floats, hints: Floats) -> None:
    """Fill `hints`: what the signs add to the log odds that `holder` has each troop that `seat` cannot place."""
    clear(hints)
    troops = unknown(state, seat, at.TROOP_DECK)
    while troops:
        read_signs(state, holder, lowest_bit(troops), signs)
        hint = np.float32(0)
        for index in range(SIGNS):
            hint += model[index] * signs[index]
        hints[lowest_bit(troops)] = hint
        troops &= troops - 1
