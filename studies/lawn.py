"""Lawn: what each special is worth, when to draw one, and how the turn orders differ."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from deadhand.arena.statistics import WinRate
from deadhand.bots.base import Weigher
from deadhand.games.lawn.cards import SPECIALS
from deadhand.games.lawn.options import TURN_ORDERS
from deadhand.games.lawn.view import LawnView
from studies.findings import Finding, Plot, about, mean, percent
from studies.playing import Rule, Watched, challenge, scaled, self_play

_STAGES = (40, 30, 20, 10, 1)
"""Stages of the game, by the fewest troops that the deck holds in each."""


def specials(scale: float) -> Iterator[Finding]:
    """Which special a draw brings is pure chance, so differences between the cards are caused by the cards."""
    wins: dict[str, WinRate] = defaultdict(WinRate)
    plays: dict[str, WinRate] = defaultdict(WinRate)
    draws: dict[int, WinRate] = defaultdict(WinRate)
    overall = WinRate()
    for watched in self_play("lawn", 2, scaled(3000, scale), seed=2):
        played = {(seat, move.split()[1]) for seat, move in watched.game.history if move.startswith("play")}
        for card, seat in _first_drawers(watched).items():
            for rate in (wins[card], overall):
                rate.add(watched.number, watched.share(seat))
            plays[card].add(watched.number, (seat, card) in played)
        for view, move in watched.choices:
            if view.step == "draw":
                stage = next(least for least in _STAGES if view.decks["troop"] >= least)
                draws[stage].add(watched.number, move == "draw special")
    rates = {card: wins[card].estimate() for card in sorted(wins, key=lambda card: -wins[card].estimate().value)}
    yield Finding(
        ("Special", "Times drawn", "Its drawer wins", "Its drawer plays it"),
        [
            *(
                (f"`{card}`", wins[card].games, percent(rate), percent(plays[card].estimate()))
                for card, rate in rates.items()
            ),
            ("Any", overall.games, percent(overall.estimate()), ""),
        ],
        Plot("specials", rates, "Wins of the player who drew it", overall.estimate().value),
    )
    yield Finding(
        ("Troops in the deck", "`hard` draws a special"),
        [(f"{least}–{min(least // 10 * 10 + 9, 46)}", percent(draws[least].estimate())) for least in _STAGES],
    )


def _first_drawers(watched: Watched) -> dict[str, int]:
    """Who drew each special blind. A card that comes back through the Plantern is no matter of chance."""
    drawers: dict[str, int] = {}
    for events in zip(watched.game.events(0), watched.game.events(1), strict=True):
        for event in events:
            if event.code == "lawn.drew-card" and event.args["card"] in SPECIALS:
                drawers.setdefault(event.args["card"], event.args["seat"])
    return drawers


def drawing(scale: float) -> Iterator[Finding]:
    habits: dict[str, Callable[[int, int], bool]] = {
        "Never, while troops are left": lambda held, troops: False,
        "Hold one, from the start": lambda held, troops: held < 1,
        "Hold one, from 20 troops left": lambda held, troops: held < 1 and troops <= 20,
        "Hold two, from 20 troops left": lambda held, troops: held < 2 and troops <= 20,
        "Hold three, from the start": lambda held, troops: held < 3,
    }
    rates = {label: challenge("lawn", _drawing(habit), scaled(700, scale), seed=3) for label, habit in habits.items()}
    yield Finding(
        ("Habit of drawing specials", "Wins against `hard`"),
        [(label, percent(rate)) for label, rate in rates.items()],
        Plot("drawing", rates, "Wins against hard", 0.5),
    )


def _drawing(wants_special: Callable[[int, int], bool]) -> Rule:
    def rule(bot: Weigher, view: LawnView) -> str:
        if view.step != "draw":
            return bot.choose(view)
        held = sum(card in SPECIALS for card in view.hand)
        return "draw special" if wants_special(held, view.decks["troop"]) else "draw troop"

    return rule


def turn_orders(scale: float) -> Iterator[Finding]:
    rows, starts = [], {}
    for order in TURN_ORDERS:
        starter, by_row, turns, used = WinRate(), WinRate(), [], []
        for watched in self_play("lawn", 2, scaled(800, scale), seed=4, claims=order):
            starter.add(watched.number, watched.share(0))
            by_row.add(watched.number, watched.count("lawn.won-row"))
            plays = [move.split() for _, move in watched.game.history if move.startswith(("play", "pass"))]
            turns.append(len(plays))
            used.append(sum(words[1] in SPECIALS for words in plays if words[1:]))
        starts[order] = starter.estimate()
        rows.append(
            (
                f"`{order}`",
                percent(starter.estimate()),
                about(mean(turns)),
                about(mean(used)),
                percent(by_row.estimate()),
            )
        )
    headings = ("`claims`", "First seat wins", "Turns", "Specials played", "Won by three in a row")
    yield Finding(headings, rows, Plot("turn-orders", starts, "First seat's wins", 0.5))
