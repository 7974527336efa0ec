"""Games of the network against itself, kept as examples with TD(λ) targets."""

import math
from typing import NamedTuple

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import copy, inline, lean
from deadhand.bots.lawn.evaluation.features import row_width
from deadhand.bots.lawn.evaluation.network import Network, share_out
from deadhand.bots.lawn.evaluation.scoring import certain_outcome
from deadhand.bots.lawn.evaluation.situation import HEAD_WIDTH, SITUATION_WIDTH
from deadhand.bots.lawn.evaluation.workspace import Workspace, new_workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.convert import opening_of
from deadhand.bots.lawn.kernel.deals import start
from deadhand.bots.lawn.kernel.layout import LANES, SEATS
from deadhand.bots.lawn.kernel.rules import play, win_share
from deadhand.bots.lawn.search.policy import best_index, play_routine, score_sensible_moves
from deadhand.bots.randomness import below, uniform
from deadhand.games.lawn.options import settle_options

TRACE = 0.7
"""λ: how much of a target comes from later than the seat's next decision."""
BLUNDERS = 0.01
"""How often a play is drawn at random, so that bad moves get honest chances too."""
ODD_DRAWS = 0.06
"""The same for the choice of a deck, and of a card to return."""
TEMPERATURE = 0.003
"""Moves within about this much of the best one's chance are also played."""

_LONGEST_GAME = 200
_USUAL_GAME = 110


class Examples(NamedTuple):
    """Decisions, as the network saw the chosen move. Seats are counted from the mover."""

    situations: Floats
    rows: Floats  # for each lane; meaningless if it is eaten
    owners: Ints  # for each lane: who has eaten it, or SEATS
    head_inputs: Floats
    estimates: Floats  # the network's chance of winning
    targets: Floats  # what it should have been
    lane_targets: Floats  # for each lane and seat
    movers: Ints
    regrets: Floats  # how far the chosen move fell short of the best
    certain: Floats  # 1 if the rules gave the chance, and there is nothing to learn


def self_play(network: Network, players: int, specials: bool, games: int, seed: int) -> Examples:
    """Play some games, under the default options and others."""
    room = games * _USUAL_GAME + _LONGEST_GAME
    examples = Examples(
        situations=np.empty((room, SITUATION_WIDTH), np.float32),
        rows=np.empty((room, LANES, row_width(players)), np.float32),
        owners=np.empty((room, LANES), np.int64),
        head_inputs=np.empty((room, HEAD_WIDTH), np.float32),
        estimates=np.empty(room, np.float32),
        targets=np.empty(room, np.float32),
        lane_targets=np.empty((room, LANES, players), np.float32),
        movers=np.empty(room, np.int64),
        regrets=np.empty(room, np.float32),
        certain=np.empty(room, np.float32),
    )
    state = opening_of(players, settle_options(players, {"specials": specials}))
    count = _play_games(state, games, np.array([seed]), network, new_workspace(), examples)
    return Examples._make(array[:count] for array in examples)


@lean
def _play_games(state: Ints, games: int, generator: Ints, network: Network, work: Workspace, out: Examples) -> int:
    count = 0
    for _ in range(games):
        if count + _LONGEST_GAME > len(out.targets):
            break
        state[at.CLAIM_ORDER] = max(below(generator, 8) - 5, 0)
        state[at.CLAIM_ON_PASS] = below(generator, 5) == 0
        state[at.DRAW_AFTER_PLANTERN] = below(generator, 5) != 0
        start(state, 0, generator)
        first = count
        while state[at.STEP] != at.OVER:
            choices = score_sensible_moves(state, network, work)
            chosen = _explore(state, work.chances, choices, generator)
            _record(state, chosen, work, out, count)
            out.regrets[count] = work.chances[best_index(work.chances, choices)] - work.chances[chosen]
            count += 1
            play(state, work.moves[chosen])
            play_routine(state)
        for seat in range(state[at.PLAYERS]):
            _set_targets(state, seat, out, first, count)
            _set_lane_targets(state, seat, out, first, count)
    return count


@inline
def _explore(state: Ints, chances: Floats, count: int, generator: Ints) -> int:
    if uniform(generator) < (BLUNDERS if state[at.STEP] == at.PLAYING else ODD_DRAWS):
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
def _record(state: Ints, chosen: int, work: Workspace, out: Examples, index: int) -> None:
    """Keep a decision, with the network's own estimates where the lanes' targets will go."""
    copy(work.situation, out.situations[index])
    copy(work.head_inputs[chosen], out.head_inputs[index])
    for lane in range(LANES):
        row = work.plans[chosen, lane]
        out.owners[index, lane] = min(row, SEATS)
        copy(work.rows[row], out.rows[index, lane])
        share_out(work.outputs[row], state[at.PLAYERS], 0.0, out.lane_targets[index, lane])
        if row < SEATS:
            for offset in range(state[at.PLAYERS]):
                out.lane_targets[index, lane, offset] = offset == row
    out.estimates[index], out.movers[index] = work.chances[chosen], state[at.TO_ACT]
    out.certain[index] = certain_outcome(state, chosen, work) >= 0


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
