"""The legal moves that deserve thought, without those that only reach the same place by another order."""

from deadhand.bots.jit import inline, lean
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel import moves as mv
from deadhand.bots.troublez.kernel.layout import Moves, State
from deadhand.bots.troublez.kernel.legal import legal_moves
from deadhand.bots.troublez.kernel.piles import pile_size
from deadhand.bots.troublez.kernel.rows import row_start
from deadhand.bots.troublez.kernel.rules import apply_move


@inline
def _axe_on_table(state: State) -> bool:
    actions = 0
    for row in range(at.ROW_COUNT):
        actions |= state[row_start(row) + at.ROW_ACTIONS]
    return bool(actions & at.HAS_AXE)


@inline
def _hits(state: State, pile: int) -> bool:
    zombies = 0
    for seat in range(state[at.PLAYERS]):
        zombies += pile_size(state, seat, pile) * (seat != state[at.TO_ACT])
    return zombies > 0


@inline
def _deserves_thought(state: State, move: int, first: int, last: int) -> bool:
    """Judge a move, given the lowest and the highest legal ones."""
    if state[at.STEP] == at.CHOOSING:
        # Only their own Axe can touch a seat's stock before its last chance to form hordes.
        return move < mv.HORDE or _axe_on_table(state)
    if state[at.STEP] != at.RESOLVING:
        return True
    # The Net goes first, since it widens the Axe's choice and the Shotgun could spoil it.
    if last >= mv.STEAL:
        return move >= mv.STEAL
    return move < mv.SHOOT if first < mv.SHOOT else _hits(state, move - mv.SHOOT)


@lean
def candidates(state: State, moves: Moves) -> int:
    """Like `legal_moves`, for the moves that deserve thought. One is always kept."""
    count = legal_moves(state, moves)
    first, last, kept = moves[0], moves[count - 1], 0
    for index in range(count):
        if _deserves_thought(state, moves[index], first, last):
            moves[kept] = moves[index]
            kept += 1
    return max(kept, min(count, 1))


@lean
def settle(state: State, moves: Moves) -> None:
    """Play on while there is one candidate, up to a real choice, a draw or the end. `moves` is overwritten."""
    while candidates(state, moves) == 1:
        apply_move(state, moves[0])
