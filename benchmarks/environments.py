"""Steps a second of the batched environment, beside PettingZoo's texas_holdem, observations and masks included.

Each picks random legal actions on one core. They take turns in short rounds, so that a busy machine slows all alike.
Against `hard`, only the agent's steps count, and the baseline is the Gymnasium environment against the same bot.
"""

import time
from collections import Counter
from functools import partial

import numpy as np
from pettingzoo.classic import texas_holdem_v4

from benchmarks.size import Size
from deadhand.rl import BatchEnv, gymnasium_env

SIZE = 2048


def _poker(env, rng: np.random.Generator) -> int:
    steps = 0
    while steps < 2000:
        env.reset()
        for _ in env.agent_iter():
            seen, _, over, cut, _ = env.last()
            legal = np.flatnonzero(seen["action_mask"])
            env.step(None if over or cut else legal[int(rng.random() * len(legal))])
            steps += 1
    return steps


def _batch(env: BatchEnv, steps: int = 150) -> int:
    for _ in range(steps):
        env.step(env.random_actions())
    return steps * env.size


def _one_seat(env, rng: np.random.Generator) -> int:
    """One whole game."""
    steps, over, info = 0, False, env.reset(seed=int(rng.integers(2**32)))[1]
    while not over:
        legal = np.flatnonzero(info["action_mask"])
        _, _, over, _, info = env.step(legal[int(rng.random() * len(legal))])
        steps += 1
    return steps


def run(size: Size) -> None:
    rounds = {"texas_holdem": partial(_poker, texas_holdem_v4.env(), np.random.default_rng(1))}
    for name in ("lawn", "troublez"):
        env = BatchEnv(name, SIZE, seed=1)
        env.reset()
        env.step(env.random_actions())  # Compiles.
        rounds[name] = partial(_batch, env)
        against = BatchEnv(name, size.pick(4, 32, 32), seed=1, opponents="hard")
        against.reset()
        rounds[f"{name} against hard"] = partial(_batch, against)
        rounds[f"{name} in Gymnasium"] = partial(_one_seat, gymnasium_env(name, "hard"), np.random.default_rng(1))
    steps, seconds = Counter(), Counter()
    for _ in range(size.pick(1, 4, 20)):
        for name, play in rounds.items():
            start = time.process_time()
            steps[name] += play()
            seconds[name] += time.process_time() - start
    rates = {name: steps[name] / seconds[name] for name in rounds}
    for name, rate in rates.items():
        print(f"  {name:22} {rate:12,.0f} steps a second  {rate / rates['texas_holdem']:6.1f}× texas_holdem")
    for name in ("lawn", "troublez"):
        gain = rates[f"{name} against hard"] / rates[f"{name} in Gymnasium"]
        print(f"  {name}: against hard, the batch makes {gain:.1f}× the steps of the Gymnasium environment")
    print("  texas_holdem is also credited with the empty steps that it takes after each hand.")
