"""Dealing out the hidden cards, with likely hands for the rivals more often than others."""

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import redeal, unknown
from deadhand.bots.lawn.kernel.layout import TROOP_COUNT
from deadhand.bots.randomness import below, uniform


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
        best = 0
        for troop in range(1, TROOP_COUNT):
            if keys[troop] > keys[best]:
                best = troop
        drawn |= 1 << best
        keys[best] = -1
    return drawn
