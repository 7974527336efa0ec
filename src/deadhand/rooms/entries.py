"""A room's play as a list of entries that only grows. Replaying them gives the table back."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from deadhand.table.replay import load_record, load_table
from deadhand.table.table import Table


class Entry(NamedTuple):
    """`text` is a record for `table` (always the first entry) and `deal`, a move, or the moves that an undo keeps."""

    kind: Literal["table", "deal", "move", "undo", "resign", "timeout"]
    seat: int | None = None
    text: str = ""
    clocks: str = ""
    """Each seat's seconds as a move was made, for an undo to restore."""


def replay(table: Table | None, entries: Iterable[Entry]) -> Table | None:
    """The table after some more entries. The one passed in is left as it was."""
    table = table and table.copy()
    for kind, seat, text, _ in entries:
        if kind == "table" or table is None:
            table = load_table(text)
        elif kind == "deal":
            table.add_game(load_record(text))
        elif kind == "move":
            table.play(text)
        elif kind == "undo":
            table.rewind(int(text))
        else:
            assert seat is not None
            table.resign(seat, kind)
    return table


def clock_readings(known: Iterable[str], entries: Iterable[Entry]) -> tuple[str, ...]:
    """The `clocks` of each move that stands in the current game, after some more entries."""
    readings = list(known)
    for entry in entries:
        if entry.kind == "move":
            readings.append(entry.clocks)
        elif entry.kind in ("deal", "undo"):
            del readings[int(entry.text) if entry.kind == "undo" else 0 :]
    return tuple(readings)
