"""Players' names: each must draw something, and no two at one table may look alike.

`check_name` is for a name that someone is choosing now. One that was stored is never refused: `told_apart` shows it.
"""

import unicodedata
from collections.abc import Iterable, Sequence

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import clean_name

# Letters, marks and signs that Unicode counts as printable and that fonts leave blank: fillers, selectors and joiners.
_AS_SPACE = "\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159\U00013441\U00013442\U00016fe4"
_AS_NOTHING = (0x34F, 0x17B4, 0x17B5, *range(0x180B, 0x1810), 0x200C, 0x200D, *range(0xFE00, 0xFE10))
_BLANKS = dict.fromkeys(map(ord, _AS_SPACE), " ") | dict.fromkeys((*_AS_NOTHING, *range(0xE0100, 0xE01F0)), "")

# For each character, those of the Latin, Cyrillic, Greek, Armenian, Arabic and Chinese scripts that pass for it.
_TWINS = {
    "A": "АΑ", "B": "ВΒ", "C": "СϹ", "E": "ЕΕ", "H": "НΗҺ", "J": "ЈͿ", "K": "КΚ", "M": "МΜ", "N": "Ν", "O": "ОΟՕ0〇",
    "P": "РΡ", "Q": "Ԛ", "S": "ЅՏ", "T": "ТΤ", "U": "Ս", "W": "Ԝ", "X": "ХΧ", "Y": "УΥҮ", "Z": "Ζ", "a": "аɑα",
    "c": "сϲᴄ", "d": "ԁ", "e": "е", "g": "ɡց", "h": "һհ", "i": "іıιɩ", "j": "јϳ", "l": "I1|ІӀӏΙǀ", "n": "ո",
    "o": "оοօᴏ", "p": "рρ", "q": "ԛ", "s": "ѕꜱ", "u": "υս", "v": "νѵᴠ", "w": "ԝᴡ", "x": "хχ×", "y": "уγү", "rn": "m",
    "3": "З", "Г": "Γ", "П": "Π", "Ф": "Φ", "к": "κĸᴋ", "'": "‘’ʼʹ`′", "-": "‐‒–—−", "ی": "يى", "ک": "ك",
    "一": "ー", "口": "ロ囗", "力": "カ", "工": "エ", "二": "ニ", "卜": "ト", "夕": "タ",
}  # fmt: skip
_OUTLINES = {ord(twin): plain for plain, twins in _TWINS.items() for twin in twins}


def check_name(name: str, taken: Iterable[str | None] = ()) -> str:
    """A new name as it is stored, given the others at its table. Spaces alone are no name, and give "".

    >>> check_name(" Ann ", ["Anna", None])
    'Ann'
    """
    cleaned = clean_name(name)
    if name.strip() and not draws(cleaned):
        raise InputError(say("input.name-blank"))
    for other in taken:
        if cleaned and other and look_alike(cleaned, other):
            raise InputError(say("input.name-alike", name=cleaned, other=other))
    return cleaned


def told_apart(names: Sequence[str | None]) -> list[str | None]:
    """A table's names as they are shown. One that draws nothing is no name, and look-alikes get their seat's number.

    >>> told_apart(["Ann", "ann", "Bo", "\\u3164"])
    ['Ann (1)', 'ann (2)', 'Bo', None]
    """
    shown = [name if name and draws(name) else None for name in names]
    for _ in names:  # Again, in case someone is really called "Ann (2)".
        doubled = [name and sum(look_alike(name, other) for other in shown if other) > 1 for name in shown]
        if not any(doubled):
            break
        shown = [f"{name} ({seat + 1})" if doubled[seat] else name for seat, name in enumerate(shown)]
    return shown


def draws(name: str) -> bool:
    """Whether there is more to see than spaces and stray accents."""
    return any(unicodedata.category(char)[0] not in "MZ" for char in _inked(name))


def look_alike(one: str, other: str) -> bool:
    """Whether two names differ only in case, width, spacing, what is not drawn, or letters of the same outline."""
    return any(mine == theirs for mine, theirs in zip(outlines(one), outlines(other), strict=True))


def outlines(name: str) -> tuple[str, str]:
    """What is compared of a name, with its case and without. Names look alike if either is the same."""
    inked = _inked(name)
    return inked.translate(_OUTLINES), inked.casefold().translate(_OUTLINES)


def _inked(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKD", name.translate(_BLANKS)).split())
