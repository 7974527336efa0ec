"""Short games from a position on sampled deals, with `hard` in every seat, each seeing only its own cards."""

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import copy, inline, lean
from deadhand.bots.lawn.evaluation.network import Network
from deadhand.bots.lawn.evaluation.workspace import Workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.rules import play, win_share
from deadhand.bots.lawn.search.hands import deal_likely
from deadhand.bots.lawn.search.policy import best_index, play_routine, score_sensible_moves

NO_MOVE = -1

TRACE = 0.8
"""A rollout's result is a mean of the judge's estimates on the way: this much of it lies beyond each one."""

_SETTLED = 0.01


@lean
def roll_out(
    root: Ints,
    seat: int,
    judge: int,
    moves: Ints,
    horizon: int,
    odds: Floats,
    generator: Ints,
    network: Network,
    work: Workspace,
    results: Floats,
) -> int:
    """Fill ``results[deal, move]`` with the chance of `judge`, and return how many positions were evaluated.

    Each deal agrees with what `seat` knows, and is shared by the moves, so that luck cancels out between them. A
    rollout stops at the judge's turn number `horizon`, counted after the move.
    """
    deal, game = work.states[2], work.states[3]
    spent = 0
    for index in range(len(results)):
        copy(root, deal)
        deal_likely(deal, seat, odds, generator, work.chances)
        for move in range(len(moves)):
            copy(deal, game)
            if moves[move] != NO_MOVE:
                play(game, moves[move])
            results[index, move], positions = _play_on(game, judge, horizon, network, work)
            spent += positions
    return spent


@inline
def _play_on(game: Ints, judge: int, horizon: int, network: Network, work: Workspace) -> tuple[float, int]:
    result, weight, spent = 0.0, 1.0, 1
    play_routine(game)
    while game[at.STEP] != at.OVER:
        count = score_sensible_moves(game, network, work)
        best = best_index(work.chances, count)
        spent += count
        if game[at.TO_ACT] == judge and game[at.STEP] == at.PLAYING:
            horizon -= 1
            if horizon == 0 or not _SETTLED < work.chances[best] < 1 - _SETTLED:
                return result + weight * work.chances[best], spent
            result += weight * (1 - TRACE) * work.chances[best]
            weight *= TRACE
        play(game, work.moves[best])
        play_routine(game)
    return result + weight * win_share(game, judge), spent
