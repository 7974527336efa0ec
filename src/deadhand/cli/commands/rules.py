"""`deadhand rules`."""

from typing import Annotated

import typer

from deadhand.cli.flags import Deck, GameName, Options, Preset
from deadhand.cli.language import words


def rules(
    game: GameName,
    topic: Annotated[str | None, typer.Argument(metavar="[TOPIC]", help=words("help.rules.topic"))] = None,
    players: Annotated[int | None, typer.Option(metavar="N", help=words("help.referee.players"))] = None,
    preset: Preset = "standard",
    option: Options = None,
    deck: Deck = None,
) -> None:
    from deadhand.cli.terminal.book import show_book
    from deadhand.cli.terminal.screen import Screen
    from deadhand.cli.terminal.setup import chosen_options, named_game

    ruleset = named_game(game)
    options = chosen_options(ruleset, preset, option or (), deck)
    show_book(Screen(), ruleset.name, topic, players, options)
