"""`deadhand players`: the operator's view of a club's members."""

from typing import Annotated

from typer import Argument, Typer

from deadhand.cli.failures import reported
from deadhand.cli.language import words
from deadhand.cli.operating import Db, Json, Named, Yes, confirm, has_name, local_time, print_json, print_rows, quoted

players = Typer(help=words("help.players"), no_args_is_help=True)

Player = Annotated[str, Argument(metavar="ID", help=words("operator.help.player"), show_default=False)]


@players.command("list", help=words("operator.help.players-list"))
@reported()
def show(db: Db = None, as_json: Json = False, name: Named = "") -> None:
    from deadhand.server.storage.existing import opened
    from deadhand.server.storage.operating import list_players

    with opened(db) as connection:
        found = [each for each in list_players(connection) if has_name([each["name"]], name)]
    if as_json:
        return print_json({"players": found})
    rows = []
    for each in found:
        ratings = [f"{game} {it['rating']} ({it['games']})" for game, it in each["ratings"].items()]
        rows.append([each["id"], "+" if each["listed"] else "-", ratings, quoted(each["name"])])
    return print_rows(words("operator.commands.player-columns"), rows)


@players.command(help=words("operator.help.players-games"))
@reported()
def games(player: Player, db: Db = None, as_json: Json = False) -> None:
    from deadhand.server.storage.existing import opened
    from deadhand.server.storage.operating import find_player, rated_games

    with opened(db) as connection:
        found = rated_games(connection, find_player(connection, player)[0])
    if as_json:
        return print_json({"games": found})
    rows = []
    for game in found:
        places = [f"{it['place']}. {quoted(it['name'])}" for it in sorted(game["seats"], key=lambda it: it["place"])]
        rows.append([game["id"], game["game"], local_time(game["ended"]), places])
    return print_rows(words("operator.commands.game-columns"), rows)


@players.command(help=words("operator.help.players-rename"))
@reported()
def rename(player: Player, name: Annotated[str, Argument(metavar="NAME", show_default=False)], db: Db = None) -> None:
    from deadhand.server.storage.operating import amend, rename_player

    member, old = _find(db, player)
    new = amend(db, lambda ledger: rename_player(ledger, member, name))
    print(words("operator.commands.renamed", old=quoted(old), new=quoted(new)))


@players.command(help=words("operator.help.players-remove"))
@reported()
def remove(player: Player, db: Db = None, yes: Yes = False) -> None:
    from deadhand.server.storage.operating import amend, remove_player

    member, name = _find(db, player)
    if not yes:
        confirm(words("operator.commands.ask-player", name=quoted(name)))
    amend(db, lambda ledger: remove_player(ledger, member))
    print(words("operator.commands.player-removed", name=quoted(name)))


def _find(db: str | None, typed: str) -> tuple[str, str]:
    from deadhand.server.storage.existing import opened
    from deadhand.server.storage.operating import find_player

    with opened(db) as connection:
        return find_player(connection, typed)
