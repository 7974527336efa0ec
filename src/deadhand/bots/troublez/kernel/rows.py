"""The rows: which cards they take, and at which end."""

from deadhand.bots.jit import inline, lean
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.layout import State

ALL_ZOMBIES = (1 << at.ZOMBIE_KINDS) - 1
ONE_COLOUR = 0b11111
ONE_NUMBER = 0b00001_00001_00001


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
def _colour_of(zombie: int) -> int:
    """The set of zombies of the same colour."""
    return ONE_COLOUR << zombie // 5 * 5


@inline
def _reopen(state: State, start: int) -> None:
    """Work out which zombies may join the row at `start`."""
    first, last, taken = at.NONE, at.NONE, 0
    for position in range(state[start + at.ROW_SIZE]):
        if position != state[start + at.ROW_COVERED]:
            last = state[start + at.ROW_CARDS + position]
            first = last if first == at.NONE else first
            taken |= _colour_of(last)
    allowed = ALL_ZOMBIES
    if last != at.NONE:
        left = ONE_NUMBER * ((1 << first % 5) - 1) * state[at.LEFT_END]
        right = ONE_NUMBER * (ONE_COLOUR & ~1 << last % 5)
        if state[at.COLOURS] == at.NOT_ADJACENT:
            allowed = left & ~_colour_of(first) | right & ~_colour_of(last)
        else:
            allowed = (left | right) & ~(taken * (state[at.COLOURS] == at.ONCE_PER_ROW))
    state[start + at.ROW_OPEN] = allowed


@lean
def add_to_row(state: State, row: int, card: int, left: bool) -> None:
    """Lay a card at the right end of a row, or a zombie at the `left` one."""
    start = row_start(row)
    state[at.LIVE_ROWS] |= 1 << row
    if card >= at.BARRICADE:
        state[start + at.ROW_ACTIONS] |= 1 << card - at.BARRICADE
        return
    cards, size = start + at.ROW_CARDS, state[start + at.ROW_SIZE]
    if left:
        for position in range(size, 0, -1):
            state[cards + position] = state[cards + position - 1]
        state[start + at.ROW_COVERED] += state[start + at.ROW_COVERED] != at.NONE
    state[cards if left else cards + size] = card
    state[start + at.ROW_SIZE] += 1
    _reopen(state, start)


@inline
def joins_left(state: State, row: int, card: int) -> bool:
    """Whether a zombie that fits a row goes to its left end."""
    start = row_start(row)
    first = int(state[start + at.ROW_COVERED] == 0)
    return bool(first < state[start + at.ROW_SIZE] and card % 5 < state[start + at.ROW_CARDS + first] % 5)


@lean
def cover(state: State, row: int, position: int) -> None:
    """Lay a Barricade on the zombie at a position of a row."""
    start = row_start(row)
    state[start + at.ROW_COVERED] = position
    state[start + at.ROW_ACTIONS] |= at.HAS_BARRICADE
    _reopen(state, start)


@inline
def fitting_cards(state: State, row: int) -> int:
    """The set of cards that a row can take, with bit `card` for each. An unused row takes them all."""
    start = row_start(row)
    return int(state[start + at.ROW_OPEN] | (~state[start + at.ROW_ACTIONS] & 15) << at.BARRICADE)
