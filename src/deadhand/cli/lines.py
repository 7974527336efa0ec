"""Reading lines from a file or pipe as they arrive, in whatever encoding, and in bounded memory."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO

from deadhand.core.decoding import code_pages, detect
from deadhand.core.errors import InputError
from deadhand.core.files import reading
from deadhand.core.message import say
from deadhand.core.usertext import MAX_LINE

_MAX_SKIPPED = 100_000_000
"""Characters of an overlong line that are passed over in search of the next. Past this the stream is given up."""


def read_lines(stream: BinaryIO, encoding: str | None = None) -> Iterator[str | InputError]:
    """Each line without its end, or the reason why it cannot be read.

    A stream cannot be read to its end first, so its encoding is that of the first lines to arrive that are not ASCII.
    """
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    name = str(getattr(stream, "name", "stdin")).strip("<>")
    encoding = encoding or _encoding_of(_whole_lines(buffered.peek()), name)
    is_open = encoding == "ascii"
    text = io.TextIOWrapper(buffered, encoding, errors="surrogateescape" if is_open else "replace")
    while line := text.readline(MAX_LINE + 1):
        line = line.removesuffix("\n")
        if len(line) > MAX_LINE:
            yield InputError(say("input.line-too-long", limit=MAX_LINE))
            _skip_line(text)
            continue
        if is_open and not line.isascii():
            data = line.encode("ascii", "surrogateescape")
            encoding = _encoding_of(data, name) if encoding == "ascii" else encoding
            line = data.decode(encoding, "replace")
        if "\0" in line:
            yield InputError(say("input.not-text"))
        elif "\ufffd" in line:
            wrong = say("input.not-in-encoding", encoding=encoding)
            yield InputError(say("game.sentences", parts=(wrong, say("input.offer-encoding"))))
        else:
            yield line.removeprefix("\ufeff")


def _whole_lines(data: bytes) -> bytes:
    """Up to the last line end, and an even number of bytes, so that no character is cut in two."""
    end = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
    return data[: end - end % 2] if len(data) >= io.DEFAULT_BUFFER_SIZE // 2 else data


def _encoding_of(sample: bytes, name: str) -> str:
    """`ascii` leaves the question open."""
    with suppress(InputError):
        decoded = detect(sample, [named] if (named := reading().encoding) else code_pages(reading().language))
        reading().announce(decoded, name)
        return decoded.encoding
    return "ascii"


def _skip_line(text: io.TextIOBase) -> None:
    for _ in range(_MAX_SKIPPED // MAX_LINE):
        part = text.readline(MAX_LINE)
        if not part or part.endswith("\n"):
            return
    raise InputError(say("input.not-text"))
