"""Users' text in a CSV file."""

import re

from deadhand.core.usertext import tidy

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек"
_A_VALUE = re.compile(rf"true|false|истина|ложь|(?:{_MONTHS})[^\W\d]{{0,6}}[ ./-]*\d[\d ,./-]*", re.IGNORECASE)
_AFTER_SEMICOLON = re.compile(r';(?=[ "]*[-=+@－＝＋＠])')


def as_text(cell: str) -> str:
    """An apostrophe goes before what a spreadsheet would take for a formula, a number, a date or a truth value.

    It goes after a semicolon too, where a Russian spreadsheet would begin a new cell.

    >>> [as_text(cell) for cell in ("Ann", "", "=1+1", "007", "May 5", "a;=B1")]
    ['Ann', '', "'=1+1", "'007", "'May 5", "a;'=B1"]
    """
    is_plain = not cell or (cell[0].isalpha() and not _A_VALUE.fullmatch(tidy(cell)))
    return ("" if is_plain else "'") + _AFTER_SEMICOLON.sub(";'", cell)
