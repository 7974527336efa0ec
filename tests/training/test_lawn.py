"""The training of Lawn's networks."""

import jax
import numpy as np
import pytest

from deadhand.bots.lawn.evaluation.models import JUDGED, KINDS, WEIGHTS_FILE, load_models, model_of, shipped_models
from deadhand.bots.lawn.kernel.layout import SEATS, SPECIAL_DECK
from deadhand.bots.lawn.kernel.moves import DRAW
from deadhand.bots.weights import load_arrays, save_arrays
from deadhand.training.lawn.examples import new_examples
from deadhand.training.lawn.model import as_weights, comparison_errors, forward, new_judge
from deadhand.training.lawn.recipe import Recipe, Schedule, batches
from deadhand.training.lawn.selfplay import COMPARED, self_play
from deadhand.training.runs import restore

QUICK = {name: array for name, array in load_arrays(WEIGHTS_FILE).items() if ".judge." not in name}
every_network = pytest.mark.parametrize(
    ("name", "role"), [*((name, "network") for name in KINDS), *((name, "judge") for name in JUDGED)]
)
compiled_forward = jax.jit(forward)


class SmallTrainer(Recipe):
    stages = tuple(
        stage._replace(schedules={"plain": Schedule(2, 200, 1, 0.002), "specials": Schedule(1, 200, 2, 0.001)})
        for stage in Recipe.stages
    )
    batch = 64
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
    expected = compiled_forward(parameters_of(quick), examples)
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
    examples = self_play(shipped(name, role), KINDS[name], 8000 if role == "judge" else 30_000, 1)
    slack = 0.06 if name == "three" else 0.04  # That network is about 4 points too modest when it is far ahead.
    assert examples.lane_targets.sum(axis=2) == pytest.approx(1, abs=1e-4)
    assert not examples.rows[examples.owners != SEATS].any()
    for low in (0, 0.25, 0.5, 0.75):
        within = (low <= examples.estimates) & (examples.estimates < low + 0.25)
        assert examples.targets[within].mean() == pytest.approx(examples.estimates[within].mean(), abs=slack)


@pytest.mark.parametrize("name", KINDS)
def test_a_decision_compares_different_moves_and_plays_one_of_them(name):
    model = shipped_models()[KINDS[name]]
    examples = self_play(model, KINDS[name], 1500, 1, teacher=model)
    decisions = np.split(np.arange(len(examples.moves)), np.flatnonzero(np.diff(examples.decisions)) + 1)
    assert max(map(len, decisions)) == COMPARED
    for moves in decisions:
        assert len(set(examples.moves[moves])) == len(moves)
        assert examples.played[moves].sum() == 1
    compared = np.concatenate([moves for moves in decisions if len(moves) > 1])
    assert examples.searched[compared].mean() == pytest.approx(examples.estimates[compared].mean(), abs=0.03)
    assert (examples.moves[compared] == DRAW + SPECIAL_DECK).any() == KINDS[name].specials


def test_the_rollouts_are_the_teachers():
    model = shipped_models()[KINDS["plain"]]
    own, other = (self_play(model, KINDS["plain"], 1, 1, each) for each in (model, shipped("plain", "network")))
    assert own.estimates[:COMPARED].tolist() == other.estimates[:COMPARED].tolist()
    assert (own.searched[:COMPARED] != other.searched[:COMPARED]).all()


def test_a_comparison_charges_for_the_gaps_between_moves_and_not_for_the_luck_of_the_deal():
    batch = new_examples(5, shipped("plain", "network").network, 2)
    batch.decisions[:], batch.searched[:] = [0, 0, 2, 2, 4], [0.9, 0.8, 0.4, 0.5, 1]
    errors = np.array(comparison_errors(np.array([0.5, 0.4, 0.5, 0.4, 0.1]), batch))
    assert errors[[0, 1, 4]] == pytest.approx(0, abs=1e-9)
    assert errors[2] == pytest.approx(errors[3]) and errors[2] > 1e-3


def test_batches_hold_every_example_and_keep_a_decision_together():
    decisions = np.repeat([0, 3, 4, 8, 10], [3, 1, 4, 2, 2])
    order = batches(decisions, 4, np.random.default_rng(1)).ravel()
    assert sorted(order) == list(range(12)) != order.tolist()
    assert np.count_nonzero(np.diff(decisions[order])) == 4


def test_a_run_resumed_after_any_round_on_more_workers_gives_the_same_weights_and_the_bots_can_load_them(tmp_path):
    whole, learned = SmallTrainer(3, 4, 1), []
    for index in range(4):
        before, resumed = {name: array.copy() for name, array in whole.weights().items()}, SmallTrainer(3, 4, 2)
        save_arrays(tmp_path / "checkpoint", whole.state())
        restore(resumed, load_arrays(tmp_path / "checkpoint"))
        assert whole.run_round(index) == resumed.run_round(index)
        np.testing.assert_equal(resumed.state(), whole.state())
        watched = ("plain.hands", "plain.lane_first", "plain.judge.lane_first")
        learned.append([not np.array_equal(whole.weights()[name], before[name]) for name in watched])
    assert learned == [[True, True, True], [False, False, True], [False, True, True], [False, True, True]]
    save_arrays(tmp_path / "weights.npz", whole.weights())
    assert load_models(tmp_path / "weights.npz").keys() == set(KINDS.values())
