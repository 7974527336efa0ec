"""Copying an SQLite database while a server writes to it."""

import os
import re
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

_DATED = re.compile(r"deadhand-\d{4}-\d\d-\d\d-\d{6}(-\d+)?\.sqlite3")


def dated_name(folder: Path) -> Path:
    """A name that is free in the folder, from the time in UTC."""
    stem, number = f"deadhand-{datetime.now(UTC):%Y-%m-%d-%H%M%S}", 1
    path = folder / f"{stem}.sqlite3"
    while path.exists():
        path = folder / f"{stem}-{(number := number + 1)}.sqlite3"
    return path


def write_backup(connection: Connection, target: Path) -> None:
    """The database at one moment, in one file that only its owner can read. The file appears whole or not at all."""
    if connection.dialect.name != "sqlite":
        raise InputError(say("operator.error.not-sqlite"))
    shown, live = excerpt(target, 300), Path(connection.engine.url.database or "").resolve()
    if os.path.lexists(target) or str(target.resolve()) in (f"{live}-{part}" for part in ("wal", "shm", "journal")):
        raise InputError(say("operator.error.exists", path=shown))
    try:
        with tempfile.TemporaryDirectory(prefix=".deadhand-", dir=target.parent) as folder:
            (draft := Path(folder, "draft").absolute()).touch(0o600)
            # One read transaction, which holds up no writer. Unlike a copy of the pages, it leaves out erased rows.
            connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
            with closing(sqlite3.connect(draft)) as copy:
                if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                    raise sqlite3.DatabaseError(verdict)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error, DBAPIError) as error:
        cause = getattr(error, "strerror", None) or getattr(error, "orig", error)
        raise InputError(say("operator.error.failed", path=shown, cause=excerpt(cause, 200))) from None


def prune(newest: Path, keep: int) -> int:
    """Delete the oldest of the dated backups beside this one, until `keep` are left. Gives how many went."""
    others = [path for path in newest.parent.iterdir() if _DATED.fullmatch(path.name) and path != newest]
    old = sorted(others, key=lambda path: path.stem, reverse=True)[keep - 1 :]
    for path in old:
        path.unlink()
    return len(old)
