"""A whole deck file: telling its lists, tables and JSON apart."""

import csv
import re
from collections.abc import Sequence

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt, is_fence, numbered_lines, tidy
from deadhand.games.troublez.deck.lines import MAX_DECK_LINE, read_line
from deadhand.games.troublez.deck.mix import Mix
from deadhand.games.troublez.deck.nested import read_nested
from deadhand.games.troublez.deck.tables import Grid, Listing, role_of

_JSON = re.compile(r"[{｛]|\[\s*(?:[{\[\"“]|$)")
_PLAIN_DELIMITERS = str.maketrans("，；｜", ",;|")
_MOST_LINES = 500
"""Lines that hold more than a rule or a bracket. A mix needs 19."""
_WIDEST = _TALLEST = 40
"""Cells in a header, and lines in a row."""


def read_deck(text: str) -> dict[str, int]:
    """The mix in some text, as the option `deck` takes it. Cards that it does not name are left out of the deck.

    >>> read_deck("My box\\nred 1: 4\\n7 axes")
    {'R1': 4, 'AXE': 7}
    """
    lines = ["" if is_fence(line) else line.strip(" \ufeff") for _, line in numbered_lines(text)]
    if sum(map(_has_text, lines)) > _MOST_LINES:
        raise InputError(say("deck.too-many-lines", limit=_MOST_LINES))
    mix = Mix()
    start = next((place for place, line in enumerate(lines) if _JSON.match(line.lstrip())), len(lines))
    _Rows(mix, lines[:start]).read()
    if data := lines[start:]:
        read_nested(mix, "\n" * start + "\n".join(data))
    return mix.finish()


def _has_text(line: str) -> bool:
    return not line.isascii() or any(map(str.isalnum, line))


class _Rows:
    """Lines are typed entries until a header makes them the rows of a table, and again where they do not fit it."""

    def __init__(self, mix: Mix, lines: Sequence[str]) -> None:
        self._mix, self._lines = mix, lines
        self._table: Listing | Grid | None = None
        self._delimiter, self._width = "", 0
        self._awaited: list[tuple[int, str]] = []  # Cards that a header has named, with its line.

    def read(self) -> None:
        place = 0
        while place < len(self._lines):
            if _has_text(self._lines[place]):
                with self._mix.at(place + 1):
                    place += self._read_row(place) - 1
            place += 1
        for line, card in self._awaited:
            if card not in self._mix.counts:
                with self._mix.at(line):
                    raise InputError(say("deck.form", text=excerpt(self._lines[line - 1])))

    def _read_row(self, place: int) -> int:
        """Returns how many lines it took: a quoted field may run over several."""
        line = self._lines[place]
        if len(line) > MAX_DECK_LINE:
            raise InputError(say("input.line-too-long", limit=MAX_DECK_LINE))
        is_comment = re.match(r"//|#(?! ?[,;\t|]|\d)", tidy(line))
        if not is_comment and (taken := self._read_header(place)):
            return taken
        if self._table and not is_comment:
            cells, taken = self._cells(place, self._delimiter)
            if len(cells) > 1 and (self._delimiter != " " or self._fits(cells)):
                self._table.read(self._mix, cells)
                return taken
        read_line(self._mix, line)
        return 1

    def _fits(self, cells: Sequence[str]) -> bool:
        """Whether words make a row of a table that is laid out with spaces."""
        return isinstance(self._table, Grid) or (len(cells) == self._width and all(map(str.isalnum, cells)))

    def _read_header(self, place: int) -> int:
        for delimiter in "\t;,| ":
            titles, taken = self._cells(place, delimiter)
            if not 2 <= len(titles) <= _WIDEST or (delimiter == " " and re.search("[,;|]", self._lines[place])):
                continue
            table = Grid.headed(titles) or Listing.headed(titles)
            if isinstance(table, Listing) and delimiter == " " and (len(titles) < 3 or "other" in map(role_of, titles)):
                continue
            if isinstance(table, Grid):
                if not self._is_header(table, titles, delimiter):
                    continue
                self._mix.columns = table.numbers or None
                self._awaited += [(place + 1, card) for card in table.cards]
            if table:
                self._table, self._delimiter, self._width, self._mix.colours = table, delimiter, len(titles), ""
                return taken
        return 0

    def _is_header(self, grid: Grid, titles: Sequence[str], delimiter: str) -> bool:
        """`Total,1,2,3,4,5` is a row, and `R1 G2 more please` is prose."""
        if delimiter == " " and "other" in grid.columns[1:]:
            return False
        is_row = isinstance(self._table, Grid) and grid.columns[0] in ("total", "other") and bool(self._mix.counts)
        return not is_row and (bool(grid.numbers) or not any(title[:1].isdigit() for title in titles))

    def _cells(self, place: int, delimiter: str) -> tuple[list[str], int]:
        """The row that starts at a line, and its number of lines. No cells, if it is not sound CSV."""
        if delimiter == " ":
            return self._lines[place].split(), 1
        lines = (line.translate(_PLAIN_DELIMITERS) + "\n" for line in self._lines[place : place + _TALLEST])
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        try:
            return [cell.strip() for cell in next(reader)], reader.line_num
        except csv.Error:
            return [], 1
