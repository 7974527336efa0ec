"""How the networks play inside a kernel: for rollouts, for self-play, and as `hard`."""

from deadhand.bots.arrays import Ints
from deadhand.bots.jit import inline, lean, lowest_bit
from deadhand.bots.lawn.evaluation.judge import rejudge
from deadhand.bots.lawn.evaluation.models import Model
from deadhand.bots.lawn.evaluation.network import Network
from deadhand.bots.lawn.evaluation.pad import Pad
from deadhand.bots.lawn.evaluation.scoring import score_moves
from deadhand.bots.lawn.evaluation.ties import best_index
from deadhand.bots.lawn.evaluation.workspace import BREADTH, Workspace
from deadhand.bots.lawn.kernel import formations as fm
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel import moves as mv
from deadhand.bots.lawn.kernel.lanes import has_scene
from deadhand.bots.lawn.kernel.layout import NOBODY, SEATS
from deadhand.bots.lawn.kernel.legal import legal_moves, stocked_decks
from deadhand.bots.lawn.kernel.rules import play

NO_MOVE = -1


@inline
def routine_move(state: Ints) -> int:
    """A claim or a forced draw, or NO_MOVE where there is a real decision."""
    if state[at.STEP] == at.CLAIMING:
        return mv.CLAIM + lowest_bit(state[at.CLAIMABLE])
    if at.DRAWING <= state[at.STEP] <= at.PLANTERN_DRAWING and stocked_decks(state) != 0b11:
        return mv.DRAW + lowest_bit(stocked_decks(state))
    return NO_MOVE


@lean
def play_routine(state: Ints) -> None:
    """Play on to the next real decision: eat every brain that can be eaten, and make forced draws."""
    move = routine_move(state)
    while move != NO_MOVE:
        play(state, move)
        move = routine_move(state)


@inline
def _is_idle(state: Ints, move: int) -> bool:
    """Whether a tool would carry a troop to cards with which it shares neither colour nor number."""
    if not mv.TAKE <= move < mv.DUMP:
        return False
    card, lane = mv.card_and_lane(move)
    if card >= at.TROOP_COUNT or lane == NOBODY or has_scene(state, lane, at.FOG):
        return False
    cards = state[at.CARDS + SEATS * lane + state[at.TO_ACT]] | 1 << card
    first_colour, end_colour = fm.flush_colours(cards & at.ALL_TROOPS)
    return first_colour == end_colour and fm.set_numbers(cards) == 0


@lean
def score_sensible_moves(state: Ints, network: Network, pad: Pad) -> int:
    """List and score the legal moves but for idle uses of tools, which are most of them. Return how many."""
    count = 0
    for index in range(legal_moves(state, pad.moves)):
        if not _is_idle(state, pad.moves[index]):
            pad.moves[count] = pad.moves[index]
            count += 1
    score_moves(state, count, network, pad)
    return count


@lean
def best_move(state: Ints, model: Model, work: Workspace) -> int:
    """The move of `hard`, in a state that `play_routine` leaves as it is."""
    count = legal_moves(state, work.pad.moves)
    score_moves(state, count, model.network, work.pad)
    rejudge(state, count, BREADTH, model, work)
    return int(work.pad.moves[best_index(work.pad.chances, count)])
