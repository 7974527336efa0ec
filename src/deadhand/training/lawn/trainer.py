"""Train Lawn's three models from nothing: play a few dozen games against itself, learn from them once, repeat."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np

from deadhand.bots.lawn.models import KINDS, WEIGHTS_FILE, network_of
from deadhand.bots.weights import Arrays
from deadhand.training.adam import Adam
from deadhand.training.lawn.gradients import Pass, as_weights, initial_parameters
from deadhand.training.lawn.hands import fit_hands
from deadhand.training.lawn.selfplay import Examples, self_play

LEARNING_RATE = 0.0015
BATCH_POSITIONS = 256
_GAMES = {"specials": 1.1, "plain": 1.0, "three": 0.45}
"""Each model's games, in `games_per_job`. The first takes as long as the others together, to suit two cores."""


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
        luck = np.random.default_rng([self._seed, index + 1]).spawn(len(KINDS))
        with ThreadPoolExecutor(self._workers) as pool:
            errors = pool.map(partial(self._improve, index), _GAMES, luck)
            return ", ".join(f"{name} ±{error:.3f}" for name, error in zip(_GAMES, errors, strict=True))

    def _improve(self, index: int, name: str, random: np.random.Generator) -> float:
        """One model's part of a round. Return how far its estimates were from their targets."""
        optimiser, games, errors = self._optimisers[name], round(_GAMES[name] * self.games_per_job), []
        for cycle in range(self.cycles):
            rate = LEARNING_RATE * (1 - (index + cycle / self.cycles) / self._rounds) ** 1.5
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
