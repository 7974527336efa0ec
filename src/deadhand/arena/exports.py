"""A results file as a table, with a row for each seat of each game. Both formats are written as a stream."""

import csv
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from deadhand.arena.results_file import Reader, replacing, version_of
from deadhand.core.spreadsheet import as_text
from deadhand.core.usertext import printable

COLUMNS = {
    "game": "int64",
    "deal": "int64",
    "seat": "int8",
    "entrant": "int8",
    "bot": "string",
    "win": "float64",
    "score": "int32",
    "moves": "int32",
    "seconds": "float64",
    "forfeit": "string",
    "detail": "string",
}
_ROW_GROUP = 10_000


def write_csv(reader: Reader, path: Path) -> None:
    """The byte-order mark tells Excel that this is UTF-8."""
    with replacing(path) as draft, draft.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(COLUMNS)
        writer.writerows([as_text(it) if isinstance(it, str) else it for it in row] for row in _rows(reader))


def write_parquet(reader: Reader, path: Path) -> None:
    import pyarrow
    import pyarrow.parquet

    about = json.dumps({"version": version_of(reader.contest), "contest": reader.contest.to_dict()})
    schema, rows = pyarrow.schema(COLUMNS.items(), metadata={"deadhand": about}), _rows(reader)
    with replacing(path) as draft, draft.open("wb") as file, pyarrow.parquet.ParquetWriter(file, schema) as writer:
        while group := list(islice(rows, _ROW_GROUP)):
            writer.write_table(pyarrow.table(list(zip(*group, strict=True)), schema=schema))


def _rows(reader: Reader) -> Iterator[tuple[object, ...]]:
    contest = reader.contest
    for result in reader:
        for seat, outcome in enumerate(result.seats):
            forfeit = outcome.forfeit
            yield (
                *(result.number, contest.deal(result.number), seat, outcome.entrant, contest.labels[outcome.entrant]),
                *(outcome.win, outcome.score, outcome.moves, outcome.seconds),
                *((forfeit.cause, printable(forfeit.detail)) if forfeit else (None, None)),
            )
