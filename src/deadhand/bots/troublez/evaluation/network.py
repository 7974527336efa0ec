"""The learned evaluation: a small network, shared by the seats, that turns a position into an outlook.

For each seat it gives a correction to the baseline's points, a sharpness and a correction to the log-odds. The
corrected points, less their mean, are the *margins*. The *chances* are the softmax of the margins times the seats'
mean sharpness, plus the corrections. An *outlook* is the chances by seat, then from `MARGINS` the margins.
"""

import math
from collections.abc import Callable
from itertools import accumulate

import numpy as np

from deadhand.bots.arrays import Floats, aligned
from deadhand.bots.jit import inline, lean
from deadhand.bots.troublez.evaluation.features import BASELINE, INPUTS, describe
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.layout import State
from deadhand.bots.troublez.kernel.rules import score, win_shares

FIRST, SECOND = 64, 32
POINTS, SHARPNESS, LOG_ODDS = range(3)
POINTS_SCALE = 4.0
USUAL_SHARPNESS = 0.125
"""The log-odds of one point when the network's output for sharpness, a logarithm, is 0."""
MOST_SHARPNESS = 4.0
"""The cap on that output. Decided endings pull it up for ever, and a near tie among them would then wreck training."""

SHAPES = {
    "first": (INPUTS, FIRST),
    "first_bias": (FIRST,),
    "second": (FIRST, SECOND),
    "second_bias": (SECOND,),
    "head": (SECOND, 3),
    "head_bias": (3,),
}
"""The layers, in the order that they have in the one flat array of weights."""

_STARTS = tuple(accumulate(map(math.prod, SHAPES.values()), initial=0))
_HIDDEN = 16  # Where the hidden units start in a seat's activations, after the outputs.

MARGINS = at.MAX_SEATS
OUTLOOK = 2 * at.MAX_SEATS

POINT_UTILITY = 0.0003
"""The chance of winning that a point of margin is traded for, so that play stays purposeful in a decided game."""


def layers(weights: Floats) -> dict[str, Floats]:
    """Views of the flat weights, by name."""
    parts = np.split(weights, _STARTS[1:-1])
    return {name: part.reshape(shape) for (name, shape), part in zip(SHAPES.items(), parts, strict=True)}


def blank_weights() -> Floats:
    return aligned(_STARTS[-1])


def blank_units() -> Floats:
    """Room for the network's activations."""
    return np.zeros((at.MAX_SEATS, _HIDDEN + FIRST + SECOND), np.float32)


def _layer(name: str, floor: float) -> Callable[[Floats, Floats, Floats], None]:
    """The kernel of one layer. Its sizes are constants, and it takes four inputs a pass, so that it vectorises well."""
    start, (inputs, width) = _STARTS[list(SHAPES).index(name)], SHAPES[name]

    @inline
    def apply(weights: Floats, source: Floats, units: Floats) -> None:
        for unit in range(width):
            units[unit] = weights[start + inputs * width + unit]
        for index in range(0, inputs, 4):
            a, b, c, d = source[index], source[index + 1], source[index + 2], source[index + 3]
            for unit in range(width):
                cell = start + index * width + unit
                half = a * weights[cell] + b * weights[cell + width]
                units[unit] += half + c * weights[cell + 2 * width] + d * weights[cell + 3 * width]
        for unit in range(width):
            units[unit] = max(units[unit], np.float32(floor))

    return apply


_first, _second, _head = _layer("first", 0), _layer("second", 0), _layer("head", -math.inf)


@inline
def _forward(weights: Floats, line: Floats, units: Floats) -> None:
    first, second = units[_HIDDEN:], units[_HIDDEN + FIRST :]
    _first(weights, line, first)
    _second(weights, first, second)
    _head(weights, second, units)


@inline
def _centre_margins(players: int, outlook: Floats) -> None:
    mean = 0.0
    for seat in range(players):
        mean += outlook[MARGINS + seat] / players
    for seat in range(players):
        outlook[MARGINS + seat] -= mean


@lean
def evaluate(state: State, weights: Floats, sheet: Floats, units: Floats, outlook: Floats) -> None:
    """Write the outlook of a position in which no card waits for a place. That of a finished game is exact."""
    players = state[at.PLAYERS]
    if state[at.STEP] == at.OVER:
        win_shares(state, outlook)
        for seat in range(players):
            outlook[MARGINS + seat] = score(state, seat)
        _centre_margins(players, outlook)
        return
    describe(state, sheet)
    log_sharpness = 0.0
    for seat in range(players):
        _forward(weights, sheet[seat], units[seat])
        outlook[MARGINS + seat] = sheet[seat, BASELINE] + POINTS_SCALE * units[seat, POINTS]
        log_sharpness += units[seat, SHARPNESS] / players
    _centre_margins(players, outlook)
    sharpness, top, total = USUAL_SHARPNESS * math.exp(min(log_sharpness, MOST_SHARPNESS)), -1e9, 0.0
    for seat in range(players):
        outlook[seat] = sharpness * outlook[MARGINS + seat] + units[seat, LOG_ODDS]
        top = max(top, outlook[seat])
    for seat in range(players):
        outlook[seat] = math.exp(max(outlook[seat] - top, -60.0))
        total += outlook[seat]
    for seat in range(players):
        outlook[seat] /= total


@inline
def utility(outlook: Floats, seat: int) -> float:
    """What a seat plays for."""
    return float(outlook[seat] + POINT_UTILITY * outlook[MARGINS + seat])


@inline
def point_worth(outlook: Floats, seat: int) -> float:
    """Roughly the utility of one more point, to compare gaps between moves in open and in decided games."""
    return float(USUAL_SHARPNESS * outlook[seat] * (1 - outlook[seat]) + POINT_UTILITY)
