"""`deadhand referee fit` and `scores`. `--help` imports this, so the commands import what is heavy."""

from typing import Annotated

import typer

from deadhand.cli.language import words


def fit(
    card: Annotated[str, typer.Argument(metavar="CARD", help=words("help.referee.card"))],
    rows: Annotated[list[str] | None, typer.Argument(metavar="[ROW]...", help=words("help.referee.rows"))] = None,
    colours: Annotated[str, typer.Option(metavar="RULE", help=words("help.referee.colours"))] = "once-per-row",
) -> None:
    from rich.text import Text

    from deadhand.cli.terminal.screen import BAD, GOOD, Screen
    from deadhand.coach.troublez import referee

    screen, ruling = Screen(), referee.fit(card, rows or (), colours)
    screen.tell(ruling["verdict"], GOOD if any(row["fits"] for row in ruling["rows"]) else BAD)
    for row in ruling["rows"]:
        screen.tell(row["reason"], lead=Text("✓ ", GOOD) if row["fits"] else Text("✗ ", BAD))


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
