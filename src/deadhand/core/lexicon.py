"""Moves as people type them, whatever the language, case, width or brackets: reading one, and wording one."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from deadhand.core.errors import UnreadableMoveError
from deadhand.core.message import Message, say
from deadhand.core.usertext import excerpt, tidy

MAX_MOVE = 200

_PUNCTUATION = re.compile(r"->|[\[\]【】〖〗()<>《》「」『』«»“”‘’\"'`,、。;:!→@#]|\.(?![0-9])")
_ORDINAL = re.compile(r"(?<=[0-9])(?:-?(?:й|ый|ой|ю|ую|ом)|-[яем])\b")
_LETTER = "a-zа-я"
_ENDINGS = {"~": ("ый", "ая", "ое", "ую", "ого", "ой", "ом"), "^": ("а", "у", "е", "и", "ы", "ам")}
_NUMERALS = {
    "1": "一, один, единиц^, единиц, перв~",
    "2": "二, 两, два, двойк^, двоек, втор~",
    "3": "三, три, тройк^, троек, третий, третья, третью, третьего, третьем",
    "4": "四, четыре, четвёрк^, четвёрок, четвёрт~",
    "5": "五, пять, пятёрк^, пятёрок, пят~",
    "6": "六, шесть, шестёрк^, шест~",
    "7": "七, семь, семёрк^, седьм~",
    "8": "八, восемь, восьмёрк^, восьм~",
    "9": "九, девять, девятк^, девят~",
    "10": "十, десять, десятк^",
}


class Lexicon:
    """The words of one game.

    Both tables map a canonical spelling to the ways of typing it, separated by commas. A prefix joins the number
    after it: `green 7` is `G7`. Words under the empty spelling are padding and are dropped. A last `~` stands for
    the endings of a Russian adjective, and `^` for those of a noun. A number may be a numeral, or an ordinal: `2-й`.
    """

    def __init__(self, words: Mapping[str, str], prefixes: Mapping[str, str]) -> None:
        self._words = _by_spelling(words)
        self._prefixes = _by_spelling(prefixes)
        self._numerals = _by_spelling(_NUMERALS)

    @cached_property
    def _token(self) -> re.Pattern[str]:
        prefixes, words = _alternatives(self._prefixes), _alternatives(self._words)
        rank = f"[0-9]+|{_alternatives(self._numerals)}"
        number = (
            f"[二三四五六七八九]?十[一二三四五六七八九]?|{rank}"  # No card is above 10, so 橙十五 is a card and a 5.
        )
        return re.compile(f" ?(?:(?P<prefix>{prefixes}) ?(?P<rank>{rank})|(?P<word>{words})|(?P<number>{number}))")

    def _number(self, text: str) -> int:
        tens, ten, units = text.partition("十")
        if ten:
            return 10 * self._number(tens or "1") + self._number(units or "0")
        return int(self._numerals.get(text, text))

    def split(self, text: str, limit: int = MAX_MOVE) -> list[str]:
        """The canonical words of `text`. Raises, naming the first word that it does not know."""
        if len(text) > limit:
            raise UnreadableMoveError(say("move.too-long", limit=limit))
        plain = " ".join(_PUNCTUATION.sub(" ", _ORDINAL.sub("", _fold(text.replace("№", " ")))).split())
        found, place = [], 0
        while place < len(plain):
            match = self._token.match(plain, place)
            if match is None:
                raise UnreadableMoveError(say("move.unknown-word", word=excerpt(plain[place:].split()[0])))
            if match["prefix"]:
                found.append(f"{self._prefixes[match['prefix']]}{self._number(match['rank'])}")
            else:
                found.append(self._words[match["word"]] if match["word"] else str(self._number(match["number"])))
            place = match.end()
        return [word for word in found if word]


def verb_first(words: Sequence[str], verbs: Collection[str]) -> list[str]:
    """A move whose verb comes late or twice, as in 橙7放5 or 在5出橙7, in the usual order."""
    verb = next((word for word in words if word in verbs), None)
    if verb is None:
        return list(words)
    place = words.index(verb)
    before, after = words[:place], [word for word in words[place:] if word != verb]
    return [verb, *(word for word in before if not word.isdigit()), *after, *filter(str.isdigit, before)]


def typed(game: str, move: str) -> Message:
    """A move in words, by its shape: `play G7 3` is `<game>.typed.play-C-N`, with the card `a` and the number `b`."""
    words = move.split()
    shape = ["C" if word[0].isupper() else word if word.isalpha() else "N" for word in words]
    values = [word.removeprefix("p") for word, kind in zip(words, shape, strict=True) if kind in ("C", "N")]
    return Message(f"{game}.typed.{'-'.join(shape)}", dict(zip("abc", values, strict=False)))


def _fold(text: str) -> str:
    return tidy(text).lower().replace("ё", "е").replace("第一", "第1")  # 一行 is "a row", and 第一行 is row 1.


def _by_spelling(table: Mapping[str, str]) -> dict[str, str]:
    return {
        _fold(spelling.rstrip("~^") + ending): canonical
        for canonical, spellings in table.items()
        for spelling in (canonical, *spellings.split(","))
        if spelling.strip()
        for ending in _ENDINGS.get(spelling[-1], ("",))
    }


def _alternatives(spellings: Mapping[str, str]) -> str:
    """A pattern for the longest spelling. Alphabetic words must end where they end; Chinese needs no spaces."""
    return "|".join(
        re.escape(spelling) + (f"(?![{_LETTER}])" if re.search(f"[{_LETTER}]$", spelling) else "")
        for spelling in sorted(spellings, key=len, reverse=True)
    )
