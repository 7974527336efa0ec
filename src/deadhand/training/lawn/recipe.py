"""Train Lawn's networks from nothing: play some games against itself, learn from them, repeat.

A run has three stages. The quick networks learn from their games, and the models of hands are fitted. Then the judges
start as copies of the quick networks, and learn from their games. Last, both learn from compared moves. Those are
rolled out by a *teacher*: the networks as the second stage left them. A teacher that kept up with its pupil would hand
back the pupil's own errors, and they would add up.
"""

from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple

import numpy as np

from deadhand.bots.arrays import Ints
from deadhand.bots.lawn.evaluation.hands import SIGNS
from deadhand.bots.lawn.evaluation.models import JUDGED, KINDS, WEIGHTS_FILE, model_of
from deadhand.bots.weights import Arrays
from deadhand.training.lawn.examples import Examples
from deadhand.training.lawn.hands import fit_hands
from deadhand.training.lawn.model import as_weights, loss, new_judge, new_network, optimiser
from deadhand.training.lawn.selfplay import self_play
from deadhand.training.learner import Learner
from deadhand.training.trainer import Trainer, falling_rates

QUICK, JUDGE = "", "judge."
"""The two networks of a kind, as they are named in a file of weights."""


class Schedule(NamedTuple):
    """How one kind of game spends a round."""

    cycles: int  # of playing and then learning
    examples: int  # that a cycle's games give
    passes: int  # over those
    rate: float  # of learning, at first


class Stage(NamedTuple):
    """Some rounds, in which the rate of learning falls to zero."""

    end: float  # as a part of the run
    pupils: tuple[str, ...]
    compares: bool
    schedules: dict[str, Schedule]  # by kind, the longest first


class Recipe(Trainer):
    """The kinds share nothing, so each is one worker's job, and one seed gives one result on any number of workers."""

    rounds = 36
    weights_file = WEIGHTS_FILE
    stages = (
        Stage(
            4 / 36,
            (QUICK,),
            False,
            {
                "specials": Schedule(110, 10_000, 1, 0.002),
                "plain": Schedule(45, 10_000, 1, 0.002),
                "three": Schedule(50, 10_000, 1, 0.002),
            },
        ),
        Stage(
            18 / 36,
            (JUDGE,),
            False,
            {"specials": Schedule(2, 100_000, 2, 0.001), "plain": Schedule(2, 110_000, 2, 0.001)},
        ),
        Stage(
            1,
            (QUICK, JUDGE),
            True,
            {
                "plain": Schedule(2, 80_000, 2, 0.0008),
                "specials": Schedule(2, 60_000, 2, 0.0008),
                "three": Schedule(2, 30_000, 1, 0.0006),
            },
        ),
    )
    batch = 512
    hand_examples = 400_000

    def _begin(self, random: np.random.Generator) -> None:
        self._hands = {f"{name}.hands": np.zeros(SIGNS, np.float32) for name in KINDS}
        self._learners = {
            f"{name}.": Learner(new_network(kind.players, random), loss, optimiser) for name, kind in KINDS.items()
        }
        for name in JUDGED:
            self._start_judge(name, random)
        self._teacher = self._copy()

    def _start_judge(self, name: str, random: np.random.Generator) -> None:
        network = model_of(self._weights([f"{name}."]), f"{name}.").network
        self._learners[f"{name}.{JUDGE}"] = Learner(new_judge(network, random), loss, optimiser)

    def _round(self, index: int, random: np.random.Generator, pool: Executor) -> str:
        first = 0
        for stage in self.stages:  # A run of one or two rounds never reaches the last.
            end = max(round(stage.end * self._rounds), first + 1)
            if index < end:
                break
            first = end
        if index == first and stage.compares:
            self._teacher = self._copy()
        names = stage.schedules
        errors = pool.map(partial(self._teach, stage, index - first, end - first), names, random.spawn(len(names)))
        return ", ".join(f"{name} ±{error:.3f}" for name, error in zip(names, errors, strict=True))

    def _teach(self, stage: Stage, index: int, rounds: int, name: str, random: np.random.Generator) -> float:
        """One kind's part of a stage's round. Return how far its last estimates were from their targets."""
        kind, schedule, prefix = KINDS[name], stage.schedules[name], f"{name}."
        pupils = [prefix + pupil for pupil in stage.pupils if prefix + pupil in self._learners]
        teacher = model_of(self._teacher, prefix) if stage.compares else None
        for rate in falling_rates(schedule.rate, index, rounds, schedule.cycles):
            model = model_of(self._weights([prefix, *pupils]), prefix)
            examples = self_play(model, kind, schedule.examples, int(random.integers(2**63)), teacher)
            order = np.vstack([batches(examples.decisions, self.batch, random) for _ in range(schedule.passes)])
            for pupil in pupils:
                shuffled = (Examples._make(array.take(batch, axis=0) for array in examples) for batch in order)
                self._learners[pupil].learn(shuffled, rate)
        if JUDGE not in stage.pupils and index + 1 == rounds:
            network = model_of(self._weights([prefix]), prefix).network
            self._hands[f"{name}.hands"] = fit_hands(network, kind, self.hand_examples, self._seed)
            if name in JUDGED:
                self._start_judge(name, random)
        return float(np.average((examples.estimates - examples.targets) ** 2, weights=examples.played) ** 0.5)

    def _weights(self, prefixes: list[str]) -> Arrays:
        """Those of some networks, and of the models of hands."""
        networks = ((prefix, as_weights(self._learners[prefix].parameters)) for prefix in prefixes)
        return self._hands | {prefix + field: array for prefix, fields in networks for field, array in fields.items()}

    def _copy(self) -> Arrays:
        return {name: array.copy() for name, array in self.weights().items()}

    def state(self) -> Arrays:
        arrays = self._hands | {f"teacher.{name}": array for name, array in self._teacher.items()}
        for prefix, learner in self._learners.items():
            arrays |= learner.state(prefix)
        return arrays

    def weights(self) -> Arrays:
        return self._weights(list(self._learners))


def batches(decisions: Ints, size: int, random: np.random.Generator) -> Ints:
    """The examples' numbers in rows of `size`, with the decisions in random order and each one's moves together."""
    order = np.argsort(random.permutation(len(decisions))[decisions], kind="stable")
    return np.resize(order, (-(-len(order) // size), size))
