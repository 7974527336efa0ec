"""The words of a deck file, in our three languages. Each becomes a token, whose kind is one character.

`c` colour, `a` action card, `n` number, `u` unit of a count (cards, 张), `x` times, `e` each, `#` and `p` mark a card's
number before and after it (No. 1, 1号), `g` group (zombies), `d` deck, `t` total, `,` `:` `-` separate, `?` unknown.
"""

import re
from functools import cache
from typing import NamedTuple

from deadhand.core.usertext import tidy
from deadhand.games.troublez.cards import COLOURS

_ADJECTIVE = "(?:ый|ий|ой|ая|яя|ое|ее|ые|ие|ых|их|ую|юю|ого|его|ом)"
_RUSSIAN_NUMBERS = (
    "ноль|нуль", "один|одна|одно|одной|одному", "два|две", "три", "четыре", "пять", "шесть", "семь", "восемь", "девять",
    "десять", "одиннадцать", "двенадцать",
)  # fmt: skip
_ENGLISH_NUMBERS = "zero|none one two three four five six seven eight nine ten eleven twelve|dozen"
_RANK_NAMES = (
    "ones|единиц[аыу]?|единич(?:к[аи]|ек)|первый|первая", "twos|двойк[аиу]|двоек|второй|вторая",
    "threes|тройк[аиу]|троек|третий|третья", "fours|четверк[аиу]|четверок|четвертый|четвертая",
    "fives|пятерк[аиу]|пятерок|пятый|пятая",
)  # fmt: skip
_DIGITS = {char: value for value, chars in enumerate("零〇 一 二两 三 四 五 六 七 八 九".split()) for char in chars}  # noqa: SIM905

# Kinds, value and pattern. The first that fits is taken; a word of an alphabet must fit whole.
_WORDS: list[tuple[str, str | int, str]] = [
    ("c", COLOURS, "(?:each|every|all(?: three| 3)?|per) colou?rs?|(?:每种|每个|每一种|各|所有|三种)颜?色|каждого цвета"
     "|каждый цвет|все цвета|всех цветов"),
    ("c", "R", f"reds?|r|红色?|紅色?|красн{_ADJECTIVE}?|кр|к|🔴|🟥"),
    ("c", "G", f"greens?|g|绿色?|綠色?|зелен{_ADJECTIVE}?|зел|з|🟢|🟩"),
    ("c", "B", f"blues?|b|蓝色?|藍色?|син{_ADJECTIVE}?|голуб{_ADJECTIVE}|с|🔵|🟦"),
    ("a", "BARRICADE", "barricades?|路障|баррикад(?:[аыу]|ой)?"),
    ("a", "AXE", "axes?|ax|斧[头子頭]?|топор(?:[аы]|о[вм])?|🪓"),
    ("a", "NET", "nets?|[捕渔]?[网網](?![上购店站])子?|сет(?:ь|и|ей|ью|к[аи]|ок)"),
    ("a", "SHOTGUN", "shotguns?|猎枪|獵槍|[霰散]弹枪|руж(?:ье|ья|ей|ьем)|дробовик(?:[аи]|ов)?"),
    ("t", "", "(?:grand |sub-?)?totals?(?: number| count)?|sum|in all|altogether"
     "|всего|итого?|сумма|[合总共小]计|总数|总共|一共|共"),
    ("g", "zombies", "zombies?|僵尸|丧尸|зомби|🧟"),
    ("g", "actions", "actions?|specials?|(?:功能|行动|道具|特殊)|действи[еяй]|особые|специальные"),
    ("d", "", "decks?|box|mix|set|troublez|牌[堆组库]|卡组|配比|盒子?|涡轮僵尸|колод[аыеу]|коробк[аие]|набор|состав"),
    ("u", "", "cards?|cop(?:y|ies)|pcs?|pieces?|шт(?:ук[аи]?)?\\.?|карт(?:[аыу]|оч(?:к[аи]|ек))?|[张張个把枚支只份]"),
    ("e", "", "each|apiece|по|кажд(?:ой|ого|ая|ый)|各|每[种样]"),
    ("x", "", "x|х|×|times|qty|count|数量|张数|количеств[ое]|кол-во"),
    ("#", "", "#|no\\.?(?= ?\\d)|number|rank|value|номер(?:ом)?|номинал(?:ом)?|第|数字|点数"),
    ("p", "", "[号点]|(?<=\\d)['’]?s"),
    (",", "", "[,;、。/|&]|and|и|[和与]"),
    ("-", "", "-+(?!>)|\\.{2,3}|(?<=\\d)~|to|through|до|[到至]"),
    (":", "", "[:=*→@]|->|\\.{4,}"),
    ("", "", r"\[x\]"),
    ("", "", "of|the|in|has|have|is|are|[的有牌卡]|от|[aв](?! ?\\d)"  # В2 may mean B2.
     "|[()\\[\\]【】〖〗「」『』《》«»“”„‘’\"'`_<>.!\ufe0f]"),
    *(("n", value, f"{english}|{russian}")
      for value, (english, russian) in enumerate(zip(_ENGLISH_NUMBERS.split(), _RUSSIAN_NUMBERS, strict=True))),
    *(("np", value, names) for value, names in enumerate(_RANK_NAMES, 1)),
]  # fmt: skip
_LETTER = "[a-zа-я]"
_NUMBER = r"\d+|[二三四五六七八九]?十[一二三四五六七八九]?|[零〇一二两三四五六七八九]"


class Token(NamedTuple):
    kind: str
    value: str | int
    text: str


def fold(text: str) -> str:
    return tidy(text).lower().replace("ё", "е")


def tokens_of(text: str) -> list[Token]:
    """The tokens of folded text, less the words that add nothing."""
    found: list[Token] = []
    for match in _pattern().finditer(text):
        if match["number"]:
            found.append(Token("n", _number(match[0]), match[0]))
        elif match.lastgroup is None:
            found.append(Token("?", "", match[0]))
        else:
            kinds, value, _ = _WORDS[int(match.lastgroup[1:])]
            if kinds != "u" or (found and found[-1].kind == "n"):
                found += [Token(kind, value, match[0]) for kind in kinds]
    return found


def shape_of(tokens: list[Token]) -> str:
    return "".join(token.kind for token in tokens)


@cache
def _pattern() -> re.Pattern[str]:
    words = "|".join(f"(?P<w{place}>{pattern})" for place, (_, _, pattern) in enumerate(_WORDS))
    whole = f"(?:(?<!{_LETTER})|(?!{_LETTER}))"
    return re.compile(f"(?! )(?:(?:{words}){whole}|(?P<number>{_NUMBER})|{_LETTER}+|.)")


def _number(text: str) -> int:
    tens, ten, units = text.partition("十")
    if ten:
        return 10 * _DIGITS.get(tens, 1) + _DIGITS.get(units, 0)
    return _DIGITS[text] if text in _DIGITS else int(text)
