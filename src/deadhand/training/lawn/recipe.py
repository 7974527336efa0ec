"""Train Lawn's three models from nothing: play a few dozen games against itself, learn from them once, repeat."""

import math
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from deadhand.bots.lawn.evaluation.models import KINDS, WEIGHTS_FILE, network_of
from deadhand.bots.weights import Arrays
from deadhand.training.adam import Adam
from deadhand.training.lawn.hands import fit_hands
from deadhand.training.lawn.model import Pass, as_weights, initial_parameters
from deadhand.training.lawn.selfplay import Examples, self_play

BATCH_POSITIONS = 256


class Recipe(NamedTuple):
    """How one model is trained."""

    games: float  # in a cycle, as a multiple of `games_per_job`
    rate: float  # of learning, at first
    span: float  # the part of the run in which it learns


RECIPES = {"specials": Recipe(1.1, 0.0015, 1), "plain": Recipe(1.15, 0.005, 0.75), "three": Recipe(0.45, 0.0015, 1)}
"""For each model, the better of two recipes in play against each other. The slowest job comes first."""


class Trainer:
    """One training run. A round is `cycles` times self-play and learning, at a rate that falls to zero by the last.

    The models share nothing, so each is one worker's job, and one seed gives one result on any number of workers.
    """

    rounds = 80
    weights_file = WEIGHTS_FILE
    cycles = 10
    games_per_job = 100
    hand_examples = 400_000

    def __init__(self, seed: int, rounds: int, workers: int) -> None:
        self._seed, self._rounds, self._workers = seed, rounds, workers
        random = np.random.default_rng(seed)
        self._optimisers = {name: Adam(initial_parameters(kind.players, random)) for name, kind in KINDS.items()}

    def run_round(self, index: int) -> str:
        luck = dict(zip(RECIPES, np.random.default_rng([self._seed, index + 1]).spawn(len(RECIPES)), strict=True))
        names = [name for name, recipe in RECIPES.items() if index < self._rounds_of(recipe)]
        with ThreadPoolExecutor(self._workers) as pool:
            errors = pool.map(partial(self._improve, index), names, [luck[name] for name in names])
            return ", ".join(f"{name} ±{error:.3f}" for name, error in zip(names, errors, strict=True))

    def _rounds_of(self, recipe: Recipe) -> int:
        return math.ceil(recipe.span * self._rounds)

    def _improve(self, index: int, name: str, random: np.random.Generator) -> float:
        """One model's part of a round. Return how far its estimates were from their targets."""
        optimiser, recipe, errors = self._optimisers[name], RECIPES[name], []
        games = round(recipe.games * self.games_per_job)
        for cycle in range(self.cycles):
            rate = recipe.rate * (1 - (index + cycle / self.cycles) / self._rounds_of(recipe)) ** 1.5
            network = network_of(as_weights(optimiser.parameters))
            examples = self_play(network, *KINDS[name], games, int(random.integers(2**63)))
            errors.append(np.mean((examples.estimates - examples.targets) ** 2))
            order = random.permutation(len(examples.targets))
            for positions in np.array_split(order, max(1, len(order) // BATCH_POSITIONS)):
                batch = Examples._make(array.take(positions, axis=0) for array in examples)
                optimiser.step(Pass(optimiser.parameters, batch).gradients(), rate)
        return float(np.mean(errors) ** 0.5)

    def state(self) -> Arrays:
        return {
            f"{name}.{key}": array
            for name, optimiser in self._optimisers.items()
            for key, array in optimiser.state().items()
        }

    def weights(self) -> Arrays:
        """Each network, and the model of hands that is fitted to its play."""
        arrays: Arrays = {}
        for name, optimiser in self._optimisers.items():
            weights = as_weights(optimiser.parameters)
            weights["hands"] = fit_hands(network_of(weights), KINDS[name], self.hand_examples, self._seed)
            arrays |= {f"{name}.{field}": array for field, array in weights.items()}
        return arrays
