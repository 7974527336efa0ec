"""The referee's other answers: where a card of Troublez fits, its scores, and the papers of both games."""

from collections.abc import Sequence

from rich.text import Text

from deadhand.cli.terminal.cards import chips
from deadhand.cli.terminal.folding import fit
from deadhand.cli.terminal.screen import BAD, FAINT, GOOD, Screen
from deadhand.coach.aids import rules_aid
from deadhand.coach.troublez.referee import judge_fit, judge_scores, read_stock
from deadhand.core.message import say
from deadhand.core.view import outcome

_SHEET_GAMES = 10
_FIRST_COLUMN = 8


def show_fit(screen: Screen, rows: Sequence[str], card: str, colours: str) -> None:
    verdict, fits = judge_fit(rows, card, colours)
    screen.tell(verdict, GOOD if any(row.fits for row in fits) else BAD)
    for row in fits:
        screen.tell(row.reason, lead=Text("✓ ", GOOD) if row.fits else Text("✗ ", BAD))


def show_scores(screen: Screen, stocks: Sequence[str], final_hordes: bool) -> None:
    winners, tallies = judge_scores([read_stock(text) for text in stocks], final_hordes)
    for seat, tally in enumerate(tallies):
        screen.show([Text.assemble(screen.player(seat), "  ", screen.speaker("referee.score.points", n=tally.points))])
        screen.tell(tally.reason, FAINT, Text("  "))
    screen.tell(outcome(tuple(winners)), GOOD)


def show_aid(screen: Screen, game: str) -> None:
    screen.tell(say("aid.title", game=game), "bold")
    for section in rules_aid(game):
        screen.heading(screen.speaker.word(section.title))
        for line in section.lines:
            examples = chips(screen, game, [card for card in line.cards if card[-1].isdigit()])
            screen.tell(line.text, lead=Text(" ").join([*examples, Text()]))


def show_sheet(screen: Screen, game: str, players: int) -> None:
    """An empty grid to print."""
    width = min((screen.width - _FIRST_COLUMN - 2) // players - 1, 20)
    rule = Text("+".join(["", "-" * _FIRST_COLUMN, *["-" * width] * players, ""]))
    screen.tell(say("referee.sheet.title", game=game), "bold")
    screen.tell(say(f"referee.sheet.{game}"))
    titles = [screen.speaker("referee.sheet.game"), *range(1, _SHEET_GAMES + 1), screen.speaker("referee.sheet.total")]
    for title in titles:
        screen.show([rule, Text.assemble("|", fit(Text(f" {title}"), _FIRST_COLUMN), "|", f"{' ' * width}|" * players)])
    screen.show([rule])
