"""Moving cards to and from the piles of a stock, and to the discard pile."""

from deadhand.bots.jit import inline, lean
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.layout import State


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
