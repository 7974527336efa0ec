"""Keeping a game safe: where its record goes, and what happens when it cannot go there."""

import os
import secrets
import shlex
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from deadhand.core.errors import InputError
from deadhand.core.files import read_text, reading, write_atomically
from deadhand.core.message import say
from deadhand.core.options import write_value
from deadhand.core.record_reader import MAX_RECORD
from deadhand.core.usertext import excerpt
from deadhand.games import ruleset_of
from deadhand.table.replay import load_table
from deadhand.table.table import Table


def folder() -> Path:
    return user_data_path("deadhand", appauthor=False) / "games"


def fresh_name(game: str) -> str:
    return f"{game}-{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(2)}.txt"


def check_unused(path: Path) -> None:
    """Saving never replaces a file that holds something else."""
    if os.path.exists(path) and not (path.is_file() and path.stat().st_size == 0):  # noqa: PTH110  # It never raises.
        raise InputError(say("terminal.file-exists", path=excerpt(path, 200)))


def read_record_file(path: Path) -> str:
    """The text of a record. `-` is standard input."""
    if str(path) != "-":
        return read_text(path, MAX_RECORD)
    data = sys.stdin.buffer.read(MAX_RECORD + 1) if sys.stdin else b""
    if len(data) > MAX_RECORD:
        raise InputError(say("record.too-large", limit=MAX_RECORD))
    return reading().decode(data, "stdin").text


def latest_unfinished() -> Path:
    """The game in the folder of saves that was played last and is not over."""
    for path in sorted(folder().glob("*.txt"), key=lambda path: path.stat().st_mtime_ns, reverse=True):
        with suppress(InputError):
            if not load_table(read_record_file(path)).is_over:
                return path
    raise InputError(say("terminal.nothing-to-resume", folder=excerpt(folder(), 200)))


def holds_only(text: str, table: Table) -> bool:
    """Whether `text` is the table's record and no more, as this release writes it or as an older one did."""
    record = older = table.record()
    for name, value in ruleset_of(table.game.name).former.items():
        older = older.replace(f"\noption {name}: {write_value(value)}\n", "\n")
    return text.split() in (record.split(), older.split())


def for_shell(path: Path) -> str:
    """A path as it must be typed after a command."""
    text = str(path) if not str(path).startswith("-") else f".{os.sep}{path}"
    quoted = subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text)
    return "".join(char if char.isprintable() else "?" for char in quoted)


class Save:
    """A table's record and its file.

    The table is copied after each whole change, so a signal in the middle of a move saves the position before it.
    """

    def __init__(self, table: Table, path: Path | None, *, is_written: bool = False) -> None:
        self._table = table
        self.path = path or folder() / fresh_name(table.game.name)
        self._whole = table.copy()
        self._is_written = is_written

    @property
    def text(self) -> str:
        return self._whole.record()

    def update(self) -> None:
        self._is_written = False
        self._whole = self._table.copy()

    def write(self) -> None:
        if not self._is_written:
            write_atomically(self.path, self.text)
            self._is_written = True

    def move_to(self, path: Path) -> None:
        """Save to another file, now and from now on."""
        if os.path.realpath(path) != os.path.realpath(self.path):
            check_unused(path)
        write_atomically(path, self.text)
        self.path, self._is_written = path, True

    def write_somewhere(self) -> bool:
        """Write the file, or failing that a new one in the folder of saves or the current folder."""
        with suppress(InputError):
            self.write()
            return True
        for place in (folder(), Path()):
            with suppress(InputError, OSError):
                self.move_to(place / fresh_name(self._table.game.name))
                return True
        return False
