"""Rounding must not choose between equal moves."""

import numpy as np
import pytest

import deadhand
from deadhand.bots.lawn.evaluation.ties import best_index, levelled
from deadhand.bots.lawn.hard import Hard


@pytest.mark.parametrize(
    ("chances", "best"),
    [([0.2, 0.4, 0.4000002], 1), ([0.2, 0.4000002, 0.4], 1), ([0.4, 0.4001], 1), ([0.9999999, 1], 1), ([0, 1e-9], 1)],
)
def test_the_kernels_and_python_take_the_first_of_equal_chances(chances, best):
    chances = np.array(chances, np.float32)
    assert best_index(chances, len(chances)) == levelled(chances).argmax() == best
    assert levelled(chances) == pytest.approx(chances, abs=1e-6)


@pytest.mark.parametrize("seed", range(10))
def test_the_quick_network_gives_mirrored_lanes_the_very_same_chance(seed):
    game = deadhand.new_game("lawn", players=3, seed=seed)  # Three have no judge, which tells the two ends apart.
    chances = Hard(0).weigh(game.view(game.to_act))
    assert chances == {move: chances[f"{move[:-1]}{10 - int(move[-1])}"] for move in chances}
