"""Spending rollouts on the moves that may still be the best.

The network's chances are the prior. Rollouts on shared deals measure each candidate against the leader, and a
candidate drops out once little is to be gained by learning more of it. So a clear choice, or a game that is as good
as over, takes almost no time.
"""

import math

import numpy as np
from numpy.typing import NDArray

from deadhand.bots.allowance import Allowance
from deadhand.bots.arrays import Floats
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.search.position import Position
from deadhand.bots.lawn.search.rollouts import SLACK

Doubles = NDArray[np.float64]

POSITIONS_A_SECOND = 1_000_000
"""About what one core does. It only plans the depth of a timed search."""

_PRIOR_ERROR = 0.015
"""The usual error of the network's difference between two moves in an even game. It grows as the deck runs out."""
_NOISE = 0.05
"""The spread expected of that difference over deals, until it has been measured."""
_NOISE_DEALS = 6
_LEAST_GAIN = 2e-4
"""With 0.1 s to spend, a candidate is dropped when knowing its true chance is worth less than this."""
_TIE = 2e-6
"""Leads this close differ by rounding alone. The earlier candidate is taken, on every kind of processor."""
_BATCH = 0.08
"""The part of the allowance that goes by between two looks at the results."""


class Search:
    """One decision."""

    def __init__(self, position: Position, prior: Floats, allowance: Allowance) -> None:
        self._position, self._prior, self._allowance = position, prior.astype(float), allowance
        positions = min(allowance.positions, (allowance.seconds or math.inf) * POSITIONS_A_SECOND)
        scale = positions / (0.1 * POSITIONS_A_SECOND)
        lateness = 6 / (6 + int(position.state[at.DECK_SIZE]))
        self._horizon = max(1, round((2.5 + 0.7 * math.log(scale)) * (1 + 2 * lateness)))
        self._least_gain = _LEAST_GAIN / math.sqrt(scale)
        best = float(prior.max())
        self._evenness = max(4 * best * (1 - best), 1e-6) ** 0.75
        self._prior_variance = (_PRIOR_ERROR * self._evenness * (1 + 3 * lateness)) ** 2
        self._candidates = np.argsort(-prior, kind="stable")[: min(max(round(8 * scale**0.3), 2), 24)]
        self._results = np.empty((0, len(self._candidates)))  # For each deal and candidate; NaN once it has dropped.
        self._leader = 0

    def run(self, least_deals: int) -> Floats:
        """Search, and return the chance of every legal move."""
        alive = np.arange(len(self._candidates))
        cost = 0.0  # The part of the allowance that one rollout takes.
        while True:
            alive = self._worth_more(alive)
            used = self._allowance.used()
            if (len(alive) < 2 and len(self._results) >= least_deals) or used + cost * len(alive) >= 1:
                return self._chances()
            affordable = int(min(_BATCH, (1 - used) / 2) / (cost * len(alive))) if cost else 1
            deals = max(1, min(affordable, len(self._results) + _NOISE_DEALS))
            self._sample(alive, deals)
            cost = (self._allowance.used() - used) / (deals * len(alive))

    def errors(self) -> list[float]:
        """For every legal move, the standard error of its distance from the leader."""
        variances = np.full(len(self._prior), self._prior_variance)
        variances[self._candidates] = self._leads()[1]
        variances[self._candidates[self._leader]] = 0
        return [math.sqrt(variance) for variance in variances]

    def _sample(self, alive: NDArray[np.intp], deals: int) -> None:
        moves = self._position.moves[self._candidates[alive]]
        results = np.full((deals, len(self._candidates)), np.nan)
        results[:, alive], spent = self._position.roll_out(self._position.seat, moves, deals, self._horizon, SLACK)
        self._results = np.vstack([self._results, results])
        self._allowance.spend(spent)

    def _leads(self) -> tuple[Doubles, Doubles]:
        """For each candidate: how much better than the leader it is thought to be, and the variance of that."""
        prior = self._prior[self._candidates] - self._prior[self._candidates[self._leader]]
        surprises = self._results - self._results[:, [self._leader]] - prior
        counts = (surprises == surprises).sum(axis=0)
        surprises[surprises != surprises] = 0
        sums = surprises.sum(axis=0)
        squares = (surprises**2).sum(axis=0) - sums**2 / np.maximum(counts, 1)
        noise = (squares + _NOISE_DEALS * self._horizon * (_NOISE * self._evenness) ** 2) / (counts + _NOISE_DEALS)
        variance = 1 / (1 / self._prior_variance + counts / noise)
        return prior + variance * sums / noise, variance

    def _worth_more(self, alive: NDArray[np.intp]) -> NDArray[np.intp]:
        """Pick the leader, and keep it with the candidates that may yet overtake it."""
        leads, variances = self._leads()
        if (leader := int(alive[(leads[alive] >= leads[alive].max() - _TIE).argmax()])) != self._leader:
            self._leader = leader
            leads, variances = self._leads()
        gains = [_expected_gain(leads[index], math.sqrt(variances[index])) for index in alive]
        return np.compress((np.array(gains) > self._least_gain) | (alive == leader), alive)

    def _chances(self) -> Floats:
        """Moves that were not searched keep their distance from the network's favourite."""
        own = self._results[:, self._leader]
        prior = self._prior[self._candidates[self._leader]]
        level = (own.sum() + _NOISE_DEALS * prior) / (len(own) + _NOISE_DEALS)
        searched = np.maximum(level + self._leads()[0], 0)
        chances = self._prior * min(searched[0] / self._prior.max(initial=1e-9), 1 / self._prior.max(initial=1e-9))
        chances[self._candidates] = searched
        chances = np.minimum(chances, level * (1 - 1e-6))
        chances[self._candidates[self._leader]] = level
        return np.asarray(chances, np.float32)


def _expected_gain(mean: float, spread: float) -> float:
    """The mean of the positive part of a normal variable."""
    z = mean / spread
    return spread * math.exp(-z * z / 2) / math.sqrt(2 * math.pi) + mean * math.erfc(-z / math.sqrt(2)) / 2
