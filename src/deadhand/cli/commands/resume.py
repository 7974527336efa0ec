"""`deadhand resume`."""

from pathlib import Path
from typing import Annotated

import typer

from deadhand.cli.flags import Budget, Hints, SaveTo, Seats, Think
from deadhand.cli.language import words


def resume(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help=words("help.resume.file"))] = None,
    seats: Seats = None,
    think: Think = None,
    budget: Budget = None,
    save: SaveTo = None,
    hints: Hints = False,
) -> None:
    from deadhand.cli.terminal.playing import resume_game

    resume_game(file, seats, save, think, budget, hints)
