"""The standings as a CSV file for a spreadsheet."""

import csv
import io
import re

from deadhand.club.events.event import Event
from deadhand.club.events.standings import figure, standings
from deadhand.core.usertext import tidy
from deadhand.text.speaker import Speaker

_COLUMNS = ("place", "name", "points", "opponents", "direct", "wins", "played", "byes")
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек"
_A_VALUE = re.compile(rf"true|false|истина|ложь|(?:{_MONTHS})[^\W\d]{{0,6}}[ ./-]*\d[\d ,./-]*", re.IGNORECASE)
_AFTER_SEMICOLON = re.compile(r';(?=[ "]*[-=+@－＝＋＠])')


def standings_csv(event: Event, language: str) -> str:
    """With a byte-order mark, without which Excel misreads Chinese and Russian names."""
    words, file, rounds = Speaker(language), io.StringIO(), range(1, len(event.rounds) + 1)
    writer = csv.writer(file)
    writer.writerow([*(words(f"event.column.{it}") for it in _COLUMNS), *(words("event.round", n=n) for n in rounds)])
    for row in standings(event):
        name = as_text(row.entrant.name or words("game.player", number=row.entrant.number))
        figures = [*map(figure, (row.points, row.opponents, row.direct)), row.wins, row.played, row.byes]
        writer.writerow(
            [row.place, name, *figures, *(figure(row.rounds[n]) if n in row.rounds else "" for n in rounds)]
        )
    return "\ufeff" + file.getvalue()


def as_text(name: str) -> str:
    """An apostrophe goes before what a spreadsheet would take for a formula, a number, a date or a truth value.

    It goes after a semicolon too, where a Russian spreadsheet would begin a new cell.

    >>> [as_text(name) for name in ("Ann", "=1+1", "007", "May 5", "a;=B1")]
    ['Ann', "'=1+1", "'007", "'May 5", "a;'=B1"]
    """
    is_plain = name[0].isalpha() and not _A_VALUE.fullmatch(tidy(name))
    return ("" if is_plain else "'") + _AFTER_SEMICOLON.sub(";'", name)
