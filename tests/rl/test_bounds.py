from itertools import product

import numpy as np
import pytest

from deadhand.games import GAMES
from deadhand.rl import BatchEnv, Encoding, pettingzoo_env

ODD_DECKS = [
    {"R1": 1},
    {"AXE": 3},
    {"R1": 4},
    {"G3": 30, "NET": 9},
    {"R1": 1, "G2": 1, "B3": 1, "R4": 1, "G5": 1, "BARRICADE": 2, "SHOTGUN": 1},
    {"B5": 1000},
]


def every_option(name):
    for players in GAMES[name].player_counts:
        choices = {**GAMES[name].choices(players), "first": [players - 1]}
        yield from ((players, dict(zip(choices, values, strict=True))) for values in product(*choices.values()))


def highest(name, players, options, size=8):
    """The most that each entry shows in as many random games as `size`, at least."""
    env = BatchEnv(name, size, players, options, seed=1, version=2)
    most, ended = env.reset().observations.max(axis=0), 0
    while ended < size:
        step = env.step(env.random_actions())
        most, ended = np.maximum(most, step.observations.max(axis=0)), ended + step.done.sum()
    assert (most <= env.bounds).all() and (env.bounds >= 1).all() and (env.bounds <= env.encoding.high).all()
    return most, env


@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_the_bounds_hold_under_every_option(name):
    for players, options in every_option(name):
        highest(name, players, options)


@pytest.mark.parametrize("deck", ODD_DECKS, ids=str)
def test_the_bounds_hold_for_odd_decks(deck):
    for players, options in list(every_option("troublez"))[:: 59 if 1000 in deck.values() else 1]:
        highest("troublez", players, options | {"deck": deck}, size=4)


def test_play_reaches_the_bounds_of_a_small_deck():
    most, env = highest("troublez", 2, {"deck": {"R1": 5, "G1": 4}}, size=2000)
    for field, expected in {"deck": 5, "discards": 5, "stocks": 9, "hordes": 2, "passes_left": 1}.items():
        place = env.encoding.fields[field]
        assert 0.5 * expected <= most[place].max() <= env.bounds[place].max() == expected, field


def test_the_released_bounds_and_spaces_stay_beside_the_tight_ones():
    env, encoding = pettingzoo_env("troublez"), Encoding("troublez")
    assert (env.observation_space("player_0")["observation"].high == encoding.high).all()
    assert (encoding.high.max(), env.bounds.max(), env.bounds.dtype) == (1000, 15, encoding.high.dtype)


@pytest.mark.parametrize(("name", "deck"), [("lawn", None), ("troublez", None), ("troublez", ODD_DECKS[2])])
def test_the_state_is_every_seats_observation_and_is_within_bounds_to_the_very_end(name, deck):
    env = pettingzoo_env(name, 3, deck and {"deck": deck})
    env.reset(seed=1)
    rng = np.random.default_rng(1)
    for _ in env.agent_iter():
        state, seen = env.state(), [env.observe(agent)["observation"] for agent in env.possible_agents]
        assert env.state_space.contains(state) and (state.reshape(3, -1) == seen).all()
        assert (state.reshape(3, -1) <= env.bounds).all()
        mask = env.last()[0]["action_mask"]
        env.step(rng.choice(np.flatnonzero(mask)) if mask.any() else None)
