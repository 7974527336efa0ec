"""Train Lawn's three models from nothing: play a few dozen games against itself, learn from them once, repeat."""

import math
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple

import numpy as np

from deadhand.bots.lawn.evaluation.models import KINDS, WEIGHTS_FILE, network_of
from deadhand.bots.weights import Arrays
from deadhand.training.adam import Adam
from deadhand.training.lawn.hands import fit_hands
from deadhand.training.lawn.model import Pass, as_weights, initial_parameters
from deadhand.training.lawn.selfplay import Examples, self_play
from deadhand.training.trainer import Trainer, batches

BATCH_POSITIONS = 256


class Schedule(NamedTuple):
    """How one model is trained."""

    games: float  # in a cycle, as a multiple of `games_per_job`
    rate: float  # of learning, at first
    span: float  # the part of the run in which it learns


SCHEDULES = {
    "specials": Schedule(1.1, 0.0015, 1),
    "plain": Schedule(1.15, 0.005, 0.75),
    "three": Schedule(0.45, 0.0015, 1),
}
"""For each model, the better of two schedules in play against each other. The slowest job comes first."""


class Recipe(Trainer):
    """The models share nothing, so each is one worker's job, and one seed gives one result on any number of workers."""

    rounds = 80
    weights_file = WEIGHTS_FILE
    cycles = 10
    games_per_job = 100
    hand_examples = 400_000

    def _begin(self, random: np.random.Generator) -> None:
        self._optimisers = {name: Adam(initial_parameters(kind.players, random)) for name, kind in KINDS.items()}

    def _round(self, index: int, random: np.random.Generator, pool: Executor) -> str:
        luck = dict(zip(SCHEDULES, random.spawn(len(SCHEDULES)), strict=True))
        names = [name for name, schedule in SCHEDULES.items() if index < self._rounds_of(schedule)]
        errors = pool.map(partial(self._improve, index), names, [luck[name] for name in names])
        return ", ".join(f"{name} ±{error:.3f}" for name, error in zip(names, errors, strict=True))

    def _rounds_of(self, schedule: Schedule) -> int:
        return math.ceil(schedule.span * self._rounds)

    def _improve(self, index: int, name: str, random: np.random.Generator) -> float:
        """One model's part of a round. Return how far its estimates were from their targets."""
        optimiser, schedule, errors = self._optimisers[name], SCHEDULES[name], []
        games = round(schedule.games * self.games_per_job)
        for rate in self._rates(schedule.rate, index, self._rounds_of(schedule)):
            network = network_of(as_weights(optimiser.parameters))
            examples = self_play(network, *KINDS[name], games, int(random.integers(2**63)))
            errors.append(np.mean((examples.estimates - examples.targets) ** 2))
            for positions in batches(len(examples.targets), BATCH_POSITIONS, random):
                batch = Examples._make(array.take(positions, axis=0) for array in examples)
                optimiser.step(Pass(optimiser.parameters, batch).gradients(), rate)
        return float(np.mean(errors) ** 0.5)

    def state(self) -> Arrays:
        return {key: array for name, adam in self._optimisers.items() for key, array in adam.state(f"{name}.").items()}

    def weights(self) -> Arrays:
        """Each network, and the model of hands that is fitted to its play."""
        arrays: Arrays = {}
        for name, optimiser in self._optimisers.items():
            weights = as_weights(optimiser.parameters)
            weights["hands"] = fit_hands(network_of(weights), KINDS[name], self.hand_examples, self._seed)
            arrays |= {f"{name}.{field}": array for field, array in weights.items()}
        return arrays
