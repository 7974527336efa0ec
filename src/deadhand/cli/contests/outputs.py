"""Showing a tally, and writing the files that were asked for."""

import json
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from rich.cells import cell_len
from rich.text import Text

from deadhand.arena import exports, summary
from deadhand.arena.results_file import reading
from deadhand.arena.tally import Tally
from deadhand.cli.terminal.screen import CAUTION, FAINT, Screen
from deadhand.core.errors import InputError
from deadhand.core.files import write_atomically
from deadhand.core.message import say
from deadhand.core.usertext import excerpt


@dataclass(frozen=True)
class Outputs:
    as_json: bool = False
    csv: Path | None = None
    parquet: Path | None = None
    html: Path | None = None

    def check(self, results: Path | None) -> None:
        """Refuse before any game is played what would fail, or destroy the results, after the last."""
        if self.parquet:
            require("pyarrow", "--parquet", "reports")
        if self.html:
            require("matplotlib", "--html", "reports")
        paths = [path.resolve() for path in (results, self.csv, self.parquet, self.html) if path]
        for path in paths:
            if paths.count(path) > 1:
                raise InputError(say("arena.setup.same-file", path=excerpt(path, 200)))

    def deliver(self, tally: Tally, results: Path) -> None:
        screen = Screen()
        if self.as_json:
            print(json.dumps(tally.to_dict()))
        else:
            _show(screen, tally)
        for path, write in ((self.csv, exports.write_csv), (self.parquet, exports.write_parquet)):
            if path:
                with reading(results) as reader:
                    write(reader, path)
        if self.html:
            from deadhand.arena.report import html_report

            write_atomically(self.html, html_report(tally, screen.speaker))


def require(module: str, flag: str, extra: str) -> None:
    if find_spec(module) is None:
        raise InputError(say("arena.setup.needs-extra", flag=flag, extra=extra))


def show_table(screen: Screen, rows: list[list[str]]) -> None:
    """The first row has the headings."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def line(row: list[str], style: str = "") -> Text:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        return Text("  ".join([row[0] + gaps[0], *map(str.__add__, gaps[1:], row[1:])]), style)

    screen.show([Text(), line(rows[0], FAINT), *map(line, rows[1:]), Text()])


def _show(screen: Screen, tally: Tally) -> None:
    screen.tell(summary.title(tally), "bold")
    show_table(screen, summary.standings(tally, screen.speaker))
    for note in summary.notes(tally):
        screen.tell(note)
    for forfeit in summary.forfeits(tally):
        screen.tell(forfeit, CAUTION)
