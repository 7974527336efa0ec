"""Train the Troublez network from nothing: play a few hundred games against itself, learn from them once, repeat."""

from concurrent.futures import Executor
from functools import partial

import numpy as np

from deadhand.bots.troublez.evaluation.models import WEIGHTS_FILE
from deadhand.bots.troublez.evaluation.network import blank_weights, layers
from deadhand.bots.weights import Arrays
from deadhand.training.learner import Learner
from deadhand.training.trainer import Trainer, falling_rates
from deadhand.training.troublez.model import batches, loss
from deadhand.training.troublez.selfplay import Examples, self_play

LEARNING_RATE = 0.002
BATCH_LINES = 1536
JOBS = 8
"""Self-play is split into this many jobs whatever the number of workers, so that one seed gives one result."""


class Recipe(Trainer):
    rounds = 180
    weights_file = WEIGHTS_FILE
    cycles = 8  # of playing and then learning, in a round
    lines_per_job = 16_000

    def _begin(self, random: np.random.Generator) -> None:
        """Random hidden layers under a silent head, so that the first games are played by the baseline."""
        self._weights = blank_weights()
        for name in ("first", "second"):
            layer = layers(self._weights)[name]
            layer[:] = random.normal(0, (2 / len(layer)) ** 0.5, layer.shape)
        self._learner = Learner(layers(self._weights), loss)

    def _round(self, index: int, random: np.random.Generator, pool: Executor) -> str:
        losses = []
        for rate in falling_rates(LEARNING_RATE, index, self._rounds, self.cycles):
            jobs = pool.map(partial(self_play, self._weights, self.lines_per_job), random.spawn(JOBS))
            examples = Examples(*map(np.concatenate, zip(*jobs, strict=True)))
            losses.append(self._learner.learn(batches(examples, BATCH_LINES, random), rate))
        return f"loss {np.mean(losses):.4f}"

    def state(self) -> Arrays:
        return self._learner.state()

    def weights(self) -> Arrays:
        return layers(self._weights)
