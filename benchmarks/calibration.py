"""Whether the coach's chances are honest: predicted against real win rates, in tenths of the range.

`hard` plays itself on seeds that no training uses. Two decisions are drawn at random from each game, and the coach's
chance for the best move is set against the mover's result; a shared win counts half. `--long` redraws the docs' plot.
"""

import random
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.size import Size
from deadhand.coach.chances import appraise
from harness.bot_games import bot_game

PLOT = Path(__file__).parent.parent / "docs" / "studies" / "calibration.svg"
EACH_GAME = 2
ENOUGH = 300
"""The fewest positions with which a tenth is judged."""


class Tenth(NamedTuple):
    positions: int
    predicted: float
    real: float

    @property
    def gap(self) -> float:
        return 100 * abs(self.predicted - self.real)


def measure(name: str, games: int) -> list[Tenth]:
    bins: list[list[tuple[float, float]]] = [[] for _ in range(10)]
    for seed in range(games):
        game, views = bot_game(name, ("hard", "hard"), seed, {"first": seed % 2})
        decisions = [view for view in views if len(view.legal_moves) > 1]
        for view in random.Random(seed).sample(decisions, EACH_GAME):
            chance = max(appraise(view).chances.values())
            bins[min(int(10 * chance), 9)].append((chance, (view.seat in game.winners) / len(game.winners)))
    return [Tenth(len(pairs), *map(mean, zip(*pairs, strict=True))) for pairs in bins if pairs]


def draw(results: dict[str, list[Tenth]]) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4), layout="constrained")
    for axes, (name, tenths) in zip(figure.subplots(1, len(results)), results.items(), strict=True):
        axes.fill_between([0, 100], [-5, 95], [5, 105], color="#e6def7", label="within 5 points")
        axes.plot([0, 100], [0, 100], color="#6a3fc4", linewidth=0.8)
        errors = [196 * (tenth.real * (1 - tenth.real) / tenth.positions) ** 0.5 for tenth in tenths]
        predicted, real = [100 * tenth.predicted for tenth in tenths], [100 * tenth.real for tenth in tenths]
        axes.errorbar(predicted, real, errors, fmt="o", color="#27793a", label="a tenth, with its 95% interval")
        title = f"{name.title()}: {sum(tenth.positions for tenth in tenths):,} positions"
        axes.set(xlim=(0, 100), ylim=(0, 100), xlabel="Predicted, %", ylabel="Won, %", title=title, aspect="equal")
        axes.legend(loc="upper left", frameon=False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "deadhand"}):
        figure.savefig(PLOT, metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))


def run(size: Size) -> None:
    games = size.pick(2, 750, 2_500)
    results = {name: measure(name, games) for name in ("lawn", "troublez")}
    for name, tenths in results.items():
        print(f"  {name}: {EACH_GAME * games} positions from {games} games")
        for tenth in tenths:
            print(f"    {tenth.positions:5} positions: predicted {tenth.predicted:6.1%}, won {tenth.real:6.1%}")
        judged = [tenth.gap for tenth in tenths if tenth.positions >= ENOUGH]
        print(f"    widest gap in the {len(judged)} tenths of {ENOUGH} or more: {max(judged, default=0):.1f} points")
    if size is Size.LONG:
        draw(results)
