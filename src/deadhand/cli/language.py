"""The language of this run, and standard streams that survive any console."""

import codecs
import io
import sys
from contextlib import suppress
from typing import Any

from deadhand.core.message import Message, say
from deadhand.text.languages import choose_language
from deadhand.text.speaker import Speaker

_LETTERS = {"en": "a", "zh": "脑", "ru": "ё"}
_PLAIN = {
    char: plain
    for chars, plain in {
        "‘’": "'", "“”«»": '"', "—–−─": "-", "·…": ".", "•●": "*", "×✗": "x", "→▶": ">", "←": "<", "│": "|", "┼┴": "+",
        "✓": "!", "▒": "#", "\u00a0": " ",
    }.items()
    for char in chars
}  # fmt: skip

_language = "en"


def language() -> str:
    """What `--lang` asked for, else the locale's language."""
    return _language


def set_language(asked: str | None) -> None:
    """Choose the language. English stands in for one that the console cannot show."""
    global _language
    _language = choose_language(asked)
    if not can_show(_LETTERS[_language]):
        _language = "en"
        if asked is not None:
            complain(say("cli.cannot-show", encoding=sys.stdout.encoding))


def words(code: str, /, **args: Any) -> str:
    """A message of the catalogue, in the language of this run."""
    return Speaker(_language)(code, **args)


def complain(message: Message) -> None:
    """Say something on standard error, if anyone is still there to read it."""
    with suppress(OSError):
        print(Speaker(_language).word(message), file=sys.stderr, flush=True)


def can_show(text: str) -> bool:
    """Whether standard output can encode `text`."""
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def prepare_streams() -> None:
    """Let a character that a stream cannot encode or decode be replaced, rather than end the program."""
    codecs.register_error("deadhand.plain", _plainer)
    for stream, errors in ((sys.stdout, "deadhand.plain"), (sys.stderr, "deadhand.plain"), (sys.stdin, "replace")):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(_PLAIN.get(char, "?") for char in error.object[error.start : error.end]), error.end
