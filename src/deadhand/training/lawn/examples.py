"""What the networks learn from: moves of self-play, as a network saw them, and what came of them."""

from typing import NamedTuple

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import copy, inline, lean
from deadhand.bots.lawn.evaluation.models import Judge
from deadhand.bots.lawn.evaluation.network import Network, share_out
from deadhand.bots.lawn.evaluation.scoring import certain_outcome
from deadhand.bots.lawn.evaluation.situation import HEAD_WIDTH
from deadhand.bots.lawn.evaluation.ties import best_index
from deadhand.bots.lawn.evaluation.workspace import Workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.layout import LANES, SEATS


class Examples(NamedTuple):
    """Moves, with those of one decision side by side. Seats are counted from the mover."""

    situations: Floats
    rows: Floats  # for each lane; zeros if it is eaten
    owners: Ints  # for each lane: who has eaten it, or SEATS
    head_inputs: Floats
    estimates: Floats  # the network's chance of winning
    regrets: Floats  # how far that fell short of the best move's
    known: Floats  # 1 if the chance did not come from this network, and there is nothing to learn
    moves: Ints
    movers: Ints
    decks: Floats  # how many troops were left to draw
    decisions: Ints  # the index of the decision's first example
    searched: Floats  # the chance by a rollout, if the decision has several examples
    played: Floats  # 1 for the move that was made. Only it has the next two.
    targets: Floats  # what its estimate should have been
    lane_targets: Floats  # for each lane and seat


def new_examples(room: int, reader: Network | Judge, players: int) -> Examples:
    """Empty examples for a network."""
    shapes = {
        "situations": (len(reader.situation),),
        "rows": (LANES, len(reader.lane_first)),
        "owners": (LANES,),
        "head_inputs": (HEAD_WIDTH,),
        "lane_targets": (LANES, players),
    }
    whole = ("owners", "moves", "movers", "decisions")
    return Examples._make(
        np.zeros((room, *shapes.get(name, ())), np.int64 if name in whole else np.float32) for name in Examples._fields
    )


@lean
def record(state: Ints, count: int, place: int, judged: bool, work: Workspace, out: Examples, index: int) -> None:
    """Keep the move at a place of `work.listed`. It is one of `count` that were just scored, and perhaps judged."""
    pad, move = work.pad, work.listed[place]
    if judged:
        _record_inputs(work.situations[place], work.plans[place], work.rows[place], work.outputs[place], out, index)
    else:
        _record_inputs(pad.situation, pad.plans[move], pad.rows, pad.outputs, out, index)
    copy(pad.head_inputs[move], out.head_inputs[index])
    out.estimates[index], out.known[index] = pad.chances[move], certain_outcome(state, move, pad) >= 0
    out.regrets[index] = pad.chances[best_index(pad.chances, count)] - pad.chances[move]
    out.moves[index], out.movers[index] = pad.moves[move], state[at.TO_ACT]
    out.decks[index], out.decisions[index] = state[at.DECK_SIZE], index


@inline
def _record_inputs(situation: Floats, plan: Ints, rows: Floats, outputs: Floats, out: Examples, index: int) -> None:
    """Keep a network's inputs, with its own estimates where the lanes' targets will go."""
    players = out.lane_targets.shape[2]
    copy(situation, out.situations[index, : len(situation)])
    for lane in range(LANES):
        out.owners[index, lane] = min(plan[lane], SEATS)
        if plan[lane] < SEATS:
            out.lane_targets[index, lane, plan[lane]] = 1
        else:
            copy(rows[plan[lane]], out.rows[index, lane])
            share_out(outputs[plan[lane]], players, 0.0, out.lane_targets[index, lane])
