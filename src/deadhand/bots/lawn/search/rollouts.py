"""Short games from a position on sampled deals, with the quick network in every seat, seeing only that
seat's cards. The judge gives the last estimate of each.
"""

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import copy, inline, lean
from deadhand.bots.lawn.evaluation.judge import rejudge
from deadhand.bots.lawn.evaluation.models import Model
from deadhand.bots.lawn.evaluation.network import best_index
from deadhand.bots.lawn.evaluation.workspace import Workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.rules import play, win_share
from deadhand.bots.lawn.search.hands import deal_likely
from deadhand.bots.lawn.search.policy import play_routine, score_sensible_moves

NO_MOVE = -1

TRACE = 0.8
"""A rollout's result is a mean of the player's estimates on the way: this much of it lies beyond each one."""

JUDGE_COST = 50
"""The judge takes about as long over one move as the quick network over this many, and is charged so."""

_SETTLED = 0.01


@lean
def roll_out(
    root: Ints,
    seat: int,
    player: int,
    moves: Ints,
    horizon: int,
    odds: Floats,
    generator: Ints,
    model: Model,
    work: Workspace,
    results: Floats,
) -> int:
    """Fill ``results[deal, move]`` with the chance of `player`, and return how many positions were evaluated.

    Each deal agrees with what `seat` knows, and is shared by the moves, so that luck cancels out between them. A
    rollout stops at the player's turn number `horizon`, counted after the move.
    """
    deal, game = work.pad.states[2], work.pad.states[3]
    spent = 0
    for index in range(len(results)):
        copy(root, deal)
        deal_likely(deal, seat, odds, generator, work.pad.chances)
        for move in range(len(moves)):
            copy(deal, game)
            if moves[move] != NO_MOVE:
                play(game, moves[move])
            results[index, move], positions = _play_on(game, player, horizon, model, work)
            spent += positions
    return spent


@inline
def _play_on(game: Ints, player: int, horizon: int, model: Model, work: Workspace) -> tuple[float, int]:
    pad, result, weight, spent = work.pad, 0.0, 1.0, 1
    play_routine(game)
    while game[at.STEP] != at.OVER:
        count = score_sensible_moves(game, model.network, pad)
        best = best_index(pad.chances, count)
        spent += count
        if game[at.TO_ACT] == player and game[at.STEP] == at.PLAYING:
            horizon -= 1
            if horizon == 0 or not _SETTLED < pad.chances[best] < 1 - _SETTLED:
                spent += JUDGE_COST * rejudge(game, count, 1, model, work)
                return result + weight * pad.chances[best], spent
            result += weight * (1 - TRACE) * pad.chances[best]
            weight *= TRACE
        play(game, pad.moves[best])
        play_routine(game)
    return result + weight * win_share(game, player), spent
