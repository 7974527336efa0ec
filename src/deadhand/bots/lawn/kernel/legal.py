"""The legal moves of a state."""

import numpy as np

from deadhand.bots.arrays import Ints
from deadhand.bots.jit import inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel import moves as mv
from deadhand.bots.lawn.kernel.layout import CHARACTERS, FOG, LANES, POOL, SEATS, TROOP_COUNT

_LANE_LISTS = np.array(
    [sorted(range(LANES), key=lambda lane: ~mask >> lane & 1) for mask in range(1 << LANES)], np.int8
)
"""For each mask: its lanes, and then the others."""


@lean
def legal_moves(state: Ints, moves: Ints) -> int:
    """Write the legal moves into `moves`, which has room for `MOST_MOVES`, and return how many there are.

    Moves that spend the same card are listed together.
    """
    step, seat = state[at.STEP], state[at.TO_ACT]
    if step == at.PLAYING:
        return _plays(state, seat, moves)
    if step == at.CLAIMING:
        count = _append(moves, 0, mv.CLAIM, state[at.CLAIMABLE])
        moves[count] = mv.DONE
        return count + 1
    if step == at.PLANTERN_RETURNING:
        count = _append(moves, 0, mv.RETURN, state[at.TROOPS_HELD + seat])
        return _append(moves, count, mv.RETURN + TROOP_COUNT, usable_specials(state, seat))
    return 0 if step == at.OVER else _append(moves, 0, mv.DRAW, stocked_decks(state))


@inline
def stocked_decks(state: Ints) -> int:
    """A mask of the decks that are not empty."""
    return int(min(state[at.DECK_SIZE], 1) + 2 * min(state[at.DECK_SIZE + 1], 1))


@inline
def usable_specials(state: Ints, seat: int) -> int:
    """The specials in a hand, without a character that is stuck there."""
    return int(state[at.SPECIALS_HELD + seat] & ~(CHARACTERS * state[at.CHARACTER_USED + seat]))


@inline
def _append(moves: Ints, count: int, first: int, offsets: int) -> int:
    while offsets:
        moves[count] = first + lowest_bit(offsets)
        count += 1
        offsets &= offsets - 1
    return count


@inline
def _append_lanes(moves: Ints, count: int, first: int, lanes: int) -> int:
    """Like `_append`. It always writes nine moves, since a loop of varying length costs a mispredicted branch."""
    for index in range(LANES):
        moves[np.uint64(count + index)] = first + _LANE_LISTS[np.uint64(lanes), index]
    return count + popcount(lanes)


@inline
def _plays(state: Ints, seat: int, moves: Ints) -> int:
    count = 0
    troops, room = state[at.TROOPS_HELD + seat], state[at.ROOM + seat]
    while troops:
        count = _append_lanes(moves, count, mv.PLACE + LANES * lowest_bit(troops), room)
        troops &= troops - 1
    if count == 0:
        moves[0] = mv.PASS
        count = 1
    specials = usable_specials(state, seat)
    if specials and state[at.SPECIALS_PLAYED + seat] <= state[at.SPECIALS_PLAYED + 1 - seat]:
        while specials:
            count = _special_plays(state, seat, TROOP_COUNT + lowest_bit(specials), moves, count)
            specials &= specials - 1
    return count


@inline
def _special_plays(state: Ints, seat: int, special: int, moves: Ints, count: int) -> int:
    if special <= POOL:
        return _append_lanes(moves, count, mv.PLACE + LANES * special, _landings(state, seat, special))
    if special == at.PLANTERN:
        return _append(moves, count, mv.LIGHT, min(stocked_decks(state), 1))
    owner = seat if special == at.BARROW else 1 - seat
    for lane in range(LANES):
        if state[at.OPEN] >> lane & 1:
            cards = state[at.CARDS + SEATS * lane + owner]
            while cards:
                count = _tool_plays(state, special, lowest_bit(cards), lane, moves, count)
                cards &= cards - 1
            for scene in range(FOG, POOL + 1):
                if state[at.SCENE_SIDE + scene - FOG] == SEATS * lane + owner:
                    count = _tool_plays(state, special, scene, lane, moves, count)
    return count


@inline
def _landings(state: Ints, seat: int, card: int) -> int:
    return int(state[at.OPEN] if card >= FOG else state[at.ROOM + seat])


@inline
def _tool_plays(state: Ints, tool: int, target: int, lane: int, moves: Ints, count: int) -> int:
    seat = state[at.TO_ACT]
    if tool == at.GLOVE:
        if state[at.CHARACTER_USED + seat] and at.DAVE <= target <= at.ZOMBOSS:
            return count
        return _append_lanes(moves, count, mv.TAKE + LANES * target, _landings(state, seat, target))
    if tool == at.BARROW:
        count = _append_lanes(moves, count, mv.WHEEL + LANES * target, _landings(state, seat, target) & ~(1 << lane))
    moves[count] = (mv.DUMP if tool == at.BARROW else mv.DIG) + target
    return count + 1
