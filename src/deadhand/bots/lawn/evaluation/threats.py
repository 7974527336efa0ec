"""Who can eat which brains within a turn after a move, and whether those would win the game.

The lanes' chances say who will get a brain, but not when. Near the end the game goes to whoever is first, and a card
played anywhere may be the one that opens the rival's proof.
"""

import math

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.formations import INCOMPLETE, best_value
from deadhand.bots.lawn.kernel.lanes import has_scene, is_winning, provable_lanes, side_size
from deadhand.bots.lawn.kernel.layout import LANES, SEATS

# Of a lane, for the mover and then for the rival:
_PROVED, _FINISHED, _WINS, _NEARLY_WINS = range(4)
_PER_SIDE = 4
LANE_THREATS = 2 * _PER_SIDE

# Of the whole, likewise:
_WON, _WINS_NEXT, _ONE_AWAY, _TWO_AWAY, _EATS_NEXT = range(5)
_PER_SEAT = 5
THREATS = 2 * _PER_SEAT


@inline
def _finishers(after: Ints, lane: int, seat: int, supply: int) -> int:
    """The troops of a supply, any one of which would complete a seat's side and prove the lane."""
    size, foggy, other = side_size(after, lane), has_scene(after, lane, at.FOG), SEATS * lane + 1 - seat
    cards, found = after[at.CARDS + SEATS * lane + seat], 0
    if popcount(cards) != size - 1:
        return 0
    while supply:
        troop = supply & -supply
        needed = after[at.VALUE + other] + 1
        if after[at.VALUE + other] == INCOMPLETE:
            needed = best_value(after[at.CARDS + other], size, after[at.UNSEEN] & ~troop, foggy)
        found |= troop if best_value(cards | troop, size, 0, foggy) >= needed else 0
        supply ^= troop
    return found


@inline
def _chance_of_any(after: Ints, offset: int, troops: int, likely: int, hints: Floats) -> float:
    """The chance that a seat has one of some troops in its next turn. The mover is taken to draw one at random."""
    hand = after[at.TROOPS_HELD + (after[at.TO_ACT] ^ offset)]
    if troops & hand & ~likely:
        return 1.0
    troops &= likely
    if offset == 0:
        return popcount(troops) / max(popcount(likely), 1) * min(after[at.DECK_SIZE], 1)
    held, none = popcount(hand & likely), 1.0
    rest = popcount(likely) - held + 1e-3
    while troops:
        none *= rest / (rest + held * math.exp(hints[lowest_bit(troops)]))
        troops &= troops - 1
    return 1 - none


@inline
def _nearly_wins(eaten: int, lanes: int) -> bool:
    """Whether one of some lanes would win."""
    found = False
    while lanes:
        found |= is_winning(eaten | lanes & -lanes, 2)
        lanes &= lanes - 1
    return found


@lean
def describe_threats(
    after: Ints, plan: Ints, likely: int, hints: Floats, lanes: Floats, first: int, whole: Floats
) -> None:
    """Fill `whole`, and each lane's row from column `first`. `plan` tells the lanes that are eaten by now."""
    for offset in range(2):
        seat, eaten, left = after[at.TO_ACT] ^ offset, 0, 0
        for lane in range(LANES):
            eaten |= (plan[lane] == offset) << lane
            left |= (plan[lane] >= SEATS) << lane
        proved = provable_lanes(after, seat, after[at.UNSEEN]) & left
        eaten, supply = eaten | proved, likely | after[at.TROOPS_HELD + seat]
        block, eating, winning = whole[_PER_SEAT * offset :], 0, 0
        for lane in range(LANES):
            if left >> lane & 1:
                out, more = lanes[lane, first + _PER_SIDE * offset :], eaten | 1 << lane
                finishers = _finishers(after, lane, seat, supply)
                out[_PROVED], out[_FINISHED] = (
                    proved >> lane & 1,
                    _chance_of_any(after, offset, finishers, likely, hints),
                )
                out[_WINS], out[_NEARLY_WINS] = is_winning(more, 2), _nearly_wins(more, left)
                eating, winning = eating | finishers, winning | finishers * is_winning(more, 2)
                block[_ONE_AWAY] += out[_WINS] / 2
                block[_TWO_AWAY] += out[_NEARLY_WINS] / LANES
        block[_WON] = 3 * is_winning(eaten, 2)
        block[_WINS_NEXT] = 3 * _chance_of_any(after, offset, winning, likely, hints)
        block[_EATS_NEXT] = _chance_of_any(after, offset, eating, likely, hints)
