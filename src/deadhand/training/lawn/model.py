"""Lawn's two networks in JAX, for a batch: see `deadhand.bots.lawn.evaluation.network` and `.judge`.

The parameters are the fields of `Network` or of `Judge`, except that ``reach`` is kept as its logarithm. The features
know no colour, the lanes share their weights, and the reach is the same from both ends, so each example stands for all
the positions that differ from it only by those symmetries.
"""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jax.nn import log_softmax, relu

from deadhand.bots.arrays import Floats
from deadhand.bots.lawn.evaluation import network as nn
from deadhand.bots.lawn.evaluation.judge import POOL_SCALE
from deadhand.bots.lawn.evaluation.models import CONTEXT_UNITS, JUDGE_SHAPES, LANE_UNITS, Shapes, network_shapes
from deadhand.bots.lawn.evaluation.situation import SITUATION_WIDTH
from deadhand.bots.lawn.evaluation.vectors import WIDTH
from deadhand.bots.lawn.kernel.layout import LANES, SEATS
from deadhand.bots.weights import Arrays
from deadhand.training.lawn.examples import Examples
from deadhand.training.learner import Parameters, adam

LANE_WEIGHT = 0.3
"""How much a lane's result counts in the loss, beside the game's."""
COMPARISON_WEIGHT = 200
"""How much the squared error of a compared move counts. At 20 the moves gain half as much, and at 500 no more."""

