"""Short games from a position on sampled deals, with the quick network in every seat, seeing only that
seat's cards. The judge gives the last estimate of each.

Moves are told apart by the difference between their rollouts, so those of one deal are kept alike. The player draws
from the top of a deck and the others from the bottom, so that a different draw does not swap everyone's later cards.
And they may follow the line that the first of them took, where that costs next to nothing.
"""

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import clear, copy, inline, lean
from deadhand.bots.lawn.evaluation.judge import rejudge
from deadhand.bots.lawn.evaluation.models import Model
from deadhand.bots.lawn.evaluation.ties import best_index, ceiling
from deadhand.bots.lawn.evaluation.workspace import Workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel import moves as mv
from deadhand.bots.lawn.kernel.deals import raise_bottom
from deadhand.bots.lawn.kernel.rules import play, win_share
from deadhand.bots.lawn.search.hands import deal_likely
from deadhand.bots.lawn.search.policy import NO_MOVE, routine_move, score_sensible_moves
from deadhand.bots.randomness import below

TRACE = 0.8
"""A rollout's result is a mean of the player's estimates on the way: this much of it lies beyond each one."""

SLACK = 0.025
"""See `roll_out`. More would save little more noise, and lean more on the quick network."""

JUDGE_COST = 50
"""The judge takes about as long over one move as the quick network over this many, and is charged so."""

_SETTLED = 0.01
_LAST_TURN = 61
"""Later turns of a rollout count as this one in the masks of a line."""


@lean
def roll_out(
    root: Ints,
    seat: int,
    player: int,
    moves: Ints,
    horizon: int,
    slack: float,
    odds: Floats,
    generator: Ints,
    model: Model,
    work: Workspace,
    results: Floats,
) -> int:
    """Fill ``results[deal, move]`` with the chance of `player`, and return how many positions were evaluated.

    Each deal agrees with what `seat` knows, and is shared by the moves. A rollout stops at the player's turn number
    `horizon`, counted after the move. `slack` is the most chance that a step may cost, in an even game, to follow the
    line. The cost is given back in the result, and the move that sets the line is drawn by lot.
    """
    deal, spent = work.pad.states[2], 0
    for index in range(len(results)):
        copy(root, deal)
        deal_likely(deal, seat, odds, generator, work.pad.chances)
        spent += roll_out_deal(deal, player, moves, horizon, slack, generator, model, work, results[index])
    return spent


@lean
def roll_out_deal(
    deal: Ints,
    player: int,
    moves: Ints,
    horizon: int,
    slack: float,
    generator: Ints,
    model: Model,
    work: Workspace,
    results: Floats,
) -> int:
    """`roll_out` for one whole game, which it leaves as it is."""
    game, first, spent = work.pad.states[3], below(generator, len(moves)), 0
    clear(work.line)
    if moves[first] != NO_MOVE:
        work.line[moves[first]] = 1
    for place in range(len(moves)):
        move = (first + place) % len(moves)
        copy(deal, game)
        _step(game, moves[move], player)
        chance, positions = _play_on(game, player, horizon, slack if place else -1.0, model, work)
        results[move] = min(max(chance, 0.0), 1.0)
        spent += positions
    return spent


@lean
def _step(game: Ints, move: int, player: int) -> None:
    """Make a move, if there is one, and the routine ones after it."""
    move = routine_move(game) if move == NO_MOVE else move
    while move != NO_MOVE:
        if at.DRAWING <= game[at.STEP] <= at.PLANTERN_DRAWING and game[at.TO_ACT] != player:
            raise_bottom(game, move - mv.DRAW)
        play(game, move)
        move = routine_move(game)


@inline
def _follow(game: Ints, turn: int, count: int, best: int, slack: float, work: Workspace) -> int:
    """The best of the scored moves that the line has made: a play by this turn, or anything else in this turn."""
    pad, turns = work.pad, (2 << turn) - 1 if game[at.STEP] == at.PLAYING else 1 << turn
    chosen, least = best, pad.chances[best] * (1 - 4 * slack * (1 - pad.chances[best]))
    for index in range(count):
        if work.line[pad.moves[index]] & turns and pad.chances[index] > least:
            chosen, least = index, ceiling(pad.chances[index])
    return chosen


@inline
def _play_on(game: Ints, player: int, horizon: int, slack: float, model: Model, work: Workspace) -> tuple[float, int]:
    """With a `slack` below zero, this rollout sets the line."""
    pad, result, weight, spent, turn = work.pad, 0.0, 1.0, 1, 0
    while game[at.STEP] != at.OVER:
        count = score_sensible_moves(game, model.network, pad)
        chosen = best = best_index(pad.chances, count)
        spent, turn = spent + count, min(turn + (game[at.STEP] == at.PLAYING), _LAST_TURN)
        if game[at.TO_ACT] == player and game[at.STEP] == at.PLAYING:
            horizon -= 1
            if horizon == 0 or not _SETTLED < pad.chances[best] < 1 - _SETTLED:
                spent += JUDGE_COST * rejudge(game, count, 1, model, work)
                return result + weight * pad.chances[best], spent
            result += weight * (1 - TRACE) * pad.chances[best]
            weight *= TRACE
        if slack < 0:
            work.line[pad.moves[best]] |= 1 << turn
        else:
            chosen = _follow(game, turn, count, best, slack, work)
            cost = weight * (pad.chances[best] - pad.chances[chosen])
            result += cost if game[at.TO_ACT] == player else -cost / (game[at.PLAYERS] - 1)
        _step(game, pad.moves[chosen], player)
    return result + weight * win_share(game, player), spent
