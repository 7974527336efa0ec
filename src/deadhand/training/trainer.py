"""What the training of every game shares: play some games, learn from them, and repeat at a falling rate."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path
from typing import ClassVar

import numpy as np

from deadhand.bots.weights import Arrays


class Trainer(ABC):
    """A game's `Recipe` extends this. A round's luck comes from the seed and its index alone."""

    rounds: ClassVar[int]  # How many the shipped weights had.
    weights_file: ClassVar[Path]

    def __init__(self, seed: int, rounds: int, workers: int) -> None:
        self._seed, self._rounds, self._workers = seed, rounds, workers
        self._begin(np.random.default_rng(seed))

    def run_round(self, index: int) -> str:
        """Do a minute or two of work, and say in a few characters how it is going."""
        pool = ThreadPoolExecutor(self._workers)
        try:
            return self._round(index, np.random.default_rng([self._seed, index + 1]), pool)
        finally:
            pool.shutdown(wait=False, cancel_futures=True)  # Ctrl-C must not wait for work that is thrown away.

    @abstractmethod
    def _begin(self, random: np.random.Generator) -> None: ...

    @abstractmethod
    def _round(self, index: int, random: np.random.Generator, pool: Executor) -> str: ...

    @abstractmethod
    def state(self) -> Arrays:
        """All that the next round depends on, as the live arrays."""

    @abstractmethod
    def weights(self) -> Arrays:
        """What the bots need."""


def falling_rates(first: float, index: int, rounds: int, cycles: int) -> Iterator[float]:
    """The rate of learning for each cycle of a round. It falls from `first` to zero over some rounds."""
    return (first * (1 - (index + cycle / cycles) / rounds) ** 1.5 for cycle in range(cycles))
