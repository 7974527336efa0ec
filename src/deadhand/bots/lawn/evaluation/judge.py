"""The judge: a second, larger network, which takes a closer look at the moves that the quick one likes best.

It has the quick network's shape, with the `details` as further inputs, and a *context* through which the lanes see
each other: the sum of their first layers goes through a layer of its own, and shifts their second layers and the head.
`deadhand.training.lawn.model` is the same in JAX.
"""

import math

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import copy, inline, lean
from deadhand.bots.lawn.evaluation import network as nn
from deadhand.bots.lawn.evaluation.details import DETAILS, LANE_DETAILS, describe_details, log_odds
from deadhand.bots.lawn.evaluation.hands import read_hand
from deadhand.bots.lawn.evaluation.models import Judge, Model
from deadhand.bots.lawn.evaluation.situation import SITUATION_WIDTH
from deadhand.bots.lawn.evaluation.ties import best_index
from deadhand.bots.lawn.evaluation.vectors import WIDTH, load, splat, store
from deadhand.bots.lawn.evaluation.workspace import Workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel import moves as mv
from deadhand.bots.lawn.kernel.layout import LANES, SEATS

POOL_SCALE = 0.25

_MARGIN = 0.3
_NEVER_SURE = 1e-6


@inline
def _margin(state: Ints) -> float:
    """A move is looked at if its log odds are within this of the best. The quick network errs more near the end."""
    return float(_MARGIN * (1 + 40 / (4 + state[at.DECK_SIZE])))


@inline
def is_certain(state: Ints, move: int, chance: float) -> bool:
    """Whether the rules gave this chance."""
    return bool(chance == 0 or chance == 1 or (move == mv.PASS and state[at.PASSES] + 1 == state[at.PLAYERS]))


@lean
def shortlist(
    state: Ints, count: int, breadth: int, moves: Ints, chances: Floats, waiting: Floats, listed: Ints
) -> int:
    """List the best moves that are not certain, best first. One card may take only a few of the places."""
    copy(chances, waiting[:count])
    size, least, margin = 0, 0.0, _margin(state)
    while size < breadth:
        index = best_index(waiting, count)
        if waiting[index] <= least or is_certain(state, moves[index], waiting[index]):
            break
        least = max(least, 1 / (1 + math.exp(margin - log_odds(waiting[index]))) - 2e-4)
        waiting[index], same = 0, 0
        for earlier in range(size):
            same += mv.spent_card(moves[listed[earlier]]) == mv.spent_card(moves[index])
        if same <= 1 + breadth // 6:
            listed[size] = index
            size += 1
    return size


@lean
def _read(
    judge: Judge, rows: Floats, count: int, inputs: Floats, hidden: Floats, small: Floats, outputs: Floats
) -> None:
    """Run the lane net on the open lanes of a move. ``small[3, 0]`` gets the second layer's bias and the head's."""
    width, context = judge.context_first.shape
    nn.layer(inputs, 1, judge.situation, judge.situation_bias, nn.UNBOUNDED, small[0])
    nn.layer(rows, count, judge.lane_first, small[0, 0], 0.0, hidden[0])
    for column in range(0, width, WIDTH):
        pooled = splat(0)
        for row in range(count):
            pooled = pooled + load(hidden[0, row], column)
        store(small[1], column, pooled * splat(POOL_SCALE))
    nn.layer(small[1], 1, judge.context_first, small[0, 0, width:], 0.0, small[2])
    nn.layer(small[2], 1, judge.context_second, small[0, 0, width + context :], nn.UNBOUNDED, small[3])
    nn.layer(hidden[0], count, judge.lane_second, small[3, 0], 0.0, hidden[1])
    nn.layer(hidden[1], count, judge.lane_output, judge.lane_output_bias, nn.UNBOUNDED, outputs)


@inline
def _judge_move(state: Ints, place: int, count: int, model: Model, work: Workspace) -> float:
    pad, judge, index = work.pad, model.judge, work.listed[place]
    rows, outputs, inputs, plan = work.rows[place], work.outputs[place], work.situations[place:], work.plans[place]
    copy(pad.situation, inputs[0, :SITUATION_WIDTH])
    whole = inputs[0, SITUATION_WIDTH : SITUATION_WIDTH + DETAILS]
    describe_details(
        state, index, count, model.network.reach, work.hints, pad, work.memo, work.allotment, work.details, whole
    )
    end, width = SEATS, len(model.network.lane_first)
    for lane in range(LANES):
        plan[lane] = pad.plans[index, lane] if pad.plans[index, lane] < SEATS else end
        if plan[lane] == end:
            copy(pad.rows[pad.plans[index, lane]], rows[end, :width])
            copy(work.details[lane], rows[end, width : width + LANE_DETAILS])
            end += 1
    _read(judge, rows[SEATS:], end - SEATS, inputs, work.hidden, work.small, outputs[SEATS:])
    for row in range(SEATS, end):
        nn.share_out(outputs[row], 2, 1.0, work.shares[row])
    head, units = work.small[1], work.small[2]
    copy(pad.head_inputs[index], head[0, : 2 * WIDTH])
    nn.combine(judge.reach, 2, plan, work.shares, outputs, head[0])
    nn.layer(head, 1, judge.head_first, work.small[3, 0, len(judge.lane_second) :], 0.0, units)
    verdict = head[0, nn.ODDS_INPUT] / np.float32(nn.ODDS_SCALE)
    for unit in range(len(judge.head_output)):
        verdict += units[0, unit] * judge.head_output[unit]
    return float(verdict)


@inline
def _chance(verdict: float) -> float:
    return min(max(1 / (1 + math.exp(-verdict)), _NEVER_SURE), 1 - _NEVER_SURE)


@lean
def rejudge(state: Ints, count: int, breadth: int, model: Model, work: Workspace) -> int:
    """Improve the chances of the `count` moves that were just scored. Return how many, at most `breadth`, were judged.

    Those are in `work.listed`. The others move by their mean correction, and stay below the best of them.
    """
    if len(model.judge.reach) == 0:
        return 0
    size = shortlist(state, count, breadth, work.pad.moves, work.pad.chances, work.waiting, work.listed)
    if size:
        judge_listed(state, count, size, model, work)
    return size


@lean
def judge_listed(state: Ints, count: int, size: int, model: Model, work: Workspace) -> None:
    """The part of `rejudge` that follows the choice of `size` moves for `work.listed`."""
    chances = work.pad.chances
    read_hand(state, state[at.TO_ACT], 1 - state[at.TO_ACT], model.hands, work.signs, work.hints)
    shift, best = 0.0, -math.inf
    for place in range(size):
        work.waiting[place] = verdict = _judge_move(state, place, count, model, work)
        shift, best = shift + (verdict - log_odds(chances[work.listed[place]])) / size, max(best, verdict)
    for index in range(count):
        if not is_certain(state, work.pad.moves[index], chances[index]):
            chances[index] = _chance(min(math.log(chances[index] / (1 - chances[index])) + shift, best - 0.02))
    for place in range(size):
        chances[work.listed[place]] = _chance(work.waiting[place])
