"""The arguments and flags that several of the terminal's commands share."""

from pathlib import Path
from typing import Annotated

import typer

from deadhand.cli.language import words

GameName = Annotated[str, typer.Argument(metavar="GAME", help=words("help.flag.game"), show_default=False)]
Seats = Annotated[str | None, typer.Option(metavar="LIST", help=words("help.flag.seats"))]
Think = Annotated[float | None, typer.Option(metavar="SECONDS", help=words("help.flag.think"))]
Budget = Annotated[int | None, typer.Option(metavar="N", help=words("help.flag.budget"))]
SaveTo = Annotated[Path | None, typer.Option(metavar="FILE", help=words("help.flag.save"))]
Hints = Annotated[bool, typer.Option("--hints", help=words("help.flag.hints"))]
