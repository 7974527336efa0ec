"""The flags of the commands that play and report contests."""

from pathlib import Path
from typing import Annotated, Any

import typer

from deadhand.cli.language import words


def _flag(name: str, metavar: str | None = None, **more: Any) -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=words(f"arena.help.{name}"), **more)


Bots = Annotated[str, _flag("seats", "LIST")]
Players = Annotated[int | None, _flag("players", "N")]
Games = Annotated[int, _flag("games", "N")]
Seed = Annotated[int | None, _flag("seed", "N")]
Preset = Annotated[str, typer.Option(metavar="NAME", help=words("help.play.preset"))]
Options = Annotated[
    list[str] | None, typer.Option("--option", "-o", metavar="NAME=VALUE", help=words("help.play.option"))
]
Deck = Annotated[Path | None, typer.Option(metavar="FILE", help=words("help.play.deck"))]
WorkerCount = Annotated[int | None, _flag("workers", "N", min=1, max=1024)]
Scheduler = Annotated[str | None, _flag("scheduler", "ADDRESS")]
Timeout = Annotated[float | None, _flag("timeout", "SECONDS")]
Results = Annotated[Path | None, _flag("results", "FILE", dir_okay=False)]
Records = Annotated[Path | None, _flag("records", "FOLDER", file_okay=False)]
Json = Annotated[bool, _flag("json")]
Csv = Annotated[Path | None, _flag("csv", "FILE", dir_okay=False)]
Parquet = Annotated[Path | None, _flag("parquet", "FILE", dir_okay=False)]
Html = Annotated[Path | None, _flag("html", "FILE", dir_okay=False)]
