import math
import random
from itertools import combinations

import pytest

from deadhand.arena.statistics import WinRate, ratings


def rate_of(deals):
    rate = WinRate()
    for deal, wins in enumerate(deals):
        for win in wins:
            rate.add(deal, win)
    return rate.estimate()


@pytest.mark.parametrize(("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))])
def test_independent_games_get_wilsons_interval(wins, games, interval):
    assert rate_of([[game < wins] for game in range(games)])[1:] == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize("luck", [0.4, 0, -0.4], ids=["deals favour a seat", "no luck", "deals favour a bot"])
def test_the_interval_holds_the_true_rate_19_times_in_20(luck):
    rng = random.Random(1)

    def deal():
        swing = rng.choice((-1, 1))
        return [rng.random() < 0.55 + swing * abs(luck), rng.random() < 0.55 - swing * luck]

    trials = [rate_of([deal() for _ in range(100)]) for _ in range(600)]
    assert 0.925 < sum(low <= 0.55 <= high for _, low, high in trials) / len(trials) < 0.975


def test_three_wins_to_one_are_191_points():
    stronger, weaker = ratings(2, {(0, 1): [30_000, 10_000]})
    assert (stronger.value - 1500, weaker.value - 1500) == pytest.approx((95.4, -95.4), abs=0.1)


def test_a_clean_sweep_has_a_finite_rating():
    assert all(map(math.isfinite, ratings(3, {(0, 1): [1e6, 0], (0, 2): [1e6, 0], (1, 2): [1e6, 0]})[0]))


@pytest.mark.parametrize("players", [2, 3])
def test_a_ratings_interval_holds_the_true_rating_19_times_in_20(players):
    rng, truth = random.Random(2), [1700, 1550, 1450, 1300]

    def wins(lineup):
        winners = rng.choices(lineup, [10 ** (truth[each] / 400) for each in lineup], k=100)
        return [winners.count(each) for each in lineup]

    held = [
        rating.low <= true <= rating.high
        for _ in range(200)
        for rating, true in zip(
            ratings(4, {each: wins(each) for each in combinations(range(4), players)}), truth, strict=True
        )
    ]
    assert 0.925 < sum(held) / len(held) < 0.975
