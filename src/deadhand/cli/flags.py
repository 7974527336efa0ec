"""The arguments and flags that several of the terminal's commands share."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from deadhand.cli.language import words
from deadhand.core.options import write_value
from deadhand.games import GAMES


def arena_flag(name: str, metavar: str | None = None, **more: Any) -> Any:
    return typer.Option(f"--{name}", metavar=metavar, help=words(f"arena.help.{name}"), **more)


def _listed(code: str, lines: Iterable[str]) -> str:
    """Help that ends in a list. Click leaves a paragraph that starts with a backspace unfolded."""
    return "\n".join([words(code), "", "\b", *lines])


_games = words("help.flag.game", games=list(GAMES))
_presets = (f"{name}: {'|'.join(ruleset.presets)}" for name, ruleset in GAMES.items())
_options = (
    f"{name}: {option}={'|'.join(map(write_value, values))}"
    for name, ruleset in GAMES.items()
    for option, values in ruleset.choices(ruleset.player_counts[0]).items()
    if option != "first"
)

GameName = Annotated[str, typer.Argument(metavar="GAME", help=_games, show_default=False)]
Seats = Annotated[str | None, typer.Option(metavar="LIST", help=words("help.flag.seats"))]
Think = Annotated[float | None, typer.Option(metavar="SECONDS", help=words("help.flag.think"))]
Budget = Annotated[int | None, typer.Option(metavar="N", help=words("help.flag.budget"))]
SaveTo = Annotated[Path | None, typer.Option(metavar="FILE", help=words("help.flag.save"))]
Hints = Annotated[bool, typer.Option("--hints", help=words("help.flag.hints"))]
Preset = Annotated[str, typer.Option(metavar="NAME", help=_listed("help.play.preset", _presets), show_default=False)]
Options = Annotated[
    list[str] | None, typer.Option("--option", "-o", metavar="NAME=VALUE", help=_listed("help.play.option", _options))
]
Deck = Annotated[Path | None, typer.Option(metavar="FILE", help=words("help.play.deck"))]
Json = Annotated[bool, arena_flag("json")]
Csv = Annotated[Path | None, arena_flag("csv", "FILE", dir_okay=False)]
Parquet = Annotated[Path | None, arena_flag("parquet", "FILE", dir_okay=False)]
Html = Annotated[Path | None, arena_flag("html", "FILE", dir_okay=False)]
