"""The training of the Troublez network."""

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
from deadhand.training.troublez.model import MARGIN_WEIGHT, fit
from deadhand.training.troublez.recipe import Recipe
from deadhand.training.troublez.selfplay import Examples, self_play


class SmallTrainer(Recipe):
    cycles = 2
    lines_per_job = 1500


def test_the_gradient_is_the_slope_of_the_loss():
    random = np.random.default_rng(1)
    examples = self_play(load_weights(), 3000, random)
    examples = Examples(examples.lines.astype(float), examples.targets.astype(float), examples.seats)
    weights = random.normal(0, 0.1, len(network.blank_weights()))

    def loss(weights):
        result = fit(weights, examples)
        return result.entropy + MARGIN_WEIGHT * result.squared_error / 2

    gradient = fit(weights, examples).gradient
    for name, shape in network.SHAPES.items():
        step = np.zeros_like(weights)
        network.layers(step)[name][:] = random.normal(0, 1e-7, shape)
        assert loss(weights + step) - loss(weights - step) == pytest.approx(2 * gradient @ step, rel=1e-2)


def test_training_runs_the_same_network_as_play():
    state = state_of(position(["R1 G3", "NET"], ["R2 G2", "B5", "B1 B2 B3"]).view(0))
    weights, sheet, outlook = load_weights(), blank_sheet(), np.zeros(network.OUTLOOK, np.float32)
    network.evaluate(state, weights, sheet, network.blank_units(), outlook)
    chances, margins = outlook.reshape(2, -1)[:, :3]
    result = fit(weights, Examples(sheet[:3, : BASELINE + 1], np.column_stack([chances, margins]), np.array([3])))
    assert result.squared_error == pytest.approx(0, abs=1e-8)
    assert result.entropy == pytest.approx(-np.mean(chances * np.log(chances)), rel=1e-5)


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

    def error():
        save_arrays(tmp_path / "weights.npz", trainer.weights())
        return fit(load_weights(tmp_path / "weights.npz"), examples).squared_error

    before = error()
    for index in range(10):
        trainer.run_round(index)
    assert error() < 0.7 * before


def test_self_play_is_mostly_at_either_end_and_sometimes_at_the_right_one():
    random = np.random.default_rng(1)
    either = np.mean([selfplay._random_opening(random)[at.LEFT_END] for _ in range(500)])
    assert either == pytest.approx(1 - selfplay.OTHER_JOINS, abs=0.06)
