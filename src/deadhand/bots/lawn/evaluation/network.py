"""The quick network, which scores every move. `deadhand.training.lawn.model` is the same in JAX.

One small net reads each lane and gives every seat's share of it, and some numbers of its own choosing. The shares of
the nine lanes combine exactly, over all 512 sets of brains, into each seat's *reach*. A second net corrects the odds
that the reaches give, from the sum of the lanes' numbers and from the move. The situation shifts the first layer of
both. Seats are counted from the mover.
"""

import math
from typing import NamedTuple

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import inline, lean
from deadhand.bots.lawn.evaluation.vectors import (
    BLOCK,
    WIDTH,
    larger,
    load,
    load_block,
    splat,
    splat_block,
    store,
    total,
)
from deadhand.bots.lawn.kernel.layout import LANES

HIDDEN = 2 * WIDTH
LANE_LOGIT = 0
"""Outputs of the lane net: for each rival, the log odds that the lane goes to them and not to the mover."""
RACE_LOGIT = 2
"""What to add to those before the lanes are combined: a brain that comes late counts for less."""
LOGIT_LIMIT = 9.0
LEAST_REACH = 1e-4
ODDS_INPUT = WIDTH
"""Where the head's input, which begins with the sum of the lanes' outputs, has the log odds from the reaches."""
ODDS_SCALE = 0.25
LOW_LANES = 5
"""The table of reach has a column for each set of the first five lanes, and a row for each set of the others."""

_HAS_LANE = (np.arange(WIDTH) >> np.arange(LOW_LANES)[:, None] & 1).astype(np.float32)
UNBOUNDED = -1e30


class Network(NamedTuple):
    """The weights for one kind of game. A matrix has a row for each input."""

    situation: Floats  # to the biases of both first layers: the lane net's, then the head's
    lane_first: Floats
    lane_second: Floats
    lane_second_bias: Floats
    lane_output: Floats
    lane_output_bias: Floats
    reach: Floats  # what each set of brains is worth
    head_first: Floats
    head_output: Floats


@lean
def layer(inputs: Floats, rows: int, weights: Floats, bias: Floats, floor: float, outputs: Floats) -> None:
    """``outputs = max(inputs @ weights + bias, floor)`` for some rows, rounded up to an even number.

    A block of each of two rows is as much as sixteen registers can sum without spilling.
    """
    width, stride, least = weights.shape[1], outputs.shape[1], splat_block(floor)
    for column in range(0, width, BLOCK):
        for row in range(0, rows, 2):
            first = second = load_block(bias, column)
            for index in range(weights.shape[0]):
                weight = load_block(weights, index * width + column)
                first = first + weight * splat_block(inputs[row, index])
                second = second + weight * splat_block(inputs[row + 1, index])
            store(outputs, row * stride + column, larger(first, least))
            store(outputs, (row + 1) * stride + column, larger(second, least))


@inline
def read_situation(network: Network, situation: Floats, biases: Floats) -> None:
    """Work out the biases of both first layers."""
    for column in range(0, HIDDEN + WIDTH, WIDTH):
        bias = splat(0)
        for index in range(network.situation.shape[0]):
            bias = bias + splat(situation[index]) * load(network.situation, index * (HIDDEN + WIDTH) + column)
        store(biases, column, bias)


@inline
def read_lanes(network: Network, rows: Floats, count: int, biases: Floats, hidden: Floats, outputs: Floats) -> None:
    """Run the lane net on some rows. `hidden` is room for its two hidden layers."""
    layer(rows, count, network.lane_first, biases, 0.0, hidden[0])
    layer(hidden[0], count, network.lane_second, network.lane_second_bias, 0.0, hidden[1])
    layer(hidden[1], count, network.lane_output, network.lane_output_bias, UNBOUNDED, outputs)


@inline
def share_out(output: Floats, players: int, race: float, shares: Floats) -> None:
    """Turn one output of the lane net into each seat's share. With `race` 0 these are the lane's plain chances."""
    shares[0] = whole = 1.0
    for rival in range(players - 1):
        logit = output[LANE_LOGIT + rival] + race * output[RACE_LOGIT + rival]
        shares[rival + 1] = math.exp(np.float32(min(max(logit, -LOGIT_LIMIT), LOGIT_LIMIT)))
        whole += shares[rival + 1]
    for seat in range(players):
        shares[seat] /= whole


@inline
def reach(table: Floats, shares: Floats, plan: Ints, seat: int) -> float:
    """The expected worth of a seat's brains, if the lanes were independent."""
    sixth, seventh = splat(shares[plan[5], seat]), splat(shares[plan[6], seat])
    eighth, ninth = shares[plan[7], seat], shares[plan[8], seat]
    worth = splat(0)
    for last_two in range(4):
        neither, second = load(table, 4 * WIDTH * last_two), load(table, 4 * WIDTH * last_two + 2 * WIDTH)
        without = neither + sixth * (load(table, 4 * WIDTH * last_two + WIDTH) - neither)
        within = second + sixth * (load(table, 4 * WIDTH * last_two + 3 * WIDTH) - second)
        chance = (eighth if last_two & 1 else 1 - eighth) * (ninth if last_two & 2 else 1 - ninth)
        worth = worth + splat(chance) * (without + seventh * (within - without))
    for lane in range(LOW_LANES):
        share = splat(shares[plan[lane], seat])
        lost = splat(1) - share
        worth = worth * (lost + load(_HAS_LANE, WIDTH * lane) * (share - lost))
    return total(worth) + LEAST_REACH


@inline
def combine(table: Floats, players: int, plan: Ints, shares: Floats, outputs: Floats, head_input: Floats) -> None:
    """Fill in what the lanes tell the head about one move. `plan` has the row that describes each lane."""
    summed = splat(0)
    for lane in range(LANES):
        summed = summed + load(outputs, WIDTH * plan[lane])
    store(head_input, 0, summed * splat(ODDS_SCALE))
    rivals = 0.0
    for seat in range(1, players):
        rivals += reach(table, shares, plan, seat)
    head_input[ODDS_INPUT] = ODDS_SCALE * math.log(np.float32(reach(table, shares, plan, 0) / rivals))


@inline
def read_moves(network: Network, inputs: Floats, count: int, biases: Floats, hidden: Floats, chances: Floats) -> None:
    """Run the head on some moves, for their chances of winning."""
    layer(inputs, count, network.head_first, biases[HIDDEN:], 0.0, hidden)
    for move in range(count):
        correction = total(load(hidden, HIDDEN * move) * load(network.head_output, 0))
        chances[move] = 1 / (1 + math.exp(np.float32(-inputs[move, ODDS_INPUT] / ODDS_SCALE - correction)))
