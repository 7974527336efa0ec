"""Train the Troublez network from nothing: play a few hundred games against itself, learn from them once, repeat."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from deadhand.bots.troublez.evaluation.network import WEIGHTS_FILE, blank_weights, layers
from deadhand.bots.troublez.kernel.layout import Floats
from deadhand.bots.weights import Arrays
from deadhand.training.adam import Adam
from deadhand.training.troublez.model import fit
from deadhand.training.troublez.selfplay import Lessons, play_games

LEARNING_RATE = 0.002
BATCH_POSITIONS = 512
JOBS = 8
"""Self-play is split into this many jobs whatever the number of workers, so that one seed gives one result."""


class Trainer:
    """One training run. A round is `cycles` times self-play and learning, at a rate that falls to zero by the last."""

    rounds = 180
    weights_file = WEIGHTS_FILE
    cycles = 8
    lines_per_job = 16_000

    def __init__(self, seed: int, rounds: int, workers: int) -> None:
        self._seed, self._rounds, self._workers = seed, rounds, workers
        self._weights = _first_weights(np.random.default_rng(seed))
        self._optimiser = Adam({"weights": self._weights})

    def run_round(self, index: int) -> str:
        random = np.random.default_rng([self._seed, index + 1])
        errors = []
        with ThreadPoolExecutor(self._workers) as pool:
            for cycle in range(self.cycles):
                rate = LEARNING_RATE * (1 - (index + cycle / self.cycles) / self._rounds) ** 1.5
                jobs = pool.map(partial(play_games, self._weights, self.lines_per_job), random.spawn(JOBS))
                lessons = Lessons(*map(np.concatenate, zip(*jobs, strict=True)))
                for batch in _batches(lessons, random):
                    entropy, squared_error, gradient = fit(self._weights, batch)
                    self._optimiser.step({"weights": gradient}, rate)
                    errors.append((entropy, squared_error))
        entropy, squared_error = np.mean(errors, axis=0)
        return f"loss {entropy:.4f}, margins ±{squared_error**0.5:.3f}"

    def state(self) -> Arrays:
        return self._optimiser.state()

    def weights(self) -> Arrays:
        return layers(self._weights)


def _first_weights(random: np.random.Generator) -> Floats:
    """Random hidden layers under a silent head, so that the first games are played by the baseline."""
    weights = blank_weights()
    for name in ("first", "second"):
        layer = layers(weights)[name]
        layer[:] = random.normal(0, (2 / len(layer)) ** 0.5, layer.shape)
    return weights


def _batches(lessons: Lessons, random: np.random.Generator) -> Iterator[Lessons]:
    """All the positions in random order, each with the lines of all its seats."""
    starts = np.cumsum(lessons.seats) - lessons.seats
    order = random.permutation(len(starts))
    for positions in np.array_split(order, max(1, len(order) // BATCH_POSITIONS)):
        seats = lessons.seats[positions]
        lines = np.repeat(starts[positions] - (np.cumsum(seats) - seats), seats) + np.arange(seats.sum())
        yield Lessons(lessons.lines.take(lines, axis=0), lessons.targets.take(lines, axis=0), seats)
