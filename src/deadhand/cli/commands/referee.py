"""`deadhand referee`: help with real cards. A game adds commands in `cli/terminal/<game>/referee.py`."""

from typing import Annotated

import typer

from deadhand.cli.failures import reported
from deadhand.cli.flags import GameName
from deadhand.cli.language import words
from deadhand.cli.terminal.parts import part_of
from deadhand.games import GAMES


def aid(game: GameName) -> None:
    from deadhand.cli.coaching.printouts import show_aid

    show_aid(game)


def sheet(
    game: GameName, players: Annotated[int, typer.Option(metavar="N", help=words("help.referee.players"))] = 2
) -> None:
    from deadhand.cli.coaching.printouts import show_sheet

    show_sheet(game, players)


referee = typer.Typer(help=words("help.referee"), no_args_is_help=True)
_OF_GAMES = [command for game in GAMES if (part := part_of(game, "referee")) for command in part.COMMANDS]
for _command in (*_OF_GAMES, aid, sheet):
    referee.command(help=words(f"help.referee.{_command.__name__}"))(reported()(_command))
