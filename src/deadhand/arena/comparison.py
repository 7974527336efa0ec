"""Two sets of rules, played by the same bots from the same seeds, and how they differ."""

import math
from array import array
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from deadhand.arena.contest import Contest
from deadhand.arena.runner import Played
from deadhand.arena.statistics import Estimate, correlation, difference, mean
from deadhand.arena.tally import Tally
from deadhand.text.templates import template

VERSION = 1
LEAST_DEALS = 30
"""With fewer, the interval of a change in an edge is too narrow."""


def bust_event(game: str) -> str | None:
    """The code of a bust, in a game that has a message for one."""
    return f"{game}.bust" if template(f"{game}.bust", "en") else None


class Side:
    """One set of rules: its tally, and each measure's sum for each deal."""

    def __init__(self, contest: Contest) -> None:
        self.tally = Tally(contest)
        self.by_deal: dict[str, array[float]] = defaultdict(lambda: array("d"))

    def add(self, game: Played) -> None:
        contest, seats = self.tally.contest, game.result.seats
        values = {
            "moves": sum(seat.moves for seat in seats),
            "busts": game.events,
            "starter": seats[contest.options["first"]].win,
            "skill": next(seat.win for seat in seats if seat.entrant == 0),
        }
        self.tally.add(game.result)
        for measure, value in values.items():
            sums = self.by_deal[measure]
            if len(sums) <= contest.deal(game.result.number):
                sums.append(0)
            sums[-1] += value

    def estimate(self, measure: str) -> Estimate:
        """A mean for a game, or an edge: a win rate less an even share."""
        tally = self.tally
        if rate := {"starter": tally.by_turn[0], "skill": tally.standings[0].rate}.get(measure):
            return Estimate(*(value - 1 / tally.contest.players for value in rate.estimate()))
        return Estimate(*(max(value, 0) / tally.contest.games_a_deal for value in mean(self.by_deal[measure])))


class Row(NamedTuple):
    a: Estimate
    b: Estimate
    change: Estimate
    """B less A."""


@dataclass(frozen=True)
class Comparison:
    a: Side
    b: Side

    def rows(self) -> dict[str, Row]:
        """Busts are left out of a game without them, and skill among bots that are all the same."""
        contest, rows = self.a.tally.contest, {}
        wanted = {"moves": True, "busts": bust_event(contest.game), "starter": True, "skill": contest.games_a_deal > 1}
        for measure in filter(wanted.get, wanted):
            a, b = self.a.estimate(measure), self.b.estimate(measure)
            rows[measure] = Row(a, b, difference(a, b, correlation(self.a.by_deal[measure], self.b.by_deal[measure])))
        return rows

    def to_dict(self) -> dict[str, Any]:
        """The answer of `--json`."""
        measures = {
            measure: {name: _written(estimate) for name, estimate in row._asdict().items()}
            for measure, row in self.rows().items()
        }
        return {"version": VERSION, "measures": measures, "a": self.a.tally.to_dict(), "b": self.b.tally.to_dict()}


def whole_deals(games: int, contest: Contest) -> int:
    """At least so many games, in enough whole deals."""
    return max(math.ceil(games / contest.games_a_deal), LEAST_DEALS) * contest.games_a_deal


def _written(estimate: Estimate) -> dict[str, Any]:
    return {"value": round(estimate.value, 6), "interval": [round(estimate.low, 6), round(estimate.high, 6)]}
