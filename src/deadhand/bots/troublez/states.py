"""The state in which a game begins."""

from collections.abc import Sequence

import numpy as np

from deadhand.bots.troublez import layout as at
from deadhand.bots.troublez.layout import State
from deadhand.bots.troublez.pieces import clear_row

USUAL_DECK = (4,) * at.ZOMBIE_KINDS + (6, 7, 5, 5)


def opening(
    players: int,
    deck: Sequence[int] = USUAL_DECK,
    colours: int = at.ONCE_PER_ROW,
    final_hordes: bool = False,
    first: int = 0,
) -> State:
    """A new game, whose `deck` is a count for each card."""
    state = np.zeros(at.SLOTS + sum(deck[: at.ZOMBIE_KINDS]), np.int16)
    state[at.PLAYERS] = players
    state[at.COLOURS] = colours
    state[at.FINAL_HORDES] = final_hordes
    state[at.ACTIVE] = state[at.MOVER] = first
    state[at.WAITING] = at.NONE
    state[at.PASSES_LEFT] = players // 2
    state[at.DECK : at.DECK + at.CARD_KINDS] = deck
    state[at.DECK_SIZE] = sum(deck)
    state[at.FREE_SLOT] = at.SLOTS
    state[at.SLOTS :] = 4 * np.arange(at.SLOTS + 1, len(state) + 1)
    for row in range(at.ROW_COUNT):
        clear_row(state, row)
    return state
