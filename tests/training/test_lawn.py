"""The training of Lawn's networks."""

from typing import ClassVar

import jax
import numpy as np
import pytest

from deadhand.bots.lawn.evaluation.models import JUDGED, KINDS, WEIGHTS_FILE, load_models, model_of, shipped_models
from deadhand.bots.lawn.kernel.layout import SEATS
from deadhand.bots.weights import load_arrays, save_arrays
from deadhand.training.lawn.model import as_weights, forward, new_judge
from deadhand.training.lawn.recipe import Recipe, Schedule
from deadhand.training.lawn.selfplay import self_play
from deadhand.training.runs import restore

QUICK = {name: array for name, array in load_arrays(WEIGHTS_FILE).items() if ".judge." not in name}
every_network = pytest.mark.parametrize(
    ("name", "role"), [*((name, "network") for name in KINDS), *((name, "judge") for name in JUDGED)]
)
compiled_forward = jax.jit(forward)


class SmallTrainer(Recipe):
    quick: ClassVar = {"plain": Schedule(3, 200, 1, 64, 0.002)}
    judges: ClassVar = {"plain": Schedule(2, 200, 1, 64, 0.001), "specials": Schedule(1, 200, 2, 64, 0.001)}
    hand_examples = 5000


def shipped(name, role):
    return shipped_models()[KINDS[name]] if role == "judge" else model_of(QUICK, f"{name}.")


def parameters_of(network):
    return network._asdict() | {"reach": np.log(network.reach)}


def first_examples(model, name, count=200):
    return jax.tree.map(lambda array: array[:count], self_play(model, KINDS[name], count, 1))


@every_network
def test_the_kernels_run_the_same_network_as_the_library(name, role):
    model = shipped(name, role)
    examples = first_examples(model, name)
    odds, _ = compiled_forward(parameters_of(getattr(model, role)), examples)
    learned = examples.known == 0
    assert learned.mean() > 0.9
    assert 1 / (1 + np.exp(-np.array(odds)[learned])) == pytest.approx(examples.estimates[learned], abs=1e-4)


def test_a_new_judge_agrees_with_its_quick_network():
    model = shipped("specials", "judge")
    examples, quick = first_examples(model, "specials"), model.network
    plain = examples._replace(
        situations=examples.situations[:, : len(quick.situation)], rows=examples.rows[..., : len(quick.lane_first)]
    )
    expected = compiled_forward(parameters_of(quick), plain)
    for mine, theirs in zip(compiled_forward(new_judge(quick, np.random.default_rng(1)), examples), expected):  # noqa: B905
        assert np.array(mine) == pytest.approx(np.array(theirs), abs=1e-4)


def test_the_lawn_is_the_same_from_both_ends_whatever_the_parameters():
    model = shipped("plain", "judge")
    parameters, examples = parameters_of(model.judge), first_examples(model, "plain")
    parameters["reach"] += np.random.default_rng(1).normal(0, 1, parameters["reach"].shape).astype(np.float32)
    mirrored = examples._replace(rows=examples.rows[:, ::-1], owners=examples.owners[:, ::-1])
    odds = [np.array(compiled_forward(parameters, batch)[0]) for batch in (examples, mirrored)]
    assert odds[0] == pytest.approx(odds[1], abs=1e-3)
    assert as_weights(parameters)["reach"][0, 1] == as_weights(parameters)["reach"][8, 0]  # The first lane, the last.


@every_network
def test_the_shipped_networks_expect_what_then_happens(name, role):
    examples = self_play(shipped(name, role), KINDS[name], 4000, 1)
    assert examples.lane_targets.sum(axis=2) == pytest.approx(1, abs=1e-4)
    assert not examples.rows[examples.owners != SEATS].any()
    for low in (0, 0.25, 0.5, 0.75):
        within = (low <= examples.estimates) & (examples.estimates < low + 0.25)
        assert examples.targets[within].mean() == pytest.approx(examples.estimates[within].mean(), abs=0.04)


@pytest.mark.parametrize("fresh", [False, True])
def test_a_resumed_run_on_more_workers_gives_the_same_weights_and_the_bots_can_load_them(tmp_path, fresh):
    whole, resumed = SmallTrainer(3, 2, 1, fresh), SmallTrainer(3, 2, 2, fresh)
    untrained = {name: array.copy() for name, array in whole.weights().items()}
    whole.run_round(0)
    save_arrays(tmp_path / "checkpoint", whole.state())
    restore(resumed, load_arrays(tmp_path / "checkpoint"))
    assert whole.run_round(1) == resumed.run_round(1)
    weights = whole.weights()
    np.testing.assert_equal(resumed.weights(), weights)
    for name, array in weights.items():
        taught = ".judge." in name or (fresh and name.startswith("plain."))
        assert np.array_equal(array, untrained[name]) != taught, name
    save_arrays(tmp_path / "weights.npz", weights)
    assert load_models(tmp_path / "weights.npz").keys() == set(KINDS.values())
