"""Guessing the rivals' hands from their plays, so that search samples likely deals more often.

A player who has just started a side often holds its next card, and one who has left a side waiting, or has settled
for less, often does not. Each unseen troop shows some such *signs*, and a logistic model, fitted to self-play, turns
them into the odds that a rival holds it.
"""

import math

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import clear, highest_bit, inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import redeal, unknown
from deadhand.bots.lawn.kernel.formations import NUMBERS, RANK, best_value
from deadhand.bots.lawn.kernel.lanes import has_scene, latest_arrival, side_size
from deadhand.bots.lawn.kernel.layout import LANES, SEATS, TROOP_COUNT
from deadhand.bots.lawn.search.policy import best_index
from deadhand.bots.randomness import below, uniform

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
def guess_hands(state: Ints, seat: int, model: Floats, signs: Floats, odds: Floats) -> None:
    """Fill ``odds[holder, troop]``: how many times likelier than chance `seat` should think it that they hold it."""
    for holder in range(state[at.PLAYERS]):
        troops = unknown(state, seat, at.TROOP_DECK) if holder != seat else 0
        while troops:
            read_signs(state, holder, lowest_bit(troops), signs)
            log_odds = 0.0
            for index in range(SIGNS):
                log_odds += model[index] * signs[index]
            odds[holder, lowest_bit(troops)] = math.exp(log_odds)
            troops &= troops - 1


@lean
def deal_likely(state: Ints, seat: int, odds: Floats, generator: Ints, keys: Floats) -> None:
    """Like `redeal`, with the troops in each rival's hand drawn by their odds (Pareto sampling)."""
    redeal(state, seat, generator)
    free = hidden = unknown(state, seat, at.TROOP_DECK)
    for holder in range(state[at.PLAYERS]):
        count = popcount(state[at.TROOPS_HELD + holder] & hidden)
        if count:
            drawn = _draw_by_odds(free, count, odds[holder], generator, keys)
            state[at.TROOPS_HELD + holder] = state[at.TROOPS_HELD + holder] & ~hidden | drawn
            free ^= drawn
    for place in range(at.DECK, at.DECK + state[at.DECK_SIZE]):
        if hidden >> state[place] & 1:
            rest = free
            for _ in range(below(generator, popcount(free))):
                rest &= rest - 1
            state[place] = lowest_bit(rest)
            free ^= 1 << state[place]


@inline
def _draw_by_odds(troops: int, count: int, odds: Floats, generator: Ints, keys: Floats) -> int:
    for troop in range(TROOP_COUNT):
        luck = uniform(generator)
        keys[troop] = odds[troop] * luck / (1 - luck) if troops >> troop & 1 else -1.0
    drawn = 0
    for _ in range(count):
        best = best_index(keys, TROOP_COUNT)
        drawn |= 1 << best
        keys[best] = -1
    return drawn
