"""Kernels that move cards among the piles, the rows and the discard pile of a state, with no thought for turns."""

from deadhand.bots.jit import inline, lean
from deadhand.bots.troublez import layout as at
from deadhand.bots.troublez.layout import State

ALL_ZOMBIES = (1 << at.ZOMBIE_KINDS) - 1
ONE_COLOUR = 0b11111
ONE_NUMBER = 0b00001_00001_00001


@inline
def discard(state: State, card: int) -> None:
    state[at.DISCARD + card] += 1
    state[at.DISCARD_SIZE] += 1


@inline
def discard_actions(state: State, actions: int) -> None:
    for bit in range(4):
        present = actions >> bit & 1
        state[at.DISCARD + at.BARRICADE + bit] += present
        state[at.DISCARD_SIZE] += present


@inline
def pile_size(state: State, seat: int, pile: int) -> int:
    return int(state[at.PILES + seat * at.PILE_COUNT + pile])


@lean
def push(state: State, seat: int, zombie: int) -> None:
    """Put a zombie on top of its pile in a stock."""
    pile = seat * at.PILE_COUNT + zombie % 5
    slot = state[at.FREE_SLOT]
    state[at.FREE_SLOT] = state[slot] >> 2
    state[slot] = 4 * state[at.TOPS + pile] + zombie // 5
    state[at.TOPS + pile] = slot
    state[at.PILES + pile] += 1


@inline
def pop(state: State, seat: int, pile: int) -> int:
    """Remove the top zombie of a pile, and return it."""
    index = seat * at.PILE_COUNT + pile
    slot = state[at.TOPS + index]
    colour = state[slot] & 3
    state[at.TOPS + index] = state[slot] >> 2
    state[at.PILES + index] -= 1
    state[slot] = 4 * state[at.FREE_SLOT]
    state[at.FREE_SLOT] = slot
    return int(5 * colour + pile)


@inline
def row_start(row: int) -> int:
    return at.ROWS + row * at.ROW_WIDTH


@lean
def clear_row(state: State, row: int) -> None:
    start = row_start(row)
    state[start + at.ROW_SIZE] = 0
    state[start + at.ROW_COVERED] = at.NONE
    state[start + at.ROW_ACTIONS] = 0
    state[start + at.ROW_OPEN] = ALL_ZOMBIES
    state[at.LIVE_ROWS] &= ~(1 << row)


@inline
def _open_after(colours: int, before: int, zombie: int) -> int:
    """The zombies that may join a row once `zombie` ends it, from those that might before."""
    higher = ONE_NUMBER * (ONE_COLOUR & ~1 << zombie % 5)
    if colours == at.FREE:
        return higher
    allowed = higher & ~(ONE_COLOUR << zombie // 5 * 5)
    return allowed & before if colours == at.ONCE_PER_ROW else allowed


@lean
def add_to_row(state: State, row: int, card: int) -> None:
    start = row_start(row)
    state[at.LIVE_ROWS] |= 1 << row
    if card >= at.BARRICADE:
        state[start + at.ROW_ACTIONS] |= 1 << card - at.BARRICADE
    else:
        state[start + at.ROW_CARDS + state[start + at.ROW_SIZE]] = card
        state[start + at.ROW_SIZE] += 1
        state[start + at.ROW_OPEN] = _open_after(state[at.COLOURS], state[start + at.ROW_OPEN], card)


@lean
def cover(state: State, row: int, position: int) -> None:
    """Lay a Barricade on the zombie at a position of a row."""
    start = row_start(row)
    allowed = ALL_ZOMBIES
    for other in range(state[start + at.ROW_SIZE]):
        if other != position:
            allowed = _open_after(state[at.COLOURS], allowed, state[start + at.ROW_CARDS + other])
    state[start + at.ROW_OPEN] = allowed
    state[start + at.ROW_COVERED] = position
    state[start + at.ROW_ACTIONS] |= at.HAS_BARRICADE


@inline
def welcome(state: State, row: int) -> int:
    """The set of cards that a row can take, with bit `card` for each. An unused row takes them all."""
    start = row_start(row)
    return int(state[start + at.ROW_OPEN] | (~state[start + at.ROW_ACTIONS] & 15) << at.BARRICADE)
