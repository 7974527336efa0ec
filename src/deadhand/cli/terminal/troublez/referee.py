"""`deadhand referee fit` and `scores`. `--help` imports this, so the commands import what is heavy."""

from typing import Annotated, Any

import typer

from deadhand.cli.language import words
from deadhand.games.troublez import TROUBLEZ


def _rule(option: str) -> Any:
    """The flag for an option, with the ruleset's values and default."""
    values = TROUBLEZ.choices(2)[option]
    return typer.Option(values[0], metavar="|".join(map(str, values)), help=words(f"referee.help.{option}"))


def fit(
    card: Annotated[str, typer.Argument(metavar="CARD", help=words("help.referee.card"))],
    rows: Annotated[list[str] | None, typer.Argument(metavar="[ROW]...", help=words("referee.help.rows"))] = None,
    colours: str = _rule("colours"),
    joins: str = _rule("joins"),
) -> None:
    from rich.text import Text

    from deadhand.cli.terminal.screen import BAD, FAINT, GOOD, Screen
    from deadhand.coach.troublez import referee

    screen, ruling = Screen(), referee.fit(card, rows or (), colours, joins)
    screen.tell(ruling["verdict"], GOOD if any(row["fits"] for row in ruling["rows"]) else BAD)
    for row in ruling["rows"]:
        screen.tell(row["reason"], lead=Text("✓ ", GOOD) if row["fits"] else Text("✗ ", BAD))
    for note in ruling["notes"]:
        screen.tell(note, FAINT)


def scores(
    stocks: Annotated[list[str], typer.Argument(metavar="STOCK...", help=words("help.referee.stocks"))],
    final_hordes: Annotated[bool, typer.Option("--final-hordes", help=words("help.referee.final-hordes"))] = False,
) -> None:
    from rich.text import Text

    from deadhand.cli.terminal.screen import FAINT, GOOD, Screen
    from deadhand.coach.troublez import referee

    screen, ruling = Screen(), referee.scores(stocks, final_hordes)
    for seat, tally in enumerate(ruling["players"]):
        screen.show([Text.assemble(screen.player(seat), "  ", words("referee.score.points", n=tally["points"]))])
        screen.tell(tally["reason"], FAINT, Text("  "))
    screen.tell(ruling["verdict"], GOOD)


COMMANDS = (fit, scores)