_SETS = np.arange(1 << LANES)
_HAS_LANE = (_SETS[:, None] >> np.arange(LANES) & 1).astype(np.float32)
_MIRRORED = (_HAS_LANE[:, ::-1] @ 2 ** np.arange(LANES)).astype(int).reshape(-1, WIDTH)
_LOW = _HAS_LANE[:WIDTH, : nn.LOW_LANES].T
_HIGH = _HAS_LANE[: len(_SETS) // WIDTH, : LANES - nn.LOW_LANES].T
_EDGE = 1e-7
_FAR_BEHIND = 0.05
_GAINS = {"situation": 0.4, "lane_first": 1.4, "lane_second": 1.4, "lane_output": 0.3, "head_output": 0.1}
_MATRICES = {name for name, shape in JUDGE_SHAPES.items() if len(shape) == 2} - {"reach"}


def _random_arrays(shapes: Shapes, random: np.random.Generator) -> Arrays:
    spreads = {name: 0 if "bias" in name else _GAINS.get(name, 1) / shape[0] ** 0.5 for name, shape in shapes.items()}
    return {name: random.normal(0, spreads[name], shape).astype(np.float32) for name, shape in shapes.items()}


def new_network(players: int, random: np.random.Generator) -> Arrays:
    """Small random weights, and a table of reach that says only what wins the game."""
    neighbours = (_SETS & _SETS >> 1 & _SETS >> 2) != 0
    enough = _HAS_LANE.sum(axis=1) >= (5 if players == 2 else 4)
    reach = np.log(0.01 + 0.6 * neighbours + 0.4 * enough).astype(np.float32).reshape(-1, WIDTH)
    return _random_arrays(network_shapes(players), random) | {"reach": reach}


def new_judge(network: nn.Network, random: np.random.Generator) -> Arrays:
    """A judge that agrees with a quick network: its first units are copies, and nothing listens to the others yet."""
    judge = _random_arrays(JUDGE_SHAPES, random)
    second = LANE_UNITS + CONTEXT_UNITS

    def adopt(units: Floats, weights: Floats) -> None:
        units[:, : weights.shape[1]] = 0
        units[: len(weights), : weights.shape[1]] = weights

    adopt(judge["situation"], network.situation[:, : nn.HIDDEN])
    adopt(judge["situation"][:, second:], np.zeros((SITUATION_WIDTH, nn.HIDDEN), np.float32))
    adopt(judge["situation"][:, second + LANE_UNITS :], network.situation[:, nn.HIDDEN :])
    for name in ("lane_first", "lane_second", "lane_output", "head_first"):
        adopt(judge[name], getattr(network, name))
    adopt(judge["head_output"][:, None], network.head_output[:, None])
    judge["situation_bias"][second : second + nn.HIDDEN] = network.lane_second_bias
    judge["context_second"][:] = 0
    return judge | {"lane_output_bias": network.lane_output_bias.copy(), "reach": np.log(network.reach)}


def optimiser() -> Any:
    """Muon for the matrices, from which the judge learns a fifth more of the same examples than by Adam alone."""
    return optax.multi_transform(
        {True: optax.contrib.muon(4.0, weight_decay=0.02), False: adam()},
        lambda parameters: {name: name in _MATRICES for name in parameters},
    )


def _table(logarithms: Any) -> jax.Array:
    return jnp.exp((logarithms + logarithms.ravel()[_MIRRORED]) / 2)


def as_weights(parameters: Arrays) -> Arrays:
    """The fields of the `Network` or `Judge` that these parameters stand for."""
    return parameters | {"reach": np.asarray(_table(parameters["reach"]))}


def _layer(inputs: Any, weights: jax.Array) -> jax.Array:
    """The product for every lane of a batch, as that of two matrices, which XLA is quickest at."""
    return jnp.dot(inputs.reshape(-1, len(weights)), weights).reshape(*inputs.shape[:2], -1)


def _read_lanes(weights: Parameters, batch: Examples, is_open: Any) -> tuple[jax.Array, Any]:
    """The outputs of the lane net, and the bias of the head."""
    situations, rows = batch.situations[:, : len(weights["situation"])], batch.rows[..., : len(weights["lane_first"])]
    biases, width = situations @ weights["situation"] + weights.get("situation_bias", 0), len(weights["lane_second"])
    first = relu(_layer(rows, weights["lane_first"]) + biases[:, None, :width]) * is_open
    if "context_first" in weights:
        context = relu(
            POOL_SCALE * first.sum(axis=1) @ weights["context_first"] + biases[:, width : width + CONTEXT_UNITS]
        )
        biases = biases[:, width + CONTEXT_UNITS :] + context @ weights["context_second"]
        second_bias = biases[:, None, :width]
    else:
        second_bias = weights["lane_second_bias"]
    second = relu(_layer(first, weights["lane_second"]) + second_bias)
    return (_layer(second, weights["lane_output"]) + weights["lane_output_bias"]) * is_open, biases[:, width:]


def _log_shares(logits: jax.Array) -> jax.Array:
    """The logarithm of each seat's share, from the rivals' log odds against the mover. Seats come first."""
    rivals = jnp.clip(jnp.moveaxis(logits, -1, 0), -nn.LOGIT_LIMIT, nn.LOGIT_LIMIT)
    return log_softmax(jnp.concatenate([jnp.zeros_like(rivals[:1]), rivals]), axis=0)


def _reach(table: jax.Array, shares: jax.Array) -> jax.Array:
    """The expected worth of the brains, for rows of nine independent chances."""
    won, lost = jnp.log(shares + _EDGE), jnp.log(1 - shares + _EDGE)
    low = jnp.exp(won[..., : nn.LOW_LANES] @ _LOW + lost[..., : nn.LOW_LANES] @ (1 - _LOW))
    high = jnp.exp(won[..., nn.LOW_LANES :] @ _HIGH + lost[..., nn.LOW_LANES :] @ (1 - _HIGH))
    return (high @ table * low).sum(axis=-1) + nn.LEAST_REACH


def forward(weights: Parameters, batch: Examples) -> tuple[jax.Array, jax.Array]:
    """The log odds that the mover wins each example, and the logarithm of each seat's chance of each lane."""
    players, is_open = batch.lane_targets.shape[2], batch.owners == SEATS
    outputs, head_bias = _read_lanes(weights, batch, is_open[..., None])
    logits, race = (outputs[..., first : first + players - 1] for first in (nn.LANE_LOGIT, nn.RACE_LOGIT))
    shares = jnp.where(is_open, jnp.exp(_log_shares(logits + race)), batch.owners == jnp.arange(players)[:, None, None])
    reaches = _reach(_table(weights["reach"]), shares)
    odds = jnp.log(reaches[0] / reaches[1:].sum(axis=0))
    told = nn.ODDS_SCALE * jnp.column_stack([outputs.sum(axis=1), odds])
    head = relu(jnp.hstack([told, batch.head_inputs[:, nn.ODDS_INPUT + 1 :]]) @ weights["head_first"] + head_bias)
    return odds + head @ weights["head_output"], jnp.moveaxis(_log_shares(logits), 0, -1)


def comparison_errors(chances: jax.Array, batch: Examples) -> jax.Array:
    """The squared gap between each move's chance and its rollout, once the decision's mean gap is taken away.

    That mean is the luck of the deal. Bad moves, even games and late ones have more luck left, and count for less.
    """
    together = batch.decisions[:, None] == batch.decisions
    shares = (1 - batch.known) / (1 + batch.regrets / _FAR_BEHIND)

    def mean(values: jax.Array) -> jax.Array:
        return jnp.dot(together, shares * values) / (jnp.dot(together, shares) + _EDGE)

    gaps, level = chances - batch.searched, jax.lax.stop_gradient(mean(chances))
    luck = (4 * level * (1 - level) + 0.1) * (1 + 6 * (6 / (6 + batch.decks)) ** 2)
    return jnp.asarray(shares * (gaps - mean(gaps)) ** 2 / luck)


def loss(weights: Parameters, batch: Examples) -> jax.Array:
    """The cross-entropy of a played move's chances of the game and of the open lanes, and the comparisons' errors."""
    odds, lanes = forward(weights, batch)
    of_lanes = -((batch.owners == SEATS)[..., None] * batch.lane_targets * lanes).sum(axis=(1, 2))
    of_game = optax.sigmoid_binary_cross_entropy(odds, batch.targets)
    of_play = batch.played * (1 - batch.known) * (of_game + LANE_WEIGHT * of_lanes)
    return jnp.mean(of_play + COMPARISON_WEIGHT * comparison_errors(jax.nn.sigmoid(odds), batch))
