"""JSON as people write it."""

import json
import re
from typing import Any

from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.core.usertext import excerpt, is_fence, numbered_lines, tidy

_CURLY_QUOTES = str.maketrans("“”„«»", '"""""')
_TRAILING_COMMA = re.compile(r",(?=\s*(?:[\]}]|\Z))")


def read_json(text: str) -> Any:
    """The data in `text`. It forgives asides, full-width signs, curly quotes and a last comma, but not a key twice."""
    try:
        try:
            return json.loads(text, object_pairs_hook=_each_key_once)
        except json.JSONDecodeError:
            return json.loads(_straightened(text), object_pairs_hook=_each_key_once)
    except json.JSONDecodeError as error:
        raise InputError(_where(error)) from None
    except InputError:
        raise
    except (RecursionError, ValueError):  # Nested a thousand deep, or a number of thousands of digits.
        raise InputError(say("cli.json.too-deep")) from None


def is_aside(line: str) -> bool:
    """Whether a tidied line is blank, a comment or a Markdown fence."""
    return not line or line.startswith(("#", "//")) or is_fence(line)


def _straightened(text: str) -> str:
    tidied = (tidy(line) for _, line in numbered_lines(text))
    lines = "\n".join("" if is_aside(line) else line for line in tidied)
    return _TRAILING_COMMA.sub("", lines.translate(_CURLY_QUOTES))


def _where(error: json.JSONDecodeError) -> Message:
    rest = excerpt(error.doc[error.pos : error.pos + 100], 20)
    why = say("cli.json.broken", text=rest) if rest else say("cli.json.cut-short")
    return say("input.at-line", line=error.lineno, why=why) if "\n" in error.doc else why


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise InputError(say("cli.json.key-twice", key=excerpt(key)))
        data[key] = value
    return data
