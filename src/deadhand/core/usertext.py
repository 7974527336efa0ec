"""Text as people type and save it: tidying it and making it safe to show."""

import re
import unicodedata
from collections.abc import Iterator

from deadhand.core.errors import InputError
from deadhand.core.message import say

MAX_NAME = 40
MAX_LINE = 10_000

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\x1a"))
_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-")
_TIDY: dict[int, str | None] = {**_INVISIBLE, **_DASHES}
_JOINERS = "\u200c\u200d"  # Persian names and emoji need these two format characters.
_LINE_END = re.compile("\r{0,2}\n|\r")  # Windows turns CR LF into CR CR LF when a program writes it as text.
_PIECE = re.compile(".{1,100}[\u0300-\u036f]{0,4}", re.DOTALL)  # Normalising a run of accents is quadratic.
_FENCE = re.compile(r"(?:`{3,}+|~{3,}+) ?[a-z0-9-]*+", re.IGNORECASE)


def tidy(text: str) -> str:
    """Plain-width characters, plain dashes and single spaces."""
    if not text.isascii():
        text = text.replace("\ufdfa", "\ufffd")  # This one character would become four words.
        text = "".join(unicodedata.normalize("NFKC", piece) for piece in _PIECE.findall(text))
    return " ".join(text.translate(_TIDY).split())


def printable(text: str) -> str:
    """`text` on one line, without the control and format characters that could steer a terminal."""
    return " ".join("".join(filter(_is_shown, text)).split())


def _is_shown(char: str) -> bool:
    """Python takes an emoji that is newer than itself for unprintable."""
    return char.isprintable() or char.isspace() or char in _JOINERS or "\U0001f300" <= char <= "\U0001faff"


def excerpt(value: object, length: int = 40) -> str:
    """A short, safe quotation of some input, for an error message."""
    if isinstance(value, int) and value.bit_length() > 4 * length:
        return "…"
    text = printable(str(value)[: 4 * length])
    return text if len(text) <= length else text[: length - 1] + "…"


def clean_name(name: str) -> str:
    """A player's name as it is stored and shown. Raises if it is too long."""
    if len(name) > 10 * MAX_NAME or len(cleaned := printable(name)) > MAX_NAME:
        raise InputError(say("input.name-too-long", limit=MAX_NAME))
    return cleaned


def is_fence(line: str) -> bool:
    """Whether a line only opens or closes a block of code in Markdown."""
    return bool(_FENCE.fullmatch(line.strip()))


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with the number that an editor shows for it, whatever the line ends."""
    return enumerate(_LINE_END.split(text), 1)
