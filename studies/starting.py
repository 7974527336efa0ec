"""What starting is worth."""

from collections.abc import Iterator, Mapping
from typing import Any

from deadhand.arena.statistics import Estimate, WinRate
from studies.findings import Finding, Plot, about, mean, percent
from studies.playing import scaled, self_play

Setups = Mapping[str, tuple[int, int, dict[str, Any]]]
"""For each row, the players, the games and the options."""


def lawn(scale: float) -> Iterator[Finding]:
    setups: Setups = {
        "2 players": (2, 1500, {}),
        "2 players, no specials": (2, 1500, {"specials": False}),
        "3 players": (3, 1200, {}),
    }
    yield _starting("lawn", setups, scale)


def troublez(scale: float) -> Iterator[Finding]:
    games = {2: 1500, 3: 1200, 4: 600, 5: 600, 6: 400}
    yield _starting("troublez", {f"{players} players": (players, games[players], {}) for players in games}, scale)


def _starting(name: str, setups: Setups, scale: float) -> Finding:
    rows, edges = [], {}
    for label, (players, games, options) in setups.items():
        first, last, leads = WinRate(), WinRate(), []
        for watched in self_play(name, players, scaled(games, scale), seed=1, **options):
            first.add(watched.number, watched.share(0))
            last.add(watched.number, watched.share(players - 1))
            own, *others = watched.game.scores
            leads.append(own - sum(others) / len(others))
        rates = percent(first.estimate()), percent(last.estimate())
        rows.append((label, first.games, f"{1 / players:.1%}", *rates, about(mean(leads), 2)))
        edges[label] = Estimate(*(rate - 1 / players for rate in first.estimate()))
    headings = ("Table", "Games", "Even share", "First seat wins", "Last seat wins", "First seat's lead in points")
    return Finding(headings, rows, Plot(f"starting-{name}", edges, "First seat's wins, above an even share", 0))
