"""What the operator's commands share: their flags, their lists, and asking before something is erased."""

import json
import sys
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any

from typer import Option

from deadhand.cli.language import words
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import printable, tidy

Db = Annotated[str | None, Option("--db", envvar="DEADHAND_DB", metavar="URL", help=words("server.help.db"))]
Json = Annotated[bool, Option("--json", help=words("operator.help.json"))]
Yes = Annotated[bool, Option("--yes", "-y", help=words("operator.help.yes"))]
Named = Annotated[str, Option("--name", metavar="TEXT", help=words("operator.help.name"), show_default=False)]

_YES = {"y", "yes", "д", "да", "是", "是的"}


def has_name(names: Sequence[str | None], wanted: str) -> bool:
    return not wanted or any(tidy(wanted).casefold() in tidy(name or "").casefold() for name in names)


def quoted(name: str | None) -> str:
    """A name that cannot steer the terminal, nor pass for two names or for a bot. A dash stands for none."""
    return json.dumps(printable(name), ensure_ascii=False) if name else "-"


def print_json(data: Any) -> None:
    """In ASCII, so that no name steers a terminal, or is spoilt by its encoding."""
    print(json.dumps(data))


def print_rows(headings: str, rows: Sequence[Sequence[str | list[str]]]) -> None:
    """Columns that line up. Users' names go in the last, where they cannot pass for another."""
    from rich.cells import cell_len

    texts = ([printable(cell if isinstance(cell, str) else ", ".join(cell)) for cell in row] for row in rows)
    lines = [headings.split(" · "), *texts]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        padded = (cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
        print("  ".join(padded).rstrip())


def local_time(seconds: float) -> str:
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"


def confirm(question: str) -> None:
    """Raises unless the answer is yes."""
    print(question, end=" ", file=sys.stderr, flush=True)
    if tidy(sys.stdin.readline()).casefold() not in _YES:
        raise InputError(say("operator.error.not-confirmed"))
