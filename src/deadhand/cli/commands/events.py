"""`deadhand events`: the operator's view of a club's events."""

from typing import Annotated

from typer import Argument, Typer

from deadhand.cli.failures import reported
from deadhand.cli.language import words
from deadhand.cli.operating import Db, Json, Named, Yes, confirm, has_name, local_time, print_json, print_rows, quoted

events = Typer(help=words("help.events"), no_args_is_help=True)


@events.command("list", help=words("operator.help.events-list"))
@reported()
def show(db: Db = None, as_json: Json = False, name: Named = "") -> None:
    from deadhand.server.storage.existing import opened
    from deadhand.server.storage.operating import list_events

    with opened(db) as connection:
        found = [each for each in list_events(connection) if has_name([each["name"], *each["entrants"]], name)]
    if as_json:
        return print_json({"events": found})
    rows = [
        [it["id"], it["code"], it["game"], local_time(it["updated"]), str(len(it["entrants"])), quoted(it["name"])]
        for it in found
    ]
    return print_rows(words("operator.commands.event-columns"), rows)


@events.command(help=words("operator.help.events-remove"))
@reported()
def remove(
    event: Annotated[str, Argument(metavar="ID", help=words("operator.help.event"), show_default=False)],
    db: Db = None,
    yes: Yes = False,
) -> None:
    from deadhand.club.events import keeping
    from deadhand.server.storage.existing import opened
    from deadhand.server.storage.operating import amend, find_event

    with opened(db) as connection:
        event_id, name = find_event(connection, event)
    if not yes:
        confirm(words("operator.commands.ask-event", id=event_id, name=quoted(name)))
    amend(db, lambda ledger: keeping.remove(ledger, event_id))
    print(words("operator.commands.event-removed", id=event_id))
