"""Games of the network against itself, kept as examples with TD(λ) targets."""

import math
from typing import NamedTuple

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import copy, inline, lean
from deadhand.bots.lawn.evaluation.judge import is_judged, rejudge
from deadhand.bots.lawn.evaluation.models import Kind, Model
from deadhand.bots.lawn.evaluation.network import share_out
from deadhand.bots.lawn.evaluation.scoring import certain_outcome
from deadhand.bots.lawn.evaluation.situation import HEAD_WIDTH
from deadhand.bots.lawn.evaluation.ties import best_index
from deadhand.bots.lawn.evaluation.workspace import Workspace, new_workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.convert import opening_of
from deadhand.bots.lawn.kernel.deals import start
from deadhand.bots.lawn.kernel.layout import LANES, SEATS
from deadhand.bots.lawn.kernel.rules import play, win_share
from deadhand.bots.lawn.search.policy import play_routine, score_sensible_moves
from deadhand.bots.randomness import below, uniform
from deadhand.games.lawn.options import settle_options

TRACE = 0.7
"""λ: how much of a target comes from later than the seat's next decision."""
BLUNDERS = 0.01
"""How often a play is drawn at random, so that bad moves get honest chances too."""
ODD_DRAWS = 0.06
"""The same for the choice of a deck, and of a card to return."""
DOUBTS = 0.04
"""The same among the moves that the judge looked at. It never sees a blunder."""
BREADTH = 3
"""How many moves the judge looks at. More would play a little better, and give half as many examples."""
TEMPERATURE = 0.003
"""Moves within about this much of the best one's chance are also played."""

_LONGEST_GAME = 200


class Examples(NamedTuple):
    """Decisions, as the network saw the chosen move. Seats are counted from the mover."""

    situations: Floats
    rows: Floats  # for each lane; zeros if it is eaten
    owners: Ints  # for each lane: who has eaten it, or SEATS
    head_inputs: Floats
    estimates: Floats  # the network's chance of winning
    targets: Floats  # what it should have been
    lane_targets: Floats  # for each lane and seat
    movers: Ints
    regrets: Floats  # how far the chosen move fell short of the best
    known: Floats  # 1 if the chance did not come from this network, and there is nothing to learn


def self_play(model: Model, kind: Kind, count: int, seed: int) -> Examples:
    """Play games, under the default options and others, until there are `count` examples or a game's more.

    They are for the judge if the model has one, and otherwise for the quick network.
    """
    room, reader = count + _LONGEST_GAME, model.judge if len(model.judge.reach) else model.network
    examples = Examples(
        situations=np.zeros((room, len(reader.situation)), np.float32),
        rows=np.zeros((room, LANES, len(reader.lane_first)), np.float32),
        owners=np.zeros((room, LANES), np.int64),
        head_inputs=np.zeros((room, HEAD_WIDTH), np.float32),
        estimates=np.zeros(room, np.float32),
        targets=np.zeros(room, np.float32),
        lane_targets=np.zeros((room, LANES, kind.players), np.float32),
        movers=np.zeros(room, np.int64),
        regrets=np.zeros(room, np.float32),
        known=np.zeros(room, np.float32),
    )
    made = _play_games(opening(kind), count, np.array([seed]), model, new_workspace(), examples)
    return Examples._make(array[:made] for array in examples)


def opening(kind: Kind) -> Ints:
    """A state into which games of a kind can be dealt."""
    return opening_of(kind.players, settle_options(kind.players, {"specials": kind.specials}))


@lean
def _play_games(state: Ints, wanted: int, generator: Ints, model: Model, work: Workspace, out: Examples) -> int:
    pad, count, for_judge = work.pad, 0, len(model.judge.reach) > 0
    while count < wanted:
        state[at.CLAIM_ORDER] = max(below(generator, 8) - 5, 0)
        state[at.CLAIM_ON_PASS] = below(generator, 5) == 0
        state[at.DRAW_AFTER_PLANTERN] = below(generator, 5) != 0
        start(state, 0, generator)
        first = count
        while state[at.STEP] != at.OVER:
            choices = score_sensible_moves(state, model.network, pad)
            if for_judge and not is_judged(state, model):
                play(state, pad.moves[best_index(pad.chances, choices)])
                play_routine(state)
                continue
            judged = rejudge(state, choices, BREADTH, model, work)
            if judged:
                for place in range(judged):
                    work.waiting[place] = pad.chances[work.listed[place]]
                picked = _explore(work.waiting, judged, DOUBTS, generator)
                chosen, situation, plan = work.listed[picked], work.situations[picked], work.plans[picked]
                _record(situation, plan, work.rows[picked], work.outputs[picked], out, count)
            else:
                whims = BLUNDERS if state[at.STEP] == at.PLAYING else ODD_DRAWS
                chosen = _explore(pad.chances, choices, whims, generator)
                _record(pad.situation, pad.plans[chosen], pad.rows, pad.outputs, out, count)
            copy(pad.head_inputs[chosen], out.head_inputs[count])
            out.estimates[count], out.movers[count] = pad.chances[chosen], state[at.TO_ACT]
            out.regrets[count] = pad.chances[best_index(pad.chances, choices)] - pad.chances[chosen]
            out.known[count] = certain_outcome(state, chosen, pad) >= 0 or (for_judge and not judged)
            count += 1
            play(state, pad.moves[chosen])
            play_routine(state)
        for seat in range(state[at.PLAYERS]):
            _set_targets(state, seat, out, first, count)
            _set_lane_targets(state, seat, out, first, count)
    return count


@inline
def _explore(chances: Floats, count: int, whims: float, generator: Ints) -> int:
    if uniform(generator) < whims:
        return below(generator, count)
    chosen = best_index(chances, count)
    best = chances[chosen]
    temperature = TEMPERATURE * 4 * best * (1 - best)
    highest = -1.0
    for index in range(count):
        if chances[index] > best - 6 * temperature:
            noisy = chances[index] - temperature * math.log(-math.log(uniform(generator)))
            if noisy > highest:
                chosen, highest = index, noisy
    return chosen


@inline
def _record(situation: Floats, plan: Ints, rows: Floats, outputs: Floats, out: Examples, index: int) -> None:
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


@inline
def _set_targets(state: Ints, seat: int, out: Examples, first: int, end: int) -> None:
    """Work back from the result. What exploring cost anybody is given back, so the targets are for best play."""
    target = win_share(state, seat)
    for index in range(end - 1, first - 1, -1):
        if out.movers[index] == seat:
            estimate = out.estimates[index]
            out.targets[index] = target
            target = out.regrets[index] + estimate + TRACE * (target - estimate)
        else:
            target -= out.regrets[index] / (state[at.PLAYERS] - 1)


@inline
def _set_lane_targets(state: Ints, seat: int, out: Examples, first: int, end: int) -> None:
    """The same for each lane. One that is still open at the end keeps the seat's last estimate."""
    for lane in range(LANES):
        for offset in range(state[at.PLAYERS]):
            eaten = state[at.EATEN + (seat + offset) % state[at.PLAYERS]] >> lane & 1
            target = -1.0 if state[at.OPEN] >> lane & 1 else float(eaten)
            for index in range(end - 1, first - 1, -1):
                if out.movers[index] == seat:
                    estimate = out.lane_targets[index, lane, offset]
                    target = estimate if target < 0 else target
                    out.lane_targets[index, lane, offset] = target
                    target = estimate + TRACE * (target - estimate)
