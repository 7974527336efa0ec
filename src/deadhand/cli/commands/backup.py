"""`deadhand backup`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from deadhand.cli.language import words
from deadhand.cli.operating import Db
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt


def backup(
    to: Annotated[str, Argument(metavar="FILE|FOLDER", help=words("operator.help.to"), show_default=False)],
    db: Db = None,
    keep: Annotated[int | None, Option(metavar="N", min=1, help=words("operator.help.keep"))] = None,
) -> None:
    """Copy a server's SQLite database, even while it runs."""
    from deadhand.server.storage.backups import dated_name, prune, write_backup
    from deadhand.server.storage.existing import opened

    place = Path(to).expanduser()
    if not place.is_dir() and (keep or to.endswith(("/", "\\"))):
        raise InputError(say("operator.error.no-folder", path=excerpt(to, 300)))
    target = dated_name(place) if place.is_dir() else place
    with opened(db) as connection:
        write_backup(connection, target)
    print(words("operator.backup.done", path=excerpt(target, 300)))
    if keep and (deleted := prune(target, keep)):
        print(words("operator.backup.pruned", n=deleted))
