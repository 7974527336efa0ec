"""Train the Troublez network from nothing: play a few hundred games against itself, learn from them once, repeat."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial

import numpy as np

from deadhand.bots.troublez.evaluation.models import WEIGHTS_FILE
from deadhand.bots.troublez.evaluation.network import blank_weights, layers
from deadhand.bots.weights import Arrays
from deadhand.training.adam import Adam
from deadhand.training.trainer import Trainer, batches
from deadhand.training.troublez.model import fit
from deadhand.training.troublez.selfplay import Examples, self_play

LEARNING_RATE = 0.002
BATCH_POSITIONS = 512
JOBS = 8
"""Self-play is split into this many jobs whatever the number of workers, so that one seed gives one result."""


class Recipe(Trainer):
    rounds = 180
    weights_file = WEIGHTS_FILE
    cycles = 8
    lines_per_job = 16_000

    def _begin(self, random: np.random.Generator) -> None:
        """Random hidden layers under a silent head, so that the first games are played by the baseline."""
        self._weights = blank_weights()
        for name in ("first", "second"):
            layer = layers(self._weights)[name]
            layer[:] = random.normal(0, (2 / len(layer)) ** 0.5, layer.shape)
        self._optimiser = Adam({"weights": self._weights})

    def _round(self, index: int, random: np.random.Generator, pool: Executor) -> str:
        errors = []
        for rate in self._rates(LEARNING_RATE, index, self._rounds):
            jobs = pool.map(partial(self_play, self._weights, self.lines_per_job), random.spawn(JOBS))
            for batch in _batches(Examples(*map(np.concatenate, zip(*jobs, strict=True))), random):
                entropy, squared_error, gradient = fit(self._weights, batch)
                self._optimiser.step({"weights": gradient}, rate)
                errors.append((entropy, squared_error))
        entropy, squared_error = np.mean(errors, axis=0)
        return f"loss {entropy:.4f}, margins ±{squared_error**0.5:.3f}"

    def state(self) -> Arrays:
        return self._optimiser.state()

    def weights(self) -> Arrays:
        return layers(self._weights)


def _batches(examples: Examples, random: np.random.Generator) -> Iterator[Examples]:
    """All the positions in random order, each with the lines of all its seats."""
    starts = np.cumsum(examples.seats) - examples.seats
    for positions in batches(len(starts), BATCH_POSITIONS, random):
        seats = examples.seats[positions]
        lines = np.repeat(starts[positions] - (np.cumsum(seats) - seats), seats) + np.arange(seats.sum())
        yield Examples(examples.lines.take(lines, axis=0), examples.targets.take(lines, axis=0), seats)
