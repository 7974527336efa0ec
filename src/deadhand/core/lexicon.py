"""Splitting a typed move into canonical words, whatever the language, case, width or brackets."""

import re
from collections.abc import Mapping
from functools import cached_property

from deadhand.core.errors import UnreadableMoveError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt, tidy

MAX_MOVE = 200

_PUNCTUATION = re.compile(r"->|[\[\]【】〖〗()<>《》「」『』«»“”‘’\"'`,、。;:!→@#]|\.(?![0-9])")
_LETTER = "a-zа-я"


class Lexicon:
    """The words of one game.

    Both tables map a canonical spelling to the ways of typing it, separated by commas. A prefix joins the number
    after it: `green 7` is `G7`. Words under the empty spelling are padding and are dropped.
    """

    def __init__(self, words: Mapping[str, str], prefixes: Mapping[str, str]) -> None:
        self._words = _by_spelling(words)
        self._prefixes = _by_spelling(prefixes)

    @cached_property
    def _token(self) -> re.Pattern[str]:
        prefixes, words = _alternatives(self._prefixes), _alternatives(self._words)
        return re.compile(f" ?(?:(?P<prefix>{prefixes}) ?(?P<rank>[0-9]+)|(?P<word>{words})|(?P<number>[0-9]+))")

    def split(self, text: str) -> list[str]:
        """The canonical words of `text`. Raises, naming the first word that it does not know."""
        if len(text) > MAX_MOVE:
            raise UnreadableMoveError(say("move.too-long", limit=MAX_MOVE))
        plain = " ".join(_PUNCTUATION.sub(" ", _fold(text)).split())
        found, place = [], 0
        while place < len(plain):
            match = self._token.match(plain, place)
            if match is None:
                raise UnreadableMoveError(say("move.unknown-word", word=excerpt(plain[place:].split()[0])))
            if match["prefix"]:
                found.append(f"{self._prefixes[match['prefix']]}{int(match['rank'])}")
            else:
                found.append(self._words[match["word"]] if match["word"] else str(int(match["number"])))
            place = match.end()
        return [word for word in found if word]


def _fold(text: str) -> str:
    return tidy(text).lower().replace("ё", "е")


def _by_spelling(table: Mapping[str, str]) -> dict[str, str]:
    return {
        _fold(spelling): canonical
        for canonical, spellings in table.items()
        for spelling in (canonical, *spellings.split(","))
        if spelling.strip()
    }


def _alternatives(spellings: Mapping[str, str]) -> str:
    """A pattern for the longest spelling. Alphabetic words must end where they end; Chinese needs no spaces."""
    return "|".join(
        re.escape(spelling) + (f"(?![{_LETTER}])" if re.search(f"[{_LETTER}]$", spelling) else "")
        for spelling in sorted(spellings, key=len, reverse=True)
    )
