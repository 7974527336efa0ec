"""`hard` inside a batch, and bots that are handed to Gymnasium."""

import random
from importlib import import_module

import gymnasium
import numpy as np
import pytest

import deadhand
from deadhand.bots.registry import bot_for
from deadhand.bots.weights import load_arrays, save_arrays, shipped_weights
from deadhand.games import settle_options
from deadhand.rl import BatchEnv, Encoding, gymnasium_env
from deadhand.rl.adapter import Adapter
from tests.playing import every_setup
from tests.rl.test_batch import Shadow


@every_setup
def test_the_kernel_makes_the_move_that_hard_makes_from_its_seats_view(name, players, options):
    """The kernel has the batch's own state, with the true hands and decks. The bot has a view by the Python rules."""
    env, kernel, bot = (
        BatchEnv(name, 1, players, options, seed=2),
        kernel_bot(name, players, options),
        bot_for(name, "hard"),
    )
    step, rng, finished = env.reset(), random.Random(1), 0
    shadow = Shadow(env, 0, name, options)
    while finished < (2 if name == "lawn" else 1):
        before = env._states[0].copy()
        action, view = kernel(env._states[0]), shadow.game.view(step.to_act[0])
        assert bot.choose(view) == env.encoding.moves[action]
        assert (env._states[0] == before).all()
        action = env.random_actions()[0] if rng.random() < 0.2 else action
        step = env.step([action])
        if step.done[0]:
            shadow, finished = Shadow(env, 0, name, options), finished + 1
        else:
            shadow.follow(env.encoding.moves[action], before, step.observations[0])


def kernel_bot(name, players=2, options=None):
    kernel = import_module(f"deadhand.rl.{name}.opponents")
    mind = kernel.new_mind(Adapter(name).opening_of(players, settle_options(name, players, options)), None)
    generator = [np.array([7], np.int64)] * (name == "lawn")
    return lambda state: kernel.hard_move(state, mind, *generator)


def rewards_of(env, games, choose=None):
    """The agent's seat and reward in each game."""
    step, ends = env.reset(), []
    while len(ends) < games:
        seats, step = step.to_act, env.step(choose(env) if choose else env.random_actions())
        assert ((step.to_act == seats) | step.done).all()
        assert step.masks.any(axis=1).all() and step.rewards.sum(axis=1) == pytest.approx(0, abs=1e-6)
        ends += [(seats[row], step.rewards[row, seats[row]]) for row in np.flatnonzero(step.done)]
    return np.array(ends)


@pytest.mark.parametrize(("name", "players"), [("lawn", 2), ("lawn", 3), ("troublez", 3)])
def test_a_random_agent_keeps_its_seat_for_a_game_and_loses_to_hard(name, players):
    ends = rewards_of(BatchEnv(name, 8, players, seed=1, opponents="hard"), 24)
    assert set(ends[:, 0]) == set(range(players))
    assert (ends[:, 1] < 0).mean() > 0.9
    assert (ends == rewards_of(BatchEnv(name, 8, players, seed=1, opponents="hard"), 24)).all()


@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_an_agent_that_plays_as_hard_does_wins_some_and_beats_other_weights(name, tmp_path):
    arrays = load_arrays(shipped_weights(name))
    save_arrays(tmp_path / "blank.npz", {key: np.zeros_like(array) for key, array in arrays.items()})
    kernel = kernel_bot(name)

    def won(opponents):
        env = BatchEnv(name, 10, seed=1, opponents=opponents, seat=1)
        ends = rewards_of(env, 60, lambda env: [*map(kernel, env._states)])
        assert set(ends[:, 0]) == {1}
        return (ends[:, 1] > 0).mean()

    assert 0.3 < won("hard") < 0.7 < won(f"hard@weights={tmp_path / 'blank.npz'}")


def test_a_seat_that_never_gets_a_move_is_an_error_and_no_endless_loop():
    with pytest.raises(ValueError, match="end before the agent's seat has a move"):
        BatchEnv("troublez", 2, options={"deck": {"R1": 1}}, opponents="hard", seat=1).reset()
    assert not BatchEnv("troublez", 9, options={"deck": {"R1": 1}}, opponents="hard").reset().to_act.any()


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"opponents": "master"}, "opponents is None"),
        ({"opponents": ["hard"]}, "opponents is None"),
        ({"opponents": "hard@weights=gone.npz"}, "gone.npz"),
        ({"opponents": "hard", "seat": 2}, "from 0 to 1"),
        ({"seat": 0}, "needs opponents"),
    ],
)
def test_bad_opponents_are_refused(given, cause):
    with pytest.raises(ValueError, match=cause):
        BatchEnv("troublez", 1, **given)


class Moody:
    """No base class, NumPy's generator, and a bot inside."""

    def __init__(self):
        self.mood, self.inner = np.random.default_rng(), [deadhand.make_bot("random")]

    def choose(self, view):
        return self.inner[0].choose(view) if self.mood.random() < 0.5 else view.legal_moves[0]


def episode(env, seed):
    env.reset(seed=seed)
    while not env.step(np.flatnonzero(env.action_masks())[-1])[2]:
        pass
    return env.game.history


@pytest.mark.parametrize("name", ["lawn", "troublez"])
@pytest.mark.parametrize("make", [lambda: deadhand.make_bot("easy"), lambda: deadhand.make_bot("random", 3), Moody])
def test_a_seed_repeats_its_episode_against_a_bot_that_was_handed_in(name, make):
    env = gymnasium_env(name, [make()])
    first, other = episode(env, 5), episode(env, 6)
    assert first == episode(env, 5) == episode(gymnasium_env(name, make()), 5) != other


@pytest.mark.parametrize("name", ["lawn", "troublez"])
@pytest.mark.filterwarnings("error")
def test_gymnasium_makes_one_environment_or_many_by_id(name):
    title, size = f"deadhand/{name.title()}-v1", len(Encoding(name, 3).high)
    observation, _ = gymnasium.make(title, opponents=["easy", "random"]).reset(seed=1)
    many, ended = gymnasium.make_vec(title, 2, opponents=["easy", "random"]), 0
    observations, info = many.reset(seed=1)
    assert observations.shape == (2, size) and (observations[0] == observation).all()
    while ended < 3:
        _, _, over, _, info = many.step(info["action_mask"].argmax(axis=1))
        assert "illegal" not in info
        ended += over.sum()
