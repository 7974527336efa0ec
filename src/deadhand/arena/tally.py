"""Adding results up as they come, in memory that does not grow with their number."""

from dataclasses import dataclass, field
from typing import Any

from deadhand.arena.contest import Contest
from deadhand.arena.result import Cause, Result, SeatResult
from deadhand.arena.statistics import Estimate, WinRate, ratings
from deadhand.core.usertext import excerpt

SUMMARY_VERSION = 1
_TRACE_STEP = 1.1
"""The win rates are noted each time that the games have grown by this factor."""


@dataclass
class Forfeits:
    """One entrant's forfeits of one cause, with the first as an example."""

    first_game: int
    detail: str
    count: int = 0


@dataclass
class Standing:
    """One entrant's totals."""

    rate: WinRate = field(default_factory=WinRate)
    score: int = 0
    moves: int = 0
    seconds: float = 0.0
    slowest: float = 0.0
    forfeits: dict[Cause, Forfeits] = field(default_factory=dict)

    def add(self, number: int, deal: int, outcome: SeatResult) -> None:
        self.rate.add(deal, outcome.win)
        self.score += outcome.score
        self.moves += outcome.moves
        self.seconds += outcome.seconds
        self.slowest = max(self.slowest, outcome.slowest)
        if forfeit := outcome.forfeit:
            self.forfeits.setdefault(forfeit.cause, Forfeits(number, excerpt(forfeit.detail, 300))).count += 1

    @property
    def mean_score(self) -> float:
        return self.score / max(self.rate.games, 1)

    @property
    def ms_a_move(self) -> float:
        return 1000 * self.seconds / max(self.moves, 1)


class Tally:
    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.games = 0
        self.standings = [Standing() for _ in contest.entrants]
        self.by_turn = [WinRate() for _ in range(contest.players)]
        """Whoever started, then whoever came next, and so on."""
        self.by_lineup = {lineup: [0.0] * contest.players for lineup in contest.lineups}
        self.trace: list[tuple[int, list[Estimate]]] = []

    def add(self, result: Result) -> None:
        deal, first = self.contest.deal(result.number), self.contest.options["first"]
        lineup = tuple(sorted(outcome.entrant for outcome in result.seats))
        for seat, outcome in enumerate(result.seats):
            self.standings[outcome.entrant].add(result.number, deal, outcome)
            self.by_turn[(seat - first) % len(lineup)].add(deal, outcome.win)
            self.by_lineup[lineup][lineup.index(outcome.entrant)] += outcome.win
        self.games += 1
        whole_round = self.games % (len(self.by_lineup) * len(lineup)) == 0
        if whole_round and self.games >= _TRACE_STEP * (self.trace[-1][0] if self.trace else 0):
            self.trace.append((self.games, self.rates()))

    @property
    def moves_a_game(self) -> float:
        return sum(standing.moves for standing in self.standings) / max(self.games, 1)

    def rates(self) -> list[Estimate]:
        return [standing.rate.estimate() for standing in self.standings]

    def ratings(self) -> list[Estimate]:
        return ratings(len(self.standings), self.by_lineup)

    def to_dict(self) -> dict[str, Any]:
        """The answer of `--json`. Every list at the top is in the order of the entrants, unless it says `by_`."""
        contest, standings, rates, rated = self.contest, self.standings, self.rates(), self.ratings()
        return {
            "version": SUMMARY_VERSION,
            "game": contest.game,
            "players": contest.players,
            "options": contest.options,
            "seed": contest.seed,
            "games": self.games,
            "seats": contest.labels,
            "played": [each.rate.games for each in standings],
            "wins": [round(each.rate.wins, 9) for each in standings],
            "rates": [round(rate.value, 6) for rate in rates],
            "intervals": [_interval(rate, 6) for rate in rates],
            "ratings": [round(rating.value, 1) for rating in rated],
            "rating_intervals": [_interval(rating, 1) for rating in rated],
            "mean_scores": [round(each.mean_score, 6) for each in standings],
            "ms_per_move": [round(each.ms_a_move, 4) for each in standings],
            "slowest_ms": [round(1000 * each.slowest, 3) for each in standings],
            "forfeits": [[{"cause": cause, **vars(how)} for cause, how in each.forfeits.items()] for each in standings],
            "moves_per_game": round(self.moves_a_game, 3),
            "by_turn": [
                {"wins": round(turn.wins, 9), "interval": _interval(turn.estimate(), 6)} for turn in self.by_turn
            ],
            "by_lineup": [
                {"entrants": list(lineup), "wins": [round(win, 9) for win in wins]}
                for lineup, wins in self.by_lineup.items()
            ],
        }


def _interval(estimate: Estimate, digits: int) -> list[float]:
    return [round(estimate.low, digits), round(estimate.high, digits)]
