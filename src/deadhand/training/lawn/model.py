"""The network of `deadhand.bots.lawn.evaluation.network` in NumPy, for a batch, with its derivatives.

The parameters are the fields of `Network`, except that ``reach`` is kept as its logarithm.
"""

import numpy as np

from deadhand.bots.arrays import Floats
from deadhand.bots.lawn.evaluation import network as nn
from deadhand.bots.lawn.evaluation.features import row_width
from deadhand.bots.lawn.evaluation.situation import HEAD_WIDTH, SITUATION_WIDTH
from deadhand.bots.lawn.evaluation.vectors import WIDTH
from deadhand.bots.lawn.kernel.layout import LANES, SEATS
from deadhand.bots.weights import Arrays
from deadhand.training.lawn.selfplay import Examples

LANE_WEIGHT = 0.3
"""How much a lane's result counts in the loss, beside the game's."""

_SETS = np.arange(1 << LANES)
_HAS_LANE = (_SETS[:, None] >> np.arange(LANES) & 1).astype(np.float32)
_MIRRORED = (_HAS_LANE[:, ::-1] @ 2 ** np.arange(LANES)).astype(int)
_LOW = _HAS_LANE[:WIDTH, : nn.LOW_LANES]
_HIGH = _HAS_LANE[: len(_SETS) // WIDTH, : LANES - nn.LOW_LANES]
_EDGE = 1e-5


def initial_parameters(players: int, random: np.random.Generator) -> Arrays:
    """Small random weights, and a table of reach that says only what wins the game."""

    def matrix(inputs: int, outputs: int, gain: float) -> Floats:
        return random.normal(0, gain / inputs**0.5, (inputs, outputs)).astype(np.float32)

    neighbours = (_SETS & _SETS >> 1 & _SETS >> 2) != 0
    enough = _HAS_LANE.sum(axis=1) >= (5 if players == 2 else 4)
    return {
        "situation": matrix(SITUATION_WIDTH, nn.HIDDEN + WIDTH, 0.4),
        "lane_first": matrix(row_width(players), nn.HIDDEN, 1.4),
        "lane_second": matrix(nn.HIDDEN, nn.HIDDEN, 1.4),
        "lane_second_bias": np.zeros(nn.HIDDEN, np.float32),
        "lane_output": matrix(nn.HIDDEN, WIDTH, 0.3),
        "lane_output_bias": np.zeros(WIDTH, np.float32),
        "reach": np.log(0.01 + 0.6 * neighbours + 0.4 * enough).astype(np.float32).reshape(-1, WIDTH),
        "head_first": matrix(HEAD_WIDTH, WIDTH, 1.0),
        "head_output": matrix(WIDTH, 1, 0.1)[:, 0],
    }


def as_weights(parameters: Arrays) -> Arrays:
    """The fields of the `Network` that these parameters stand for."""
    return parameters | {"reach": np.exp(parameters["reach"])}


def _shares(logits: Floats) -> Floats:
    """Each seat's share, from the rivals' log odds against the mover."""
    odds = np.ones((len(logits), logits.shape[1] + 1), logits.dtype)
    odds[:, 1:] = np.exp(np.clip(logits, -nn.LOGIT_LIMIT, nn.LOGIT_LIMIT))
    shares: Floats = odds / (odds @ np.ones((odds.shape[1], 1), odds.dtype))
    return shares


class _Reach:
    """The expected worth of the brains, for rows of nine independent chances."""

    def __init__(self, table: Floats, chances: Floats) -> None:
        self.table, self.chances = table, np.clip(chances, _EDGE, 1 - _EDGE)
        won, lost = np.log(self.chances), np.log1p(-self.chances)
        self.low = np.exp(won[:, : nn.LOW_LANES] @ _LOW.T + lost[:, : nn.LOW_LANES] @ (1 - _LOW.T))
        self.high = np.exp(won[:, nn.LOW_LANES :] @ _HIGH.T + lost[:, nn.LOW_LANES :] @ (1 - _HIGH.T))
        self.by_low, self.by_high = self.low * (self.high @ table), self.high * (self.low @ table.T)
        self.value = self.by_high.sum(axis=1) + nn.LEAST_REACH

    def backward(self, slope: Floats) -> tuple[Floats, Floats]:
        """The slopes of the chances, and of the table's logarithm, which is kept the same from both ends."""
        won = np.hstack([self.by_low @ _LOW, self.by_high @ _HIGH]) / self.chances
        lost = np.hstack([self.by_low @ (1 - _LOW), self.by_high @ (1 - _HIGH)]) / (1 - self.chances)
        table = ((self.high * slope[:, None]).T @ self.low * self.table).ravel()
        chances: Floats = slope[:, None] * (won - lost).astype(slope.dtype)
        return chances, (table + table[_MIRRORED]).reshape(self.table.shape) / 2


class Pass:
    """One run of the network over a batch. `chances` are its estimates, and `gradients` runs it backwards."""

    def __init__(self, parameters: Arrays, batch: Examples) -> None:
        self.weights, self.batch = as_weights(parameters), batch
        self.size, _, self.players = batch.lane_targets.shape
        self.open = np.flatnonzero(batch.owners == SEATS)
        self.position = self.open // LANES
        biases = batch.situations @ self.weights["situation"]
        self._read_lanes(biases[:, : nn.HIDDEN])
        self._combine()
        self.head = np.maximum(self.head_inputs @ self.weights["head_first"] + biases[:, nn.HIDDEN :], 0)
        self.chances = 1 / (1 + np.exp(-self.log_odds - self.head @ self.weights["head_output"]))

    def _read_lanes(self, biases: Floats) -> None:
        weights, rivals = self.weights, self.players - 1
        self.rows = self.batch.rows.reshape(self.size * LANES, -1)[self.open]
        self.first = np.maximum(self.rows @ weights["lane_first"] + biases[self.position], 0)
        self.second = np.maximum(self.first @ weights["lane_second"] + weights["lane_second_bias"], 0)
        self.outputs = self.second @ weights["lane_output"] + weights["lane_output_bias"]
        logits = self.outputs[:, nn.LANE_LOGIT : nn.LANE_LOGIT + rivals]
        self.lane_chances = _shares(logits)
        self.shares = _shares(logits + self.outputs[:, nn.RACE_LOGIT : nn.RACE_LOGIT + rivals])

    def _combine(self) -> None:
        shares = (self.batch.owners.reshape(-1, 1) == np.arange(self.players)).astype(self.shares.dtype)
        shares[self.open] = self.shares
        self.reach = _Reach(self.weights["reach"], shares.T.reshape(-1, LANES))
        reaches = self.reach.value.reshape(self.players, -1)
        self.own_reach, self.rival_reach = reaches[0], reaches[1:].sum(axis=0)
        self.log_odds = np.log(self.own_reach / self.rival_reach)
        self.head_inputs = self.batch.head_inputs.astype(shares.dtype)
        self.head_inputs[:, :WIDTH] = nn.ODDS_SCALE * self._by_position(self.outputs)
        self.head_inputs[:, nn.ODDS_INPUT] = nn.ODDS_SCALE * self.log_odds

    def _by_position(self, by_row: Floats) -> Floats:
        """Sum over the open lanes of each position."""
        spread = np.zeros((self.size * LANES, by_row.shape[1]), by_row.dtype)
        spread[self.open] = by_row
        summed: Floats = np.ones(LANES, by_row.dtype) @ spread.reshape(self.size, LANES, -1)
        return summed

    def gradients(self) -> Arrays:
        """The slope of the cross-entropy of the games' and the lanes' chances, summed over the batch."""
        weights, batch = self.weights, self.batch
        result = (self.chances - batch.targets) * (1 - batch.certain)
        head = result[:, None] * weights["head_output"] * (self.head > 0)
        head_inputs = nn.ODDS_SCALE * head @ weights["head_first"].T
        race, table = self._race_slopes(result + head_inputs[:, nn.ODDS_INPUT])
        lane = LANE_WEIGHT * (self.lane_chances - batch.lane_targets.reshape(-1, self.players)[self.open])[:, 1:]
        outputs = head_inputs[self.position, :WIDTH]
        outputs[:, nn.LANE_LOGIT : nn.LANE_LOGIT + self.players - 1] += race + lane
        outputs[:, nn.RACE_LOGIT : nn.RACE_LOGIT + self.players - 1] += race
        second = outputs @ weights["lane_output"].T * (self.second > 0)
        first = second @ weights["lane_second"].T * (self.first > 0)
        each_row = np.ones(len(self.open), outputs.dtype)
        return {
            "situation": batch.situations.T @ np.hstack([self._by_position(first), head]),
            "lane_first": self.rows.T @ first,
            "lane_second": self.first.T @ second,
            "lane_second_bias": each_row @ second,
            "lane_output": self.second.T @ outputs,
            "lane_output_bias": each_row @ outputs,
            "reach": table,
            "head_first": self.head_inputs.T @ head,
            "head_output": result @ self.head,
        }

    def _race_slopes(self, log_odds: Floats) -> tuple[Floats, Floats]:
        reaches = np.concatenate([log_odds / self.own_reach, *[-log_odds / self.rival_reach] * (self.players - 1)])
        chances, table = self.reach.backward(reaches)
        weighted = chances.reshape(self.players, -1).T[self.open] * self.shares
        return (weighted - self.shares * weighted.sum(axis=1, keepdims=True))[:, 1:], table
