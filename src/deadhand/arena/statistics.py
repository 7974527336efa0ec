"""Win rates and ratings, with 95% intervals."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

Z = 1.959964
ELO = 400 / math.log(10)
MEAN_RATING = 1500
_CAUTION = 2.0
"""Pulls the measured effect of pairing towards none, so that a few lucky deals cannot make an interval narrow."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@dataclass
class WinRate:
    """Wins, kept in sums by deal. Games on one deal are not independent, so the deal is the unit of the interval."""

    games: int = 0
    wins: float = 0.0
    _deal: int = -1
    _deal_games: int = 0
    _deal_wins: float = 0.0
    _wins_squared: float = 0.0
    _wins_by_games: float = 0.0
    _games_squared: float = 0.0

    def add(self, deal: int, win: float) -> None:
        """The games of one deal must come together."""
        if deal != self._deal:
            self._deal, self._deal_games, self._deal_wins = deal, 0, 0.0
        self._count_deal(-1)
        self._deal_games, self._deal_wins = self._deal_games + 1, self._deal_wins + win
        self._count_deal(1)
        self.games, self.wins = self.games + 1, self.wins + win

    def estimate(self) -> Estimate:
        """Wilson's interval, for the number of independent games that would vary as much as these deals did."""
        if not self.games:
            return Estimate(0, 0, 1)
        rate = self.wins / self.games
        spread = self._wins_squared - 2 * rate * self._wins_by_games + rate**2 * self._games_squared
        return wilson(rate, self.games * (self.games * rate * (1 - rate) + _CAUTION) / (spread + _CAUTION))

    def _count_deal(self, sign: int) -> None:
        self._wins_squared += sign * self._deal_wins**2
        self._wins_by_games += sign * self._deal_wins * self._deal_games
        self._games_squared += sign * self._deal_games**2


def wilson(rate: float, games: float) -> Estimate:
    pull = Z**2 / games
    middle, half = rate + pull / 2, math.sqrt(max(pull * rate * (1 - rate), 0) + pull**2 / 4)
    low, high = (middle - half) / (1 + pull), (middle + half) / (1 + pull)
    return Estimate(rate, max(min(low, rate), 0), min(max(high, rate), 1))


def mean(values: Sequence[float]) -> Estimate:
    """With Student's interval. Its quantile comes from the series about the normal one, within 0.1% from ten values."""
    free = len(values) - 1
    quantile = Z + (Z**3 + Z) / (4 * free) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * free**2) + 2.56 / free**3
    middle, margin = float(np.mean(values)), quantile * float(np.std(values, ddof=1)) / math.sqrt(len(values))
    return Estimate(middle, middle - margin, middle + margin)


def correlation(first: Sequence[float], second: Sequence[float]) -> float:
    """Pearson's, pulled towards none as in `WinRate`."""
    one, other = np.subtract(first, np.mean(first)), np.subtract(second, np.mean(second))
    return float(one @ other / math.sqrt((one @ one + _CAUTION / 2) * (other @ other + _CAUTION / 2)))


def difference(first: Estimate, second: Estimate, together: float) -> Estimate:
    """`second` less `first`, whose errors have the correlation `together`. It is Newcombe's interval for pairs."""

    def margin(one: float, other: float) -> float:
        return math.sqrt(max(one**2 + other**2 - 2 * together * one * other, 0))

    change = second.value - first.value
    down, up = (
        margin(second.value - second.low, first.high - first.value),
        margin(second.high - second.value, first.value - first.low),
    )
    return Estimate(change, change - down, change + up)


def ratings(entrants: int, wins: Mapping[tuple[int, ...], Sequence[float]]) -> list[Estimate]:
    """Ratings on the Elo scale, from each lineup's wins. The intervals are relative to the mean of the field.

    The model is Bradley and Terry's, in Luce's form for more than two: an entrant's chance is its share of the
    lineup's strength. Each lineup is credited with one shared game, which keeps a clean sweep finite.
    """
    lineups = np.array(list(wins))
    won = np.array(list(wins.values())) + 1 / lineups.shape[1]
    games = won.sum(axis=1, keepdims=True)
    skill = np.zeros(entrants)
    for _ in range(200):
        strength = np.exp(skill[lineups])
        chance = strength / strength.sum(axis=1, keepdims=True)
        slope = np.bincount(lineups.ravel(), (won - games * chance).ravel(), entrants)
        information = np.diag(np.bincount(lineups.ravel(), (games * chance).ravel(), entrants))
        together = (games * chance)[:, :, None] * chance[:, None, :]
        np.subtract.at(information, (lineups[:, :, None], lineups[:, None, :]), together)
        # Only differences are known. Inverting with the mean pinned, and taking it out again, centres the skills.
        covariance = np.linalg.inv(information + 1 / entrants) - 1 / entrants
        step = covariance @ slope
        skill += step / max(np.abs(step).max(), 1)
        if np.abs(step).max() < 1e-9:
            break
    margins = Z * ELO * np.sqrt(np.diag(covariance))
    return [
        Estimate(rating, rating - margin, rating + margin)
        for rating, margin in zip((MEAN_RATING + ELO * skill).tolist(), margins.tolist(), strict=True)
    ]
