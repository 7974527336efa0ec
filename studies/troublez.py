"""Troublez: what the house rules and the deck's mix change, and when to stop flipping."""

import math
from collections.abc import Iterator
from typing import Any

from deadhand.arena.statistics import WinRate
from deadhand.bots.base import Weigher
from deadhand.games.troublez.cards import ACTIONS, DEFAULT_DECK, ZOMBIES
from deadhand.games.troublez.insights import insights
from deadhand.games.troublez.view import TroublezView
from studies.findings import Finding, Plot, about, mean, percent
from studies.playing import Rule, Watched, challenge, scaled, self_play

_VARIANTS: dict[str, dict[str, Any]] = {
    "Standard": {},
    "right-end": {"joins": "right-end"},
    "not-adjacent": {"colours": "not-adjacent"},
    "free": {"colours": "free"},
    "75 zombies, 8 actions": {"deck": dict.fromkeys(ZOMBIES, 5) | dict.fromkeys(ACTIONS, 2)},
    "45 zombies, 38 actions": {"deck": dict.fromkeys(ZOMBIES, 3) | dict(zip(ACTIONS, (10, 10, 9, 9), strict=True))},
    "More low zombies": {"deck": DEFAULT_DECK | {card: 7 - int(card[1]) for card in ZOMBIES}},
}
_RISKS = {"no risk": 0.0, "up to 10%": 0.1, "10–20%": 0.2, "20–30%": 0.3, "30–50%": 0.5, "over 50%": 1.0}


def readings(scale: float) -> Iterator[Finding]:
    rows, risks = [], {}
    for label, options in _VARIANTS.items():
        busting, busts, turns, hordes, scores = WinRate(), [], [], [], []
        for watched in self_play("troublez", 2, scaled(250, scale), seed=5, **options):
            endings = _turn_endings(watched)
            for bust in endings:
                busting.add(watched.number, bust)
            busts.append(sum(endings))
            turns.append(len(endings))
            hordes.append(sum(move.startswith("horde") for _, move in watched.game.history))
            scores.append(max(watched.game.scores))
        risks[label] = busting.estimate()
        rows.append((label, percent(risks[label]), *(about(mean(each)) for each in (busts, turns, hordes, scores))))
    headings = ("Rules", "Turns that bust", "Busts", "Turns", "Hordes", "Winning score")
    yield Finding(headings, rows, Plot("readings", risks, "Turns that end in a bust"))


def _turn_endings(watched: Watched) -> list[bool]:
    """For each turn, whether it ended in a bust. A turn is a run of flips by one seat."""
    endings: list[bool] = []
    active = None
    for event in watched.game.events(None):
        if event.code == "troublez.flipped" and event.args["seat"] != active:
            active = event.args["seat"]
            endings.append(False)
        elif event.code == "troublez.bust":
            endings[-1] = True
    return endings


def stopping(scale: float) -> Iterator[Finding]:
    rules = {
        "Never a second flip": _flipping(risk=-1),
        "Only at no risk": _flipping(risk=0),
        **{f"At a risk of up to {risk:.0%}": _flipping(risk) for risk in (0.1, 0.2, 0.3, 0.5)},
        "Up to 20%, unless a row leads by 2": _flipping(risk=0.2, lead=2),
    }
    rates = {label: challenge("troublez", rule, scaled(400, scale), seed=6) for label, rule in rules.items()}
    yield Finding(
        ("Habit of flipping again", "Wins against `hard`"),
        [(label, percent(rate)) for label, rate in rates.items()],
        Plot("stopping", rates, "Wins against hard", 0.5),
    )
    two, four = (_flip_rates(players, scaled(games, scale)) for players, games in ((2, 300), (4, 150)))
    yield Finding(
        ("Rows in use, or the risk with all three", "`hard` flips again, 2 players", "`hard` flips again, 4 players"),
        [(label, percent(two[label].estimate()), percent(four[label].estimate())) for label in two],
    )


def _flipping(risk: float, lead: float = math.inf) -> Rule:
    """Flip while the chance of a bust is at most `risk`, and no row is ahead of the next by `lead`."""

    def rule(bot: Weigher, view: TroublezView) -> str:
        move = bot.choose(view)
        if not _is_stop_or_go(view, move):
            return move
        if _risk(view) <= risk and _lead(view) < lead:
            return "flip"
        chances = bot.weigh(view)
        return max((move for move in chances if move.startswith("take")), key=chances.__getitem__)

    return rule


def _flip_rates(players: int, games: int) -> dict[str, WinRate]:
    rates = {label: WinRate() for label in ("1 row in use", "2 rows in use", *_RISKS)}
    for watched in self_play("troublez", players, games, seed=7):
        for view, move in watched.choices:
            if _is_stop_or_go(view, move):
                rates[_situation(view)].add(watched.number, move == "flip")
    return rates


def _situation(view: TroublezView) -> str:
    used = sum(bool(row.cards) for row in view.rows)
    if used < len(view.rows):
        return "1 row in use" if used == 1 else "2 rows in use"
    risk = _risk(view)
    return next(label for label, most in _RISKS.items() if risk <= most)


def _is_stop_or_go(view: TroublezView, move: str) -> bool:
    return "flip" in view.legal_moves and "take 1" in view.legal_moves and not move.startswith("horde")


def _risk(view: TroublezView) -> float:
    bust = insights(view)["bust"]
    return float(bust["bad"] / bust["of"])


def _lead(view: TroublezView) -> int:
    """How far the best row is ahead of the next. A card counts 1, but a Net 2, an Axe -1 and a Barricade 0."""
    points = {"NET": 2, "AXE": -1, "BARRICADE": 0}
    *_, second, best = sorted(sum(points.get(card, 1) for card in row.cards) for row in view.rows)
    return best - second
