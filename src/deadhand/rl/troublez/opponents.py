"""Batches of Troublez in which `hard` plays all seats but one. A state holds only what every seat knows."""

from pathlib import Path

from deadhand.bots.arrays import Array
from deadhand.bots.jit import copy, lean
from deadhand.bots.troublez.evaluation.features import flips_left
from deadhand.bots.troublez.evaluation.models import load_weights
from deadhand.bots.troublez.evaluation.network import utility
from deadhand.bots.troublez.hard import FINISHING_BUDGET
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.legal import legal_moves
from deadhand.bots.troublez.kernel.rules import play, win_shares
from deadhand.bots.troublez.search.policy import candidates
from deadhand.bots.troublez.search.tree import NODES, STATES, Tree, grow, plant, sprout
from deadhand.rl.batch_arrays import MOST_DEALS, Batch, agents_seat, note_turn
from deadhand.rl.troublez.encoding import observe


def new_mind(opening: Array, weights: Path | None) -> Tree:
    """One tree serves every move. It only ever grows at the end of a game, where a search crosses turns."""
    return plant(opening, load_weights() if weights is None else load_weights(weights), FINISHING_BUDGET, True)


@lean
def hard_move(state: Array, tree: Tree) -> int:
    """One move ahead, or to the end when no unknown card is left."""
    count = candidates(state, tree.moves)
    if count == 1:
        return int(tree.moves[0])
    for node in range(tree.counts[NODES]):
        tree.nodes[node]["children"] = tree.nodes[node]["state"] = 0
    tree.counts[NODES] = tree.counts[STATES] = 1
    copy(state, tree.states[0])
    sprout(tree, count)
    threshold = 1.0 if flips_left(state) <= 1 else 0.0
    while threshold and tree.counts[NODES] < FINISHING_BUDGET:
        threshold = grow(tree, threshold, FINISHING_BUDGET) / 2
    best, mover = 1, state[at.TO_ACT]
    for child in range(2, 1 + count):
        if utility(tree.outlooks[child], mover) > utility(tree.outlooks[best], mover):
            best = child
    return int(tree.nodes[best]["edge"])


@lean
def advance(arrays: tuple[Array, ...], actions: Array, wanted_seat: int, tree: Tree) -> bool:
    """Like `encoding.advance`, and then on to the agent's next turn. False if no deal gives it one."""
    batch = Batch(*arrays)
    for game in range(len(actions)):
        state, move, deals = batch.states[game], actions[game], 0
        seat = state[at.TO_ACT]
        while True:
            if move >= 0:
                play(state, move, batch.generator)
                if state[at.STEP] == at.OVER and not deals:
                    batch.done[game] = True
                    win_shares(state, batch.shares[game])
            if move < 0 or state[at.STEP] == at.OVER:
                if (deals := deals + 1) > MOST_DEALS:
                    return False
                seat = agents_seat(batch, wanted_seat)
                copy(batch.opening, state)
            if state[at.TO_ACT] == seat:
                break
            move = hard_move(state, tree)
        note_turn(batch, game, seat, legal_moves(state, batch.moves))
        observe(state, seat, batch.observations[game])
    return True
