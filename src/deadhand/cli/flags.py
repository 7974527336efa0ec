"""The arguments and flags that several of the terminal's commands share."""

from pathlib import Path
from typing import Annotated, Any

import typer

from deadhand.cli.language import words


def arena_flag(name: str, metavar: str | None = None, **more: Any) -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=words(f"arena.help.{name}"), **more)


GameName = Annotated[str, typer.Argument(metavar="GAME", help=words("help.flag.game"), show_default=False)]
Seats = Annotated[str | None, typer.Option(metavar="LIST", help=words("help.flag.seats"))]
Think = Annotated[float | None, typer.Option(metavar="SECONDS", help=words("help.flag.think"))]
Budget = Annotated[int | None, typer.Option(metavar="N", help=words("help.flag.budget"))]
SaveTo = Annotated[Path | None, typer.Option(metavar="FILE", help=words("help.flag.save"))]
Hints = Annotated[bool, typer.Option("--hints", help=words("help.flag.hints"))]
Preset = Annotated[str, typer.Option(metavar="NAME", help=words("help.play.preset"))]
Options = Annotated[
    list[str] | None, typer.Option("--option", "-o", metavar="NAME=VALUE", help=words("help.play.option"))
]
Deck = Annotated[Path | None, typer.Option(metavar="FILE", help=words("help.play.deck"))]
Json = Annotated[bool, arena_flag("json")]
Csv = Annotated[Path | None, arena_flag("csv", "FILE", dir_okay=False)]
Parquet = Annotated[Path | None, arena_flag("parquet", "FILE", dir_okay=False)]
Html = Annotated[Path | None, arena_flag("html", "FILE", dir_okay=False)]
