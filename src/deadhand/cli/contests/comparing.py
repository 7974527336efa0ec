"""Playing both sides of a comparison, and showing it."""

import json
from contextlib import closing

from deadhand.arena import summary
from deadhand.arena.comparison import Comparison, Side, bust_event
from deadhand.arena.contest import Contest
from deadhand.arena.statistics import Estimate
from deadhand.cli.contests.outputs import show_table
from deadhand.cli.contests.running import Run
from deadhand.cli.terminal.screen import CAUTION, Screen
from deadhand.core.message import Message, say
from deadhand.games import ruleset_of, settle_options

_FORMS = {"moves": (1, ".1f"), "busts": (1, ".2f"), "starter": (100, "+.1f"), "skill": (100, "+.1f")}


def compared(run: Run, a: Contest, b: Contest) -> Comparison:
    run.check()
    sides = Side(a), Side(b)
    for side in sides:
        with closing(run.games(side.tally.contest, counted=bust_event(a.game))) as games:
            for game in games:
                side.add(game)
    return Comparison(*sides)


def show(comparison: Comparison, as_json: bool) -> None:
    if as_json:
        print(json.dumps(comparison.to_dict()))
        return
    screen, tallies = Screen(), {"A": comparison.a.tally, "B": comparison.b.tally}
    a, b, measures = comparison.a.tally.contest, comparison.b.tally.contest, comparison.rows()
    screen.tell(summary.title(comparison.a.tally), "bold")
    screen.tell(say("arena.compare.bots", bots=a.labels))
    if shared := [
        each
        for each in a.options_unlike(settle_options(a.game, a.players, None))
        if each not in a.options_unlike(b.options)
    ]:
        screen.tell(say("arena.summary.options", options=shared))
    for name, one, other in (("A", a, b), ("B", b, a)):
        for rule in _own_rules(one, other):
            screen.tell(say("arena.compare.side", side=name, what=rule))
    rows = [["", "A", "B", "B − A"]]
    for measure, row in measures.items():
        scale, form = _FORMS[measure]
        forms = form, form, f"+{form.lstrip('+')}"
        cells = [_cells(estimate, scale, each) for estimate, each in zip(row, forms, strict=True)]
        rows += map(list, zip([screen.speaker(f"arena.compare.{measure}"), ""], *cells, strict=True))
    show_table(screen, rows)
    screen.tell(say("arena.compare.legend"))
    if "skill" in measures:
        screen.tell(say("arena.compare.skill-of", bot=a.labels[0]))
    for name, tally in tallies.items():
        for forfeit in summary.forfeits(tally):
            screen.tell(say("arena.compare.side", side=name, what=forfeit), CAUTION)


def _own_rules(one: Contest, other: Contest) -> list[Message | str]:
    deck = ruleset_of(one.game).describe_deck
    return [deck(one.options[each]) if each == "deck" else each for each in one.options_unlike(other.options)]


def _cells(estimate: Estimate, scale: int, form: str) -> tuple[str, str]:
    value, low, high = (format(scale * each, form) for each in estimate)
    return value, f"({low}…{high})"
