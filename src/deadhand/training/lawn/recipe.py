"""Train Lawn's networks: play some games against itself, learn from them, repeat.

The judges start as copies of the quick networks that ship. A fresh run first makes those, and the models of hands.
"""

import math
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple

import numpy as np

from deadhand.bots.lawn.evaluation.models import JUDGED, KINDS, WEIGHTS_FILE, Model, model_of
from deadhand.bots.weights import Arrays, load_arrays
from deadhand.training.lawn.hands import fit_hands
from deadhand.training.lawn.model import as_weights, judge_optimiser, loss, new_judge, new_network
from deadhand.training.lawn.selfplay import Examples, self_play
from deadhand.training.learner import Learner
from deadhand.training.trainer import Trainer, batches, falling_rates


class Schedule(NamedTuple):
    """How one network spends a round."""

    cycles: int  # of playing and then learning
    examples: int  # that a cycle's games give
    passes: int  # over those
    batch: int
    rate: float  # of learning, at first


class Recipe(Trainer):
    """The kinds share nothing, so each is one worker's job, and one seed gives one result on any number of workers."""

    rounds = 36
    weights_file = WEIGHTS_FILE
    quick = {  # noqa: RUF012
        "specials": Schedule(45, 7500, 1, 256, 0.0015),
        "plain": Schedule(40, 4500, 1, 256, 0.005),
        "three": Schedule(40, 2500, 1, 256, 0.0015),
    }
    judges = {  # noqa: RUF012
        "specials": Schedule(1, 150_000, 2, 512, 0.001),
        "plain": Schedule(1, 150_000, 2, 512, 0.001),
    }
    hand_examples = 400_000

    def _begin(self, random: np.random.Generator) -> None:
        self._quick_rounds = math.ceil(self._rounds / 2) if self._fresh else 0
        self._settled = {name: array for name, array in load_arrays(WEIGHTS_FILE).items() if ".judge." not in name}
        self._judges = {name: self._new_judge(name, random) for name in JUDGED}
        kinds = KINDS if self._fresh else {}
        self._quick = {name: Learner(new_network(kind.players, random), loss) for name, kind in kinds.items()}

    def _new_judge(self, name: str, random: np.random.Generator) -> Learner:
        return Learner(new_judge(model_of(self._settled, f"{name}.").network, random), loss, judge_optimiser)

    def _round(self, index: int, random: np.random.Generator, pool: Executor) -> str:
        job, names = (self._teach_quick, self.quick) if index < self._quick_rounds else (self._teach_judge, self.judges)
        errors = pool.map(partial(job, index), names, random.spawn(len(names)))
        return ", ".join(f"{name} ±{error:.3f}" for name, error in zip(names, errors, strict=True))

    def _teach_quick(self, index: int, name: str, random: np.random.Generator) -> float:
        learner, prefix = self._quick[name], f"{name}."
        error = self._teach(learner, prefix, self.quick[name], index, self._quick_rounds, random)
        if index + 1 == self._quick_rounds:
            network = self._model(learner, prefix).network
            hands = fit_hands(network, KINDS[name], self.hand_examples, self._seed)
            self._settled |= {prefix + field: array for field, array in (network._asdict() | {"hands": hands}).items()}
            if name in JUDGED:
                self._judges[name] = self._new_judge(name, random)
        return error

    def _teach_judge(self, index: int, name: str, random: np.random.Generator) -> float:
        done, rounds = index - self._quick_rounds, self._rounds - self._quick_rounds
        return self._teach(self._judges[name], f"{name}.judge.", self.judges[name], done, rounds, random)

    def _teach(
        self, learner: Learner, prefix: str, schedule: Schedule, index: int, rounds: int, random: np.random.Generator
    ) -> float:
        """One network's part of a round. Return how far its estimates were from their targets."""
        kind, errors = KINDS[prefix.split(".")[0]], []
        for rate in falling_rates(schedule.rate, index, rounds, schedule.cycles):
            examples = self_play(self._model(learner, prefix), kind, schedule.examples, int(random.integers(2**63)))
            errors.append(np.mean((examples.estimates - examples.targets) ** 2))
            order = np.vstack([batches(len(examples.targets), schedule.batch, random) for _ in range(schedule.passes)])
            learner.learn((Examples._make(array.take(batch, axis=0) for array in examples) for batch in order), rate)
        return float(np.mean(errors) ** 0.5)

    def _model(self, learner: Learner, prefix: str) -> Model:
        """A kind's model, with the learner's weights at this prefix."""
        return model_of(self._settled | _named(prefix, learner), prefix.removesuffix("judge."))

    def state(self) -> Arrays:
        arrays = dict(self._settled)
        for role, learners in (("quick", self._quick), ("judge", self._judges)):
            for name, learner in learners.items():
                arrays |= learner.state(f"{role}.{name}.")
        return arrays

    def weights(self) -> Arrays:
        judges = (_named(f"{name}.judge.", learner) for name, learner in self._judges.items())
        return self._settled | {name: array for judge in judges for name, array in judge.items()}


def _named(prefix: str, learner: Learner) -> Arrays:
    return {prefix + field: array for field, array in as_weights(learner.parameters).items()}
