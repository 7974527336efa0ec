"""Steps a second of the batched environment, beside PettingZoo's texas_holdem, observations and masks included.

Each picks random legal actions on one core. They take turns in short rounds, so that a busy machine slows all alike.
"""

import time
from collections import Counter
from functools import partial

import numpy as np
from pettingzoo.classic import texas_holdem_v4

from benchmarks.size import Size
from deadhand.rl import BatchEnv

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


def _batch(env: BatchEnv) -> int:
    for _ in range(150):
        env.step(env.random_actions())
    return 150 * SIZE


def run(size: Size) -> None:
    rounds = {"texas_holdem": partial(_poker, texas_holdem_v4.env(), np.random.default_rng(1))}
    for name in ("lawn", "troublez"):
        env = BatchEnv(name, SIZE, seed=1)
        env.reset()
        env.step(env.random_actions())  # Compiles.
        rounds[name] = partial(_batch, env)
    steps, seconds = Counter(), Counter()
    for _ in range(size.pick(1, 4, 20)):
        for name, play in rounds.items():
            start = time.process_time()
            steps[name] += play()
            seconds[name] += time.process_time() - start
    rates = {name: steps[name] / seconds[name] for name in rounds}
    for name, rate in rates.items():
        print(f"  {name:13} {rate:12,.0f} steps a second  {rate / rates['texas_holdem']:6.1f}× texas_holdem")
    print("  texas_holdem is also credited with the empty steps that it takes after each hand.")
