"""The legal moves of a state."""

from deadhand.bots.jit import inline, lean, lowest_bit, popcount
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel import moves as mv
from deadhand.bots.troublez.kernel.layout import Moves, State
from deadhand.bots.troublez.kernel.piles import pile_size
from deadhand.bots.troublez.kernel.rows import fitting_cards, row_start


@inline
def can_flip(state: State) -> bool:
    return bool(state[at.PASSES_LEFT] > 0 and state[at.DECK_SIZE] + state[at.DISCARD_SIZE] > 0)


@inline
def _held(state: State, seat: int) -> int:
    """The set of piles in which a seat has a zombie."""
    piles = 0
    for pile in range(at.PILE_COUNT):
        piles |= (pile_size(state, seat, pile) > 0) << pile
    return piles


@inline
def horde_moves(state: State) -> int:
    """The hordes that the active seat can form, with bit `move` for each."""
    seat = state[at.ACTIVE]
    moves = (_held(state, seat) == 0b11111) << mv.RUN
    for pile in range(at.PILE_COUNT):
        moves |= (pile_size(state, seat, pile) >= 4) << mv.HORDE + pile
    return moves


@inline
def effect_moves(state: State) -> int:
    """The moves that carry out a pending effect, with bit `move` for each."""
    effects, seat = state[at.EFFECTS], state[at.TO_ACT]
    moves = 0b11111 << mv.SHOOT if effects & at.HAS_SHOTGUN else 0
    if effects & at.HAS_AXE:
        moves |= _held(state, seat) << mv.CHOP
    if effects & at.HAS_NET:
        for victim in range(state[at.PLAYERS]):
            if victim != seat:
                moves |= _held(state, victim) << mv.STEAL + at.PILE_COUNT * victim
    return moves


@inline
def _covers(state: State, moves: Moves) -> int:
    count = 0
    for row in range(at.ROW_COUNT):
        start = row_start(row)
        if not state[start + at.ROW_ACTIONS] & at.HAS_BARRICADE:
            for position in range(state[start + at.ROW_SIZE]):
                moves[count] = mv.COVER + at.ZOMBIE_KINDS * row + state[start + at.ROW_CARDS + position]
                count += 1
    return count


@inline
def _place_moves(state: State) -> int:
    """The rows that take the waiting card, with bit `move` for each."""
    rows = 0
    for row in range(at.ROW_COUNT):
        rows |= (fitting_cards(state, row) >> state[at.WAITING] & 1) << row
    return int(rows & (2 * state[at.LIVE_ROWS] + 1)) << mv.PLACE


@lean
def legal_moves(state: State, moves: Moves) -> int:
    """Write the legal moves to the start of `moves`, which has room for `MOST_MOVES`, and return their number."""
    step = state[at.STEP]
    legal = 0
    if step == at.CHOOSING:
        legal = can_flip(state) << mv.FLIP | state[at.LIVE_ROWS] << mv.TAKE | horde_moves(state)
    elif step == at.PLACING:
        covers = _covers(state, moves) if state[at.WAITING] == at.BARRICADE else 0
        if covers:
            return covers
        legal = _place_moves(state)
    elif step == at.RESOLVING:
        legal = effect_moves(state)
    elif step == at.GATHERING:
        legal = 1 << mv.DONE | horde_moves(state)
    elif step == at.TAKING:
        legal = state[at.LIVE_ROWS] << mv.TAKE
    count = popcount(legal)
    for index in range(count):
        moves[index] = lowest_bit(legal)
        legal &= legal - 1
    return count
