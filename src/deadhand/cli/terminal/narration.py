"""Telling what happens at any game's table: events, names and scores."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rich.text import Text

from deadhand.cli.terminal.parts import words_of
from deadhand.cli.terminal.screen import FAINT, GOOD, SEATS, Screen
from deadhand.core.game import Game
from deadhand.core.message import Message, say
from deadhand.core.names import told_apart
from deadhand.table.outcomes import Outcome
from deadhand.table.table import Table
from deadhand.text.templates import template

_OUTCOMES = ("game.won", "game.shared")


def tell_events(screen: Screen, events: Iterable[Message]) -> None:
    """A line for each event, marked in the colour of the seat that caused it. The outcome waits for the board."""
    for event in events:
        if event.code in _OUTCOMES:
            continue
        colour = SEATS[event.args["seat"]] if "seat" in event.args else FAINT
        style = words_of(event.code.partition(".")[0]).event_styles.get(event.code, "")
        screen.tell(event, style, Text.assemble(("• ", colour)))


def seat_names(screen: Screen, table: Table) -> list[str | None]:
    """What to call each seat. A bot goes by its level, and seats that would share a name are numbered."""
    names = [seat.name or (seat.bot and _bot_name(screen, seat.bot)) for seat in table.seats]
    uses = Counter(names)
    return told_apart([f"{name} {at}" if name and uses[name] > 1 else name for at, name in enumerate(names, 1)])


def _bot_name(screen: Screen, bot: str) -> str:
    return template(f"terminal.bot.{bot}", screen.speaker.language) or bot.rpartition(":")[2] or bot


def title_of(screen: Screen, table: Table, number: int) -> str:
    """The game's name, and in a match which game this is."""
    name = screen.speaker(f"game.name.{table.game.name}")
    return name if table.length == 1 else screen.words("game-of", name=name, number=number, games=table.length)


def tell_result(screen: Screen, game: Game, outcome: Outcome | None = None) -> None:
    """Who has won a finished game, and the scores. A concession has been told already, among the events."""
    screen.tell(outcome.words() if outcome and outcome.stand_ins else game.view(None).prompt, GOOD)
    _tell_scores(screen, "scores", game.scores)


def _tell_scores(screen: Screen, key: str, scores: Sequence[int]) -> None:
    screen.note(key, parts=[say("terminal.score-of", seat=seat, score=score) for seat, score in enumerate(scores)])


def tell_standing(screen: Screen, table: Table) -> None:
    """A match's totals, and its winners once it is over."""
    if table.length > 1:
        _tell_scores(screen, "match-scores", table.totals)
        if outcome := table.outcome:
            screen.tell(outcome.words(of_match=True), GOOD)
