"""The gate that Lawn's weights must pass: `hard` against itself with those of release 0.1.0, on paired deals.

The interval must lie wholly above an even share. With three players, two of them have the released weights.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.size import Size
from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import copy, lean
from deadhand.bots.lawn.evaluation.models import KINDS, Kind, Model, load_models, shipped_models
from deadhand.bots.lawn.evaluation.workspace import Workspace, new_workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import start
from deadhand.bots.lawn.kernel.rules import play, win_share
from deadhand.bots.lawn.search.policy import best_move, play_routine
from deadhand.training.lawn.selfplay import opening

RELEASED = Path(__file__).parent.parent / "tests" / "samples" / "lawn-weights.v1.npz"


class Score(NamedTuple):
    """A share of the wins, and half the width of its 95% interval."""

    share: float
    margin: float

    def __str__(self) -> str:
        return f"{self.share:.1%} ± {100 * self.margin:.1f}"


def match(new: Model, old: Model, kind: Kind, deals: int, seed: int) -> Score:
    """How `new` does when each deal is played from every seat."""
    results, deal = np.empty((deals, kind.players), np.float32), opening(kind)
    _play_deals(deal, deal.copy(), np.array([seed]), new, old, new_workspace(), results)
    means = results.mean(axis=1)
    return Score(float(means.mean()), float(1.96 * means.std() / deals**0.5))


@lean
def _play_deals(deal: Ints, game: Ints, generator: Ints, new: Model, old: Model, work: Workspace, out: Floats) -> None:
    for index in range(len(out)):
        start(deal, 0, generator)
        for seat in range(deal[at.PLAYERS]):
            copy(deal, game)
            while game[at.STEP] != at.OVER:
                play(game, best_move(game, new if game[at.TO_ACT] == seat else old, work))
                play_routine(game)
            out[index, seat] = win_share(game, seat)


def run(size: Size) -> None:
    deals, released = size.pick(5, 1_000, 5_000), load_models(RELEASED)
    for name, kind in KINDS.items():
        score = match(shipped_models()[kind], released[kind], kind, deals, seed=1801)
        print(f"  {name}: {score} of {kind.players * deals:,} games, where {1 / kind.players:.1%} is even")
