"""`deadhand referee`: help for a game with real cards. Claims in Lawn have `deadhand judge`."""

from typing import Annotated

import typer

from deadhand.cli.failures import reported
from deadhand.cli.flags import GameName
from deadhand.cli.language import words

referee = typer.Typer(help=words("help.referee"), no_args_is_help=True)


@referee.command(help=words("help.referee.fit"))
@reported()
def fit(
    card: Annotated[str, typer.Argument(metavar="CARD", help=words("help.referee.card"))],
    rows: Annotated[list[str] | None, typer.Argument(metavar="[ROW]...", help=words("help.referee.rows"))] = None,
    colours: Annotated[str, typer.Option(metavar="RULE", help=words("help.referee.colours"))] = "once-per-row",
) -> None:
    from deadhand.cli.coaching.printouts import show_fit
    from deadhand.cli.terminal.screen import Screen

    show_fit(Screen(), rows or (), card, colours)


@referee.command(help=words("help.referee.scores"))
@reported()
def scores(
    stocks: Annotated[list[str], typer.Argument(metavar="STOCK...", help=words("help.referee.stocks"))],
    final_hordes: Annotated[bool, typer.Option("--final-hordes", help=words("help.referee.final-hordes"))] = False,
) -> None:
    from deadhand.cli.coaching.printouts import show_scores
    from deadhand.cli.terminal.screen import Screen

    show_scores(Screen(), stocks, final_hordes)


@referee.command(help=words("help.referee.aid"))
@reported()
def aid(game: GameName) -> None:
    from deadhand.cli.coaching.printouts import show_aid
    from deadhand.cli.terminal.screen import Screen
    from deadhand.cli.terminal.setup import named_game

    show_aid(Screen(), named_game(game).name)


@referee.command(help=words("help.referee.sheet"))
@reported()
def sheet(
    game: GameName, players: Annotated[int, typer.Option(metavar="N", help=words("help.referee.players"))] = 2
) -> None:
    from deadhand.cli.coaching.printouts import show_sheet
    from deadhand.cli.terminal.screen import Screen
    from deadhand.cli.terminal.setup import named_game
    from deadhand.games import settle_options

    name = named_game(game).name
    settle_options(name, players, {})
    show_sheet(Screen(), name, players)
