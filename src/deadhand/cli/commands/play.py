"""`deadhand play`."""

from typing import Annotated

import typer

from deadhand.cli.flags import Budget, Deck, GameName, Hints, Options, Preset, SaveTo, Seats, Think
from deadhand.cli.language import words


def play(
    game: GameName,
    seats: Seats = None,
    players: Annotated[int | None, typer.Option(metavar="N", help=words("help.play.players"))] = None,
    names: Annotated[str | None, typer.Option(metavar="LIST", help=words("help.play.names"))] = None,
    preset: Preset = "standard",
    option: Options = None,
    deck: Deck = None,
    match: Annotated[bool, typer.Option("--match", help=words("help.play.match"))] = False,
    games: Annotated[int | None, typer.Option(metavar="N", help=words("help.play.games"))] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help=words("help.play.seed"))] = None,
    think: Think = None,
    budget: Budget = None,
    save: SaveTo = None,
    hints: Hints = False,
) -> None:
    from deadhand.cli.terminal.playing import new_save, play_at
    from deadhand.cli.terminal.seats import read_seats
    from deadhand.cli.terminal.setup import chosen_kinds, chosen_length, chosen_options, named_game
    from deadhand.table.table import Table

    ruleset = named_game(game)
    kinds = chosen_kinds(ruleset, seats, players)
    options = chosen_options(ruleset, preset, option or (), deck)
    table = Table.start(ruleset.name, read_seats(kinds, names), options, seed, chosen_length(ruleset, match, games))
    play_at(table, kinds, new_save(table, save), think, budget, hints)
