"""Turning a user's bytes into text. charset-normalizer does it, unless the user names the encoding."""

import codecs
from collections.abc import Sequence
from typing import NamedTuple

from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.core.usertext import excerpt

_UNICODE = ("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
_CODE_PAGES = {"zh": ("gb18030",), "ru": ("cp1251",), "en": ("cp1252", "cp1251", "gb18030")}
"""What Windows saves in, for each language. English is also read by those whose own language was not detected."""
_PRIORITY = {"ascii": 1, "utf_8": 1, "utf_16_le": -1, "utf_16_be": -1}
"""Among those that the library finds to fit. By its order alone, a record that we wrote with a rare name such as
欧阳娜娜 would be Windows-1252, and a short list in a code page would be UTF-16."""
_MESS = 2.0
"""The library's own limit, 0.2, suits prose. Lists of codes and signs pass it."""


class Decoded(NamedTuple):
    text: str
    encoding: str
    is_guess: bool = False

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith(("utf", "ascii"))

    @property
    def notice(self) -> Message | None:
        """What to tell the user, since a short name may fit several code pages."""
        return say("input.guessed", encoding=self.encoding) if self.is_guess else None


def decode(data: bytes, language: str = "en", encoding: str | None = None) -> Decoded:
    """The text of a file in `encoding`, or else in Unicode or a code page that suits the reader's `language`.

    >>> decode("ИВАН".encode("cp1251"), "ru")
    Decoded(text='ИВАН', encoding='cp1251', is_guess=True)
    """
    if encoding is None:
        return detect(data, code_pages(language))
    name = known_encoding(encoding)
    try:
        return _as_text(Decoded(data.decode(name), name))
    except UnicodeError:
        raise InputError(say("input.not-in-encoding", encoding=name)) from None


def detect(data: bytes, pages: Sequence[str]) -> Decoded:
    from charset_normalizer import from_bytes  # Only those who read a file pay for importing it.

    fits = from_bytes(data, threshold=_MESS, cp_isolation=[*_UNICODE, *pages], preemptive_behaviour=False)
    best = max(fits, key=lambda fit: _PRIORITY.get(fit.encoding, 0), default=None)
    if best is None:
        raise InputError(say("input.not-text"))
    is_guess = not best.bom and best.encoding not in ("ascii", "utf_8")
    return _as_text(Decoded(str(best), codecs.lookup(best.encoding).name, is_guess))


def code_pages(language: str) -> Sequence[str]:
    return _CODE_PAGES.get(language, _CODE_PAGES["en"])


def known_encoding(name: str) -> str:
    """Python's name for an encoding that files are saved in. Its other codecs, such as punycode, can be very slow."""
    try:
        found = codecs.lookup(name.strip()[:40]).name
        "a".encode(found)  # Refuses codecs such as zip, which are not for text.
    except (LookupError, ValueError):
        found = ""
    if not found or found in ("punycode", "idna", "unicode-escape", "raw-unicode-escape"):
        raise InputError(say("input.unknown-encoding", name=excerpt(name)))
    return found


def _as_text(decoded: Decoded) -> Decoded:
    if "\0" in decoded.text:
        raise InputError(say("input.not-text"))
    return decoded._replace(text=decoded.text.removeprefix("\ufeff"))
