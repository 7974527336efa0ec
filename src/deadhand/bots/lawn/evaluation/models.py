"""The trained weights: one model for each kind of game."""

import functools
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from deadhand.bots.arrays import Floats, aligned
from deadhand.bots.lawn.evaluation.details import DETAILS, LANE_DETAILS
from deadhand.bots.lawn.evaluation.features import row_width
from deadhand.bots.lawn.evaluation.hands import SIGNS
from deadhand.bots.lawn.evaluation.network import HIDDEN, Network
from deadhand.bots.lawn.evaluation.situation import HEAD_WIDTH, SITUATION_WIDTH
from deadhand.bots.lawn.evaluation.vectors import WIDTH
from deadhand.bots.lawn.kernel.layout import LANES
from deadhand.bots.weights import damaged_file, load_arrays, require_shapes, shipped_weights

WEIGHTS_FILE = shipped_weights("lawn")

Shapes = dict[str, tuple[int, ...]]


class Kind(NamedTuple):
    """What sets games so far apart that they get a model of their own. The other options are inputs."""

    players: int
    specials: bool


KINDS = {"plain": Kind(2, False), "specials": Kind(2, True), "three": Kind(3, False)}
JUDGED = ("plain", "specials")


class Judge(NamedTuple):
    """The weights of the `judge`. A matrix has a row for each input. A model without one has empty arrays."""

    situation: Floats  # to the biases of the lanes' first layer, the context, the lanes' second layer and the head
    situation_bias: Floats
    lane_first: Floats
    context_first: Floats
    context_second: Floats  # to the biases of the last two of those
    lane_second: Floats
    lane_output: Floats
    lane_output_bias: Floats
    reach: Floats
    head_first: Floats
    head_output: Floats


class Model(NamedTuple):
    """In a file of weights, these are ``<kind>.<field>``, ``<kind>.hands`` and ``<kind>.judge.<field>``."""

    network: Network
    hands: Floats
    judge: Judge


Models = dict[Kind, Model]

_REACH = ((1 << LANES) // WIDTH, WIDTH)
LANE_UNITS, CONTEXT_UNITS, HEAD_UNITS = 4 * WIDTH, 2 * WIDTH, 2 * WIDTH

JUDGE_SHAPES: Shapes = {
    "situation": (SITUATION_WIDTH + DETAILS, 2 * LANE_UNITS + CONTEXT_UNITS + HEAD_UNITS),
    "situation_bias": (2 * LANE_UNITS + CONTEXT_UNITS + HEAD_UNITS,),
    "lane_first": (row_width(2) + LANE_DETAILS, LANE_UNITS),
    "context_first": (LANE_UNITS, CONTEXT_UNITS),
    "context_second": (CONTEXT_UNITS, LANE_UNITS + HEAD_UNITS),
    "lane_second": (LANE_UNITS, LANE_UNITS),
    "lane_output": (LANE_UNITS, WIDTH),
    "lane_output_bias": (WIDTH,),
    "reach": _REACH,
    "head_first": (HEAD_WIDTH, HEAD_UNITS),
    "head_output": (HEAD_UNITS,),
}


def network_shapes(players: int) -> Shapes:
    """The shape of each field of a quick network."""
    return {
        "situation": (SITUATION_WIDTH, HIDDEN + WIDTH),
        "lane_first": (row_width(players), HIDDEN),
        "lane_second": (HIDDEN, HIDDEN),
        "lane_second_bias": (HIDDEN,),
        "lane_output": (HIDDEN, WIDTH),
        "lane_output_bias": (WIDTH,),
        "reach": _REACH,
        "head_first": (HEAD_WIDTH, WIDTH),
        "head_output": (WIDTH,),
    }


def model_of(weights: Mapping[str, Floats], prefix: str = "") -> Model:
    """A copy of one kind's weights, laid out for the kernels."""

    def laid_out(name: str) -> Floats:
        array = aligned(*weights[prefix + name].shape)
        array[...] = weights[prefix + name]
        return array

    judged = f"{prefix}judge.reach" in weights
    judge = (laid_out(f"judge.{name}") if judged else aligned(*[0] * len(JUDGE_SHAPES[name])) for name in Judge._fields)
    return Model(Network._make(map(laid_out, Network._fields)), laid_out("hands"), Judge._make(judge))


def load_models(path: Path = WEIGHTS_FILE) -> Models:
    """The models in a file of weights. In one from release 0.1.0, which has no judges, the quick networks decide."""
    weights = load_arrays(path)
    shapes: Shapes = {}
    for name, kind in KINDS.items():
        judge = JUDGE_SHAPES if name in JUDGED and f"{name}.judge.reach" in weights else {}
        own = network_shapes(kind.players) | {"hands": (SIGNS,)} | {f"judge.{field}": judge[field] for field in judge}
        shapes |= {f"{name}.{field}": shape for field, shape in own.items()}
    require_shapes(path, "lawn", weights, shapes)
    # The kernels take the logarithm of a ratio of reaches.
    if any((array < 0).any() for name, array in weights.items() if name.endswith(".reach")):
        raise damaged_file(path)
    return {kind: model_of(weights, f"{name}.") for name, kind in KINDS.items()}


shipped_models = functools.cache(load_models)
