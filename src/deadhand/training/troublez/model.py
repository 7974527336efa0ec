"""The network of `deadhand.bots.troublez.evaluation.network` in JAX, for a batch."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax.nn import relu

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.troublez.evaluation import network as nn
from deadhand.bots.troublez.evaluation.features import BASELINE, INPUTS
from deadhand.bots.troublez.kernel.layout import MAX_SEATS
from deadhand.training.learner import Parameters
from deadhand.training.troublez.selfplay import Examples

MARGIN_WEIGHT = 0.02
"""The weight of half the squared error in points, beside the cross-entropy of the chances."""


class Batch(NamedTuple):
    """Some whole positions of `Examples`, and then lines that only fill up, so that all batches have one shape."""

    lines: Floats
    targets: Floats
    positions: Ints  # for each line, counted from 1; 0 if it only fills up


def batches(examples: Examples, size: int, random: np.random.Generator) -> Iterator[Batch]:
    """All the positions in random order, in batches of `size` lines."""
    order = random.permutation(len(examples.seats))
    seats, starts = examples.seats[order], (np.cumsum(examples.seats) - examples.seats)[order]
    firsts = np.cumsum(seats) - seats
    lines, positions = (
        np.repeat(starts - firsts, seats) + np.arange(seats.sum()),
        np.repeat(np.arange(len(seats)), seats),
    )
    cuts = firsts[np.flatnonzero(np.diff(firsts // (size - MAX_SEATS))) + 1]
    for taken, numbers in zip(np.split(lines, cuts), np.split(positions, cuts), strict=True):
        taken, numbers = (np.pad(array, (0, size - len(array))) for array in (taken, numbers - numbers[0] + 1))
        yield Batch(examples.lines.take(taken, axis=0), examples.targets.take(taken, axis=0), numbers)


def forward(weights: Parameters, batch: Batch) -> tuple[jax.Array, jax.Array]:
    """For each line: the logarithm of the seat's chance, and its margin."""

    def over_seats(reduce: Any, values: jax.Array) -> jax.Array:
        return jnp.asarray(reduce(values, batch.positions, num_segments=len(values))[batch.positions])

    def mean(values: Any) -> jax.Array:
        return over_seats(jax.ops.segment_sum, values) / over_seats(jax.ops.segment_sum, jnp.ones_like(values))

    first = relu(batch.lines[:, :INPUTS] @ weights["first"] + weights["first_bias"])
    outputs = relu(first @ weights["second"] + weights["second_bias"]) @ weights["head"] + weights["head_bias"]
    points = nn.POINTS_SCALE * outputs[:, nn.POINTS] + batch.lines[:, BASELINE]
    margins = points - mean(points)
    sharpness = nn.USUAL_SHARPNESS * jnp.exp(jnp.minimum(mean(outputs[:, nn.SHARPNESS]), nn.MOST_SHARPNESS))
    odds = sharpness * margins + outputs[:, nn.LOG_ODDS]
    odds -= over_seats(jax.ops.segment_max, jax.lax.stop_gradient(odds))
    return odds - jnp.log(over_seats(jax.ops.segment_sum, jnp.exp(odds))), margins


def loss(weights: Parameters, batch: Batch) -> jax.Array:
    """The cross-entropy of the chances, with a little of the error in the margins, for the mean line."""
    chances, margins = forward(weights, batch)
    losses = MARGIN_WEIGHT * (margins - batch.targets[:, 1]) ** 2 / 2 - batch.targets[:, 0] * chances
    return jnp.sum(losses * (batch.positions > 0)) / len(losses)
