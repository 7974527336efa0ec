"""The trained weights: one model for every kind of game."""

from pathlib import Path

from deadhand.bots.arrays import Floats
from deadhand.bots.troublez.evaluation.network import SHAPES, blank_weights, layers
from deadhand.bots.weights import load_arrays, require_shapes, shipped_weights

WEIGHTS_FILE = shipped_weights("troublez")


def load_weights(path: Path = WEIGHTS_FILE) -> Floats:
    weights, stored = blank_weights(), load_arrays(path)
    require_shapes(path, "troublez", stored, SHAPES)
    for name, layer in layers(weights).items():
        layer[:] = stored[name]
    return weights
