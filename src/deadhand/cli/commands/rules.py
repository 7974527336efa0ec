"""`deadhand rules`."""

from typing import Annotated

import typer

from deadhand.cli.flags import GameName
from deadhand.cli.language import words


def rules(
    game: GameName,
    topic: Annotated[str | None, typer.Argument(metavar="[TOPIC]", help=words("help.rules.topic"))] = None,
) -> None:
    from deadhand.cli.terminal.book import show_book
    from deadhand.cli.terminal.screen import Screen
    from deadhand.cli.terminal.setup import named_game

    show_book(Screen(), named_game(game).name, topic)
