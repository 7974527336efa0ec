"""The training of Lawn's networks."""

import numpy as np
import pytest

from deadhand.bots.lawn.evaluation.models import KINDS, load_models, network_of
from deadhand.bots.lawn.kernel.layout import SEATS
from deadhand.bots.weights import load_arrays, save_arrays
from deadhand.training.lawn.model import LANE_WEIGHT, Pass, as_weights, initial_parameters
from deadhand.training.lawn.recipe import Recipe
from deadhand.training.lawn.selfplay import Examples, self_play
from deadhand.training.runs import restore

every_kind = pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)


class SmallTrainer(Recipe):
    cycles = 5
    games_per_job = 3
    hand_examples = 5000


def shipped(kind):
    weights = load_models()[kind].network._asdict()
    return weights | {"reach": np.log(weights["reach"])}


@every_kind
def test_training_runs_the_same_network_as_play(kind):
    examples = self_play(load_models()[kind].network, *kind, 3, 1)
    forward = Pass(shipped(kind), examples)
    learned = examples.certain == 0
    assert learned.mean() > 0.9
    assert forward.chances[learned] == pytest.approx(examples.estimates[learned], abs=2e-3)


@every_kind
def test_the_gradient_is_the_slope_of_the_loss(kind):
    random = np.random.default_rng(1)
    parameters = initial_parameters(kind.players, random)
    examples = self_play(network_of(as_weights(parameters)), *kind, 2, 1)
    batch = Examples._make(a.astype(float if a.dtype.kind == "f" else int) for a in examples)
    parameters = {name: array.astype(float) for name, array in parameters.items()}

    def loss(name, step):
        forward = Pass(parameters | {name: parameters[name] + step}, batch)
        games = batch.targets * np.log(forward.chances) + (1 - batch.targets) * np.log(1 - forward.chances)
        lanes = batch.lane_targets[batch.owners == SEATS] * np.log(forward.lane_chances)
        return -(games @ (1 - batch.certain)) - LANE_WEIGHT * lanes.sum()

    for name, gradient in Pass(parameters, batch).gradients().items():
        step = 1e-7 * gradient / np.abs(gradient).max()
        assert loss(name, step) - loss(name, -step) == pytest.approx(2 * (gradient * step).sum(), rel=1e-2), name


@every_kind
def test_the_shipped_networks_expect_what_then_happens(kind):
    examples = self_play(load_models()[kind].network, *kind, 100, 1)
    for low in (0, 0.25, 0.5, 0.75):
        within = (low <= examples.estimates) & (examples.estimates < low + 0.25)
        assert examples.targets[within].mean() == pytest.approx(examples.estimates[within].mean(), abs=0.04)


def test_a_resumed_run_on_more_workers_gives_the_same_weights_and_the_bots_can_load_them(tmp_path):
    whole, resumed = SmallTrainer(3, 2, 1), SmallTrainer(3, 2, 2)
    untrained = {name: array.copy() for name, array in whole.weights().items()}
    whole.run_round(0)
    save_arrays(tmp_path / "checkpoint", whole.state())
    restore(resumed, load_arrays(tmp_path / "checkpoint"))
    assert whole.run_round(1) == resumed.run_round(1)
    for name, array in whole.weights().items():
        assert np.array_equal(array, resumed.weights()[name])
        assert np.isfinite(array).all()
        assert not np.array_equal(array, untrained[name])
    save_arrays(tmp_path / "weights.npz", whole.weights())
    assert load_models(tmp_path / "weights.npz").keys() == set(KINDS.values())
