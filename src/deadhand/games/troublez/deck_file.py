"""Reading an owner's deck mix from a file: a typed list, a spreadsheet's CSV, or JSON.

A line that gives a count is never skipped, since a card silently left out would change the game.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from deadhand.core.errors import InputError
from deadhand.core.files import read_text
from deadhand.core.message import say
from deadhand.core.userjson import read_json
from deadhand.core.usertext import excerpt, numbered_lines, tidy
from deadhand.games.troublez.cards import CARDS, NUMBERS, ZOMBIES
from deadhand.games.troublez.notation import LEXICON
from deadhand.games.troublez.options import settle_deck

MAX_DECK_FILE = 100_000
"""Bytes. A whole mix takes about 200."""
MAX_DECK_LINE = 1000
"""Characters in a line of a list or table. It bounds the work of the patterns below."""

_JSON = re.compile(r"\s*(?:[{｛]|\[\s*[{\[\"])")
_FENCE_OR_COMMENT = re.compile(r"^[ \t]*(?:```|//|#).*", re.MULTILINE)
_COUNT_TITLE = re.compile(r"\W*(?:count|copies|qty|quantity|amount|количество|кол-во|штук|张数|数量)\W*", re.IGNORECASE)
_COMMENT = re.compile(r"(?:#|//).*")
_BULLET = re.compile(r"^(?:[-*•>] |[0-9]{1,2}[.)] (?=\D++(?:[0-9]++\W++)?[0-9]))")
_WHOLE_DECIMAL = re.compile(r"(?<=[0-9])[.,]0+\b")
_FRACTION_OR_SIGN = re.compile(r"[0-9]\.[0-9]|[\s,;:=]-[0-9]+\W*$")
_PADDING = re.compile(r"[=|*×'\"]|\b[xх](?=[ 0-9])|(?<=[0-9])[xх]\b|\b(?:cards?|copies|pcs|шт|штук[аи]?)\b|[张个]")
_RANGE = re.compile(r"\b([rgb]) ?([1-5]) ?(?:-|\.{2,3}) ?\1? ?([1-5])(?= ?\W+[0-9x])")
_TOTAL = re.compile(r"\W*(?:total|sum|всего|итого|合计|总计|总数|共)\D*([0-9]{1,9})\D*")
_DATE = re.compile(r"[0-9]{4}[-./][0-9]{1,2}[-./][0-9]{1,2}|[0-9]{1,2}[-./][0-9]{1,2}[-./][0-9]{4}")
_COUNT_AT_AN_END = re.compile(r"^\W*[0-9]{1,3}x?\b|\bx?[0-9]{1,3}\W*$")
_SEPARATORS = re.compile(r"[\s,;|\"']+")


def load_deck(path: Path) -> dict[str, int]:
    """The mix in a file, as the option `deck` takes it."""
    text = read_text(path, MAX_DECK_FILE)
    try:
        return read_deck(text)
    except InputError as error:
        raise InputError(say("deck.in-file", path=excerpt(path, 200), why=error.reason)) from None


def read_deck(text: str) -> dict[str, int]:
    """The mix in some text. Cards that it does not name are left out of the deck.

    >>> read_deck("My box\\nred 1: 4\\n7 axes")
    {'R1': 4, 'AXE': 7}
    """
    reader = _Reader()
    bare = _FENCE_OR_COMMENT.sub("", text)
    if _JSON.match(bare):
        for entry in _json_entries(read_json(bare)):
            reader.read_entry(entry)
    else:
        for number, line in numbered_lines(text):
            try:
                reader.read_line(line)
            except InputError as error:
                raise InputError(say("input.at-line", line=number, why=error.reason)) from None
    return reader.finish()


def _json_entries(data: object) -> Iterator[str]:
    """Each entry of a map, or of a list of pairs or objects, as the line that would say the same."""
    if isinstance(data, Mapping):
        inner = [value for key, value in data.items() if tidy(key).lower() in ("deck", "cards", "options")]
        if inner and isinstance(inner[0], Mapping | list):
            yield from _json_entries(inner[0])
            return
        data = list(data.items())
    for entry in data if isinstance(data, list) else [data]:
        parts = list(entry.values()) if isinstance(entry, Mapping) else entry
        yield excerpt(": ".join(map(excerpt, parts)) if isinstance(parts, list | tuple) else parts, MAX_DECK_LINE)


class _Reader:
    def __init__(self) -> None:
        self._mix: dict[str, int] = {}
        self._total: int | None = None
        self._columns: list[int] = list(NUMBERS)
        self._kept: tuple[str, int] | None = None  # A table's delimiter, and how many of its columns matter.

    def read_line(self, raw: str) -> None:
        if len(raw) > MAX_DECK_LINE:
            raise InputError(say("input.line-too-long", limit=MAX_DECK_LINE))
        raw = self._without_notes(raw)
        line = _BULLET.sub("", _COMMENT.sub("", tidy(raw))).lower()
        cells = [cell for cell in _SEPARATORS.split(line) if cell]
        if total := _TOTAL.fullmatch(line):
            self._total = int(total[1])
        elif not (self._read_grid(cells) or self._is_heading(line)):
            self.read_entry(line)

    def read_entry(self, line: str) -> None:
        """One or more cards, each before its count, or each after it."""
        plain = _WHOLE_DECIMAL.sub("", _RANGE.sub(_spell_range, tidy(line).lower()))
        if _FRACTION_OR_SIGN.search(plain):
            raise InputError(say("deck.bad-count", text=excerpt(line)))
        try:
            words = [word for part in re.split("[,;]", _unpadded(plain)) for word in LEXICON.split(part)]
        except InputError as error:
            advice = say("deck.form", text=excerpt(line))
            raise InputError(say("game.sentences", parts=(error.reason, advice))) from None
        for word in words:
            if not word.isdigit() and word not in CARDS:
                raise InputError(say("troublez.setup.unknown-card", card=excerpt(word)))
        shape = "".join("N" if word.isdigit() else "C" for word in words)
        if not re.fullmatch("(C+N)+|(NC+)+" if _RANGE.search(line) else "(CN)+|(NC)+", shape):
            raise InputError(say("deck.form", text=excerpt(line)))
        count = 0
        for word in words if shape[0] == "N" else reversed(words):
            if word.isdigit():
                count = int(word)
            else:
                self._add(word, count)

    def finish(self) -> dict[str, int]:
        if not self._mix:
            raise InputError(say("deck.empty"))
        if self._total not in (None, size := sum(self._mix.values())):
            raise InputError(say("deck.wrong-total", total=self._total, size=size))
        return settle_deck(self._mix)

    def _without_notes(self, raw: str) -> str:
        """In a table whose header puts the counts after the cards, any further columns are the owner's notes."""
        if self._kept:
            delimiter, columns = self._kept
            return delimiter.join(raw.split(delimiter)[:columns]) if raw.count(delimiter) >= columns else raw
        for delimiter in "\t;,":
            titles = raw.split(delimiter)
            for place, title in enumerate(titles[1:-1], 2):
                if _COUNT_TITLE.fullmatch(title) and titles[0].strip():
                    self._kept = delimiter, place
        return raw

    def _read_grid(self, cells: Sequence[str]) -> bool:
        """A table with a row for each colour and a column for each number: its heading, or one of its rows."""
        counts = cells[-len(NUMBERS) :]
        if len(cells) - len(NUMBERS) not in (0, 1) or not all(re.fullmatch("[0-9]{1,9}", cell) for cell in counts):
            return False
        if colour := _colour(cells[0]):
            for number, count in zip(self._columns, counts, strict=True):
                self._add(f"{colour}{number}", int(count))
            return True
        if heading := sorted(map(int, counts)) == list(NUMBERS):
            self._columns = [*map(int, counts)]
        return heading

    def _is_heading(self, line: str) -> bool:
        """A title, a table's header or a rule: it gives no count, and does not read as an entry that lacks one."""
        line = _DATE.sub("", line)
        words = re.findall(r"[^\W\d]+ ?[0-9]+|[^\W\d]+", line)
        if re.search("[0-9]", line):
            return not (self._mix or _COUNT_AT_AN_END.search(line) or any(map(_is_card, words)))
        return not any(map(_is_card, words if len(words) <= 2 else words[:1]))

    def _add(self, card: str, count: int) -> None:
        if card in self._mix:
            raise InputError(say("troublez.setup.twice", card=card))
        self._mix[card] = count


def _spell_range(found: re.Match[str]) -> str:
    return " ".join(f"{found[1]}{number}" for number in range(int(found[2]), int(found[3]) + 1))


def _unpadded(line: str) -> str:
    """Without the signs that people put between a card and its count. `red,1,4` is a card in two cells."""
    joined = re.sub(r"^\W*([^\W\d]+)\W+([1-5])(?=\W+[0-9]+\W*$)", r"\1 \2", line)
    return re.sub(r"\s*[-./]+\s*", " ", _PADDING.sub(" ", joined))


def _known(text: str) -> list[str]:
    try:
        return LEXICON.split(text)
    except InputError:
        return []


def _is_card(text: str) -> bool:
    return any(word in CARDS for word in _known(text))


def _colour(cell: str) -> str | None:
    """The colour that a word such as `red:` names."""
    card = "".join(_known(f"{cell.rstrip(':')}1"))
    return card[0] if card in ZOMBIES and card[1] == "1" else None
