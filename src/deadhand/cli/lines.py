"""Reading lines from a file or pipe as they arrive, in whatever encoding, and in bounded memory."""

import codecs
import io
from collections.abc import Iterator
from typing import BinaryIO

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import MAX_LINE, decode

_MAX_SKIPPED = 100_000_000
"""Characters of an overlong line that are passed over in search of the next. Past this the stream is given up."""


def read_lines(stream: BinaryIO) -> Iterator[str | InputError]:
    """Each line without its end, or the reason why it cannot be read."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    wide = _utf16(buffered.peek(2)[:2])
    # Latin-1 keeps every byte, so that each line can be decoded by itself and one bad line spoils no other.
    text = io.TextIOWrapper(buffered, wide or "latin-1", errors="replace")
    while line := text.readline(MAX_LINE + 1):
        if len(line.removesuffix("\n")) > MAX_LINE:
            yield InputError(say("input.line-too-long", limit=MAX_LINE))
            _skip_line(text)
        else:
            yield line.removesuffix("\n") if wide else _decoded(line.removesuffix("\n"))


def _utf16(start: bytes) -> str | None:
    """Windows PowerShell writes UTF-16."""
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        return "utf-16"
    return ("utf-16-be" if start[0] == 0 else "utf-16-le") if start.count(0) == 1 else None


def _decoded(line: str) -> str | InputError:
    try:
        return decode(line.encode("latin-1"))
    except InputError as error:
        return error


def _skip_line(text: io.TextIOBase) -> None:
    for _ in range(_MAX_SKIPPED // MAX_LINE):
        part = text.readline(MAX_LINE)
        if not part or part.endswith("\n"):
            return
    raise InputError(say("input.not-text"))
