"""The gate that Lawn's weights must pass: `hard` against itself with those of release 0.1.0, on paired deals.

Those are the shipped quick networks without their judges. The interval must lie wholly above 50%.
"""

from typing import NamedTuple

import numpy as np

from benchmarks.size import Size
from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import copy, lean
from deadhand.bots.lawn.evaluation.models import JUDGED, KINDS, WEIGHTS_FILE, Kind, Model, model_of
from deadhand.bots.lawn.evaluation.workspace import Workspace, new_workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import start
from deadhand.bots.lawn.kernel.rules import play, win_share
from deadhand.bots.lawn.search.policy import best_move, play_routine
from deadhand.bots.weights import load_arrays
from deadhand.training.lawn.selfplay import opening


class Score(NamedTuple):
    """A share of the wins, and half the width of its 95% interval."""

    share: float
    margin: float

    def __str__(self) -> str:
        return f"{self.share:.1%} ± {100 * self.margin:.1f}"


def match(new: Model, old: Model, kind: Kind, deals: int, seed: int) -> Score:
    """How `new` does when each deal is played from both seats."""
    results, deal = np.empty((deals, 2), np.float32), opening(kind)
    _play_deals(deal, deal.copy(), np.array([seed]), new, old, new_workspace(), results)
    pairs = results.mean(axis=1)
    return Score(float(pairs.mean()), float(1.96 * pairs.std() / deals**0.5))


@lean
def _play_deals(deal: Ints, game: Ints, generator: Ints, new: Model, old: Model, work: Workspace, out: Floats) -> None:
    for index in range(len(out)):
        start(deal, 0, generator)
        for seat in range(2):
            copy(deal, game)
            while game[at.STEP] != at.OVER:
                play(game, best_move(game, new if game[at.TO_ACT] == seat else old, work))
                play_routine(game)
            out[index, seat] = win_share(game, seat)


def run(size: Size) -> None:
    deals, weights = size.pick(5, 1_000, 5_000), load_arrays(WEIGHTS_FILE)
    released = {name: array for name, array in weights.items() if ".judge." not in name}
    for name in JUDGED:
        score = match(model_of(weights, f"{name}."), model_of(released, f"{name}."), KINDS[name], deals, seed=1801)
        print(f"  {name}: {score} of {2 * deals:,} games")
