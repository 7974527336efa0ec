"""The training of the Troublez network."""

import jax
import numpy as np
import pytest

from deadhand.bots.troublez.evaluation import network
from deadhand.bots.troublez.evaluation.features import BASELINE, blank_sheet
from deadhand.bots.troublez.evaluation.models import load_weights
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.convert import state_of
from deadhand.bots.weights import load_arrays, save_arrays
from deadhand.games.troublez.positions import position
from deadhand.training.runs import restore
from deadhand.training.troublez import selfplay
from deadhand.training.troublez.model import batches, forward
from deadhand.training.troublez.recipe import Recipe
from deadhand.training.troublez.selfplay import Examples, self_play


class SmallTrainer(Recipe):
    cycles = 2
    lines_per_job = 1500


def test_batches_hold_every_position_once_and_whole():
    examples = self_play(load_weights(), 3000, np.random.default_rng(1))
    examples.targets[:, 1] = np.repeat(np.arange(len(examples.seats)), examples.seats)
    found = []
    for batch in batches(examples, 100, np.random.default_rng(2)):
        assert len(batch.lines) == 100
        found += [batch.targets[batch.positions == number + 1, 1].tolist() for number in range(batch.positions.max())]
    assert sorted(found) == [[index] * seats for index, seats in enumerate(examples.seats)]


def test_the_kernels_run_the_same_network_as_the_library():
    state = state_of(position(["R1 G3", "NET"], ["R2 G2", "B5", "B1 B2 B3"]).view(0))
    weights, sheet, outlook = load_weights(), blank_sheet(), np.zeros(network.OUTLOOK, np.float32)
    network.evaluate(state, weights, sheet, network.blank_units(), outlook)
    chances, margins = outlook.reshape(2, -1)[:, :3]
    examples = Examples(sheet[:3, : BASELINE + 1], np.column_stack([chances, margins]), np.array([3]))
    [batch] = batches(examples, 10, np.random.default_rng(1))
    logarithms, points = np.array(jax.jit(forward)(network.layers(weights), batch))[:, :3]
    assert np.exp(logarithms) == pytest.approx(chances, abs=1e-5)
    assert points == pytest.approx(margins, abs=1e-4)


def test_a_resumed_run_on_more_workers_gives_the_same_weights(tmp_path):
    whole, resumed = SmallTrainer(3, 2, 1), SmallTrainer(3, 2, 2)
    whole.run_round(0)
    save_arrays(tmp_path / "checkpoint.npz", whole.state())
    whole.run_round(1)
    restore(resumed, load_arrays(tmp_path / "checkpoint.npz"))
    resumed.run_round(1)
    np.testing.assert_equal(resumed.weights(), whole.weights())


def test_a_short_run_moves_towards_the_shipped_networks_judgement(tmp_path):
    examples, trainer = self_play(load_weights(), 20_000, np.random.default_rng(5)), SmallTrainer(1, 10, 1)
    batch = next(batches(examples, 19_000, np.random.default_rng(1)))

    def error():
        save_arrays(tmp_path / "weights.npz", trainer.weights())
        margins = jax.jit(forward)(network.layers(load_weights(tmp_path / "weights.npz")), batch)[1]
        return np.mean((margins - batch.targets[:, 1]) ** 2)

    before = error()
    for index in range(10):
        trainer.run_round(index)
    assert error() < 0.7 * before


def test_self_play_is_mostly_at_either_end_and_sometimes_at_the_right_one():
    random = np.random.default_rng(1)
    either = np.mean([selfplay._random_opening(random)[at.LEFT_END] for _ in range(500)])
    assert either == pytest.approx(1 - selfplay.OTHER_JOINS, abs=0.06)
