"""The loss of the Troublez network on a batch of examples, and its gradient."""

from typing import NamedTuple

import numpy as np

from deadhand.bots.arrays import Array, Floats
from deadhand.bots.troublez.evaluation.features import BASELINE, INPUTS
from deadhand.bots.troublez.evaluation.network import (
    LOG_ODDS,
    MOST_SHARPNESS,
    POINTS,
    POINTS_SCALE,
    SHARPNESS,
    USUAL_SHARPNESS,
    layers,
)
from deadhand.training.troublez.selfplay import Examples

MARGIN_WEIGHT = 0.02
"""The weight of half the squared error in points, beside the cross-entropy of the chances."""


class Fit(NamedTuple):
    """How a batch fits, for each line, and the gradient of ``entropy + MARGIN_WEIGHT * squared_error / 2``."""

    entropy: float
    squared_error: float
    gradient: Floats


def fit(weights: Floats, batch: Examples) -> Fit:
    """Run the network as `evaluate` does, on a whole batch, and propagate the loss back."""
    layer, inputs = layers(weights), batch.lines[:, :INPUTS]
    first = np.maximum(inputs @ layer["first"] + layer["first_bias"], 0)
    second = np.maximum(first @ layer["second"] + layer["second_bias"], 0)
    entropy, squared_error, slope = _loss(second @ layer["head"] + layer["head_bias"], batch)

    gradient, ones = np.empty_like(weights), np.ones(len(inputs), weights.dtype)
    parts = layers(gradient)
    for name, source in (("head", second), ("second", first), ("first", inputs)):
        parts[name][:] = source.T @ slope
        parts[f"{name}_bias"][:] = ones @ slope
        if source is not inputs:
            slope = slope @ layer[name].T
            slope *= source > 0
    return Fit(entropy, squared_error, gradient)


def _loss(outputs: Floats, batch: Examples) -> tuple[float, float, Floats]:
    """The two losses, and their slope by the network's outputs."""
    starts = np.cumsum(batch.seats) - batch.seats
    players = np.repeat(batch.seats, batch.seats)

    def total(values: Array) -> Array:
        """For each line, the sum over the seats of its position."""
        return np.repeat(np.add.reduceat(values, starts), batch.seats)

    points = batch.lines[:, BASELINE] + POINTS_SCALE * outputs[:, POINTS]
    margins = points - total(points) / players
    log_sharpness = total(outputs[:, SHARPNESS]) / players
    sharpness = USUAL_SHARPNESS * np.exp(np.minimum(log_sharpness, MOST_SHARPNESS))
    log_odds = sharpness * margins + outputs[:, LOG_ODDS]
    odds = np.exp(np.maximum(log_odds - np.repeat(np.maximum.reduceat(log_odds, starts), batch.seats), -60))
    chances = odds / total(odds)
    chance_error, margin_error = chances - batch.targets[:, 0], margins - batch.targets[:, 1]

    slope = np.empty_like(outputs)
    slope[:, POINTS] = POINTS_SCALE * (sharpness * chance_error + MARGIN_WEIGHT * margin_error)
    slope[:, SHARPNESS] = sharpness * (log_sharpness < MOST_SHARPNESS) * total(chance_error * margins) / players
    slope[:, LOG_ODDS] = chance_error
    slope /= len(slope)
    entropy = -np.mean(batch.targets[:, 0] * np.log(chances))
    return float(entropy), float(np.mean(margin_error**2)), slope
