"""The trained weights: one model for each kind of game."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from deadhand.bots.arrays import Floats, aligned
from deadhand.bots.lawn.evaluation.network import Network
from deadhand.bots.weights import load_arrays, require_shapes, shipped_weights

WEIGHTS_FILE = shipped_weights("lawn")


class Kind(NamedTuple):
    """What sets games so far apart that they get a model of their own. The other options are inputs."""

    players: int
    specials: bool


KINDS = {"plain": Kind(2, False), "specials": Kind(2, True), "three": Kind(3, False)}


class Model(NamedTuple):
    """In a file of weights, these are ``<kind>.<field of the network>`` and ``<kind>.hands``."""

    network: Network
    hands: Floats


Models = dict[Kind, Model]


def network_of(weights: Mapping[str, Floats], prefix: str = "") -> Network:
    """A copy of some weights, laid out for the kernels."""
    network = Network._make(aligned(*weights[prefix + field].shape) for field in Network._fields)
    for field, array in network._asdict().items():
        array[...] = weights[prefix + field]
    return network


def load_models(path: Path = WEIGHTS_FILE) -> Models:
    """The models in a file of weights."""
    weights = load_arrays(path)
    if path != WEIGHTS_FILE:
        require_shapes(path, "lawn", weights, {name: array.shape for name, array in load_arrays(WEIGHTS_FILE).items()})
    return {kind: Model(network_of(weights, f"{name}."), weights[f"{name}.hands"]) for name, kind in KINDS.items()}


shipped_models = functools.cache(load_models)
