"""`deadhand rooms`: the operator's view of a server's rooms."""

from typing import Annotated

from typer import Argument, Typer

from deadhand.cli.failures import reported
from deadhand.cli.language import words
from deadhand.cli.operating import Db, Json, Named, Yes, confirm, has_name, local_time, print_json, print_rows, quoted
from deadhand.core.errors import InputError
from deadhand.core.message import say

rooms = Typer(help=words("help.rooms"), no_args_is_help=True)


@rooms.command("list", help=words("operator.help.rooms-list"))
@reported()
def show(db: Db = None, as_json: Json = False, name: Named = "") -> None:
    from deadhand.server.storage.existing import opened
    from deadhand.server.storage.operating import list_rooms

    with opened(db) as connection:
        found = [room for room in list_rooms(connection) if has_name([it["name"] for it in room["seats"]], name)]
    if as_json:
        return print_json({"rooms": found})
    rows = []
    for room in found:
        notes = [words(f"operator.room.{it}") for it in (room["status"], *filter(room.get, ("rated", "listed")))]
        seats = [quoted(it["name"]) if it["name"] or it["kind"] == "human" else it["kind"] for it in room["seats"]]
        rows.append([room["id"], room["code"], room["game"], local_time(room["updated"]), notes, seats])
    return print_rows(words("operator.commands.room-columns"), rows)


@rooms.command(help=words("operator.help.rooms-remove"))
@reported()
def remove(
    room: Annotated[str, Argument(metavar="ID", help=words("operator.help.room"), show_default=False)],
    db: Db = None,
    yes: Yes = False,
) -> None:
    from deadhand.server.storage.existing import opened
    from deadhand.server.storage.operating import amend, find_room, finish_rating, remove_room

    with opened(db) as connection:
        room_id, names = find_room(connection, room)
    if not yes:
        confirm(words("operator.commands.ask-room", id=room_id, names=[*map(quoted, names)]))
    if not amend(db, lambda ledger: remove_room(ledger, room_id)):
        raise InputError(say("operator.error.no-room", text=room_id))
    print(words("operator.commands.room-removed", id=room_id), flush=True)
    finish_rating(db)
