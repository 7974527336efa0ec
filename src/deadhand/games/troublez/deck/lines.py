"""One typed line: entries, or plainly a title, heading or note. Anything else is refused."""

import re

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.games.troublez.cards import DEFAULT_DECK
from deadhand.games.troublez.deck.entries import cards_in, colours_of, named_cards, numbers_in, read_entries
from deadhand.games.troublez.deck.mix import Mix
from deadhand.games.troublez.deck.words import Token, fold, shape_of, tokens_of

MAX_DECK_LINE = 1000
"""Characters in a line of a list or table."""

_BULLET = re.compile(r"^(?:[-*•·>+] ?(?!\d)|[-*•·>] )*+(?:\(?\d{1,2}(?:[.)](?!\d)|\. |、) ?(?=[^\d]++\d))?")
_COMMENT = re.compile(r"//|#(?! ?\d)")
_REMARK = re.compile(r"\(([^()]*)\)\W{0,3}$")
_GLOSS = re.compile(r"([^()]++)\(([^()]++)\)")
_NOTE = re.compile(r"\W{0,3}(?:notes?|nb|p\.? ?s|comments?|备注|注意?|说明|примечани[ея]|прим|заметк[аи])[.:]")
_WHOLE_DECIMAL = re.compile(r"(?<=\d)\.00?\b|(?<=[ ;:]\d),00?$")
_FRACTION_OR_SIGN = re.compile(r"\d\.\d|[ ,;:=(][-.]\d")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|март|апр|мая|июн|июл|авг|сент|окт|ноя|дек)"
_NOT_A_COUNT = re.compile(
    r"\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{2,4}|\d{4}-\d\d\b|\d\d:\d\d(?::\d\d)?"  # Dates and times.
    rf"|(?<!\d)(?:19|20)\d\d(?!\d)|\b{_MONTH}[a-z]{{0,6}} \d\d?\b|(?<!\d)\d\d? {_MONTH}"
    r"|\bpage \d+ of \d+|\b(?:v|ver|version|edition|page|версия|издание|стр)\W{0,2}[\d.]++"  # Editions.
    r"|第?(?<!\d)\d++[版年月日岁]|第[一二三四五][版副套盒]|(?<!\d)\d++(?:st|nd|rd|th|-?[ея])\b"
    r"|(?<!\d)(?:\d\d?-)?\d\d? ?(?:players?|people|years?|months?|人|игрок|лет|год)"  # What a box says of players.
    r"|(?:(?<=zombies )|(?<=僵尸)|(?<=зомби ))\(?1-5|(?<=cards )\(1-5\)"  # A heading over the zombies.
    r"|(?<=[统唯单])一|一(?=[下览些起次])"  # 一 within other words.
)
_AS_ELSEWHERE = re.compile(
    r"\b(?:same|ditto|likewise|as above|doubled?|plus|except|changes (?:from|to)|an? (?:extra )?(?:axe|net|shot|barr)"
    r"|так ?же|то ?же|столько же|аналогичн|вдвое|плюс|кроме)|一样|相同|同上|同理|翻倍|除了|基础上"
)
_AS_USUAL = re.compile(
    r"standard|default|as usual|unchanged|默认|标准|照常|不变|по умолчанию|стандарт|как обычно|без измен"
)
_UNLISTED = re.compile(
    r"\b(?:the rest|everything else|all (?:the )?zombies|add|extra cards|rulebook|все зомби|зомби все|остальное|добав)"
    r"(?:\b|(?<=добав))|\b(?:others?|remaining|остальные|прочие)\b(?! (?:cards|карты)\W*$|\W*$)"
    r"|(?:其[他它余]|剩[下余]的?+)(?!卡?牌?\W*$)|(?:全部|所有)僵尸|僵尸全|说明书|[增添]加"
)
_MULTIPLIES = re.compile(r"\+|\b(?:sets?|boxes|decks|more|extra|набор|комплект|еще)|[套副]")
_LEFT_OUT_HEADING = re.compile(
    r"#+ ?(?:lost|missing|removed|spares?|丢失|缺少|备用|потерянн?|запасн|убранн?)\w{0,2}(?: cards| карты)?:?"
)
_LEFT_OUT = re.compile(
    r"\b(?:lost|missing|removed?|spares?|without|not|minus|unused|old|before|нет?|без)\b"
    r"|丢|缺|去掉|不|备用|потер|утер|запас|убра"
)


def read_line(mix: Mix, raw: str, *, may_be_title: bool = True) -> None:
    if len(raw) > MAX_DECK_LINE:
        raise InputError(say("input.line-too-long", limit=MAX_DECK_LINE))
    whole = fold(re.sub(r"(?<=\w)\t(?=\w)", ",", raw))
    line = _without_comment(_BULLET.sub("", whole, count=1))
    if not line:
        return _read_comment(mix, whole)
    plain = _WHOLE_DECIMAL.sub("", line)
    tokens = tokens_of(_without_remark(_without_gloss(plain)))
    is_whole = not _FRACTION_OR_SIGN.search(plain)
    if is_whole and "?" not in shape_of(tokens) and read_entries(mix, tokens):
        return None
    if may_be_title and _read_title(mix, line):
        return heed_unlisted(mix, line)
    advice = say("deck.form", text=excerpt(raw))
    if stranger := _unknown_word(plain, tokens):
        raise InputError(say("game.sentences", parts=(say("deck.unknown-word", word=excerpt(stranger)), advice)))
    raise InputError(advice if is_whole else say("deck.bad-count", text=excerpt(raw)))


def heed_unlisted(mix: Mix, text: str) -> None:
    """For words that are passed over, but may speak of the usual deck or of the rest of it."""
    if _AS_USUAL.search(text) or _UNLISTED.search(text):
        mix.lean(text)


def mentions_cards(tokens: list[Token]) -> bool:
    """A colour's initial counts only beside a number, since `с` and `к` are also words."""
    shape = shape_of(tokens)
    return "a" in shape or any(
        token.kind == "c" and (len(token.text) > 1 or token.text > "я" or shape.startswith("n", place + 1))
        for place, token in enumerate(tokens)
    )


def _without_comment(line: str) -> str:
    """`#` and a digit is a card's number, unless a whole entry stands before it."""
    line = _COMMENT.split(line, maxsplit=1)[0]
    if line.startswith("# "):
        return ""
    before, sign, _ = line.partition(" #")
    return before if sign and line.count("#") == 1 and re.search("(?:a|n).*nu?$", shape_of(tokens_of(before))) else line


def _without_gloss(line: str) -> str:
    """`R1 (red 1) 4` names its card twice."""
    gloss = _GLOSS.match(line)
    cards = named_cards(tokens_of(gloss[1])) if gloss else []
    return (
        f"{gloss[1]} {line[gloss.end() :]}" if gloss and cards and cards == named_cards(tokens_of(gloss[2])) else line
    )


def _without_remark(line: str) -> str:
    """`AXE 7 (one is bent)`: words in brackets that name no card and do not change the count."""
    if (remark := _REMARK.search(line)) and not (_AS_ELSEWHERE.search(remark[1]) or _MULTIPLIES.search(remark[1])):
        inside, before = tokens_of(remark[1]), line[: remark.start()]
        if "?" in shape_of(inside) and not mentions_cards(inside) and "n" in shape_of(tokens_of(before)):
            return before
    return line


def _read_comment(mix: Mix, line: str) -> None:
    """In Markdown it is a heading, which may name a colour."""
    if _LEFT_OUT_HEADING.fullmatch(line):
        mix.doubt = say("deck.in-or-out", text=excerpt(line))
    if line:
        _read_heading(mix, tokens_of(line.strip("#/ ")))


def _read_heading(mix: Mix, tokens: list[Token]) -> bool:
    """Only a heading that is just colours passes them on to the entries below."""
    colours = [token for token in tokens if token.kind == "c"]
    is_heading = bool(colours) and not shape_of(tokens).strip("cg,:-")
    mix.colours = colours_of(cards_in(colours, "")) if is_heading else ""
    return is_heading


def _read_title(mix: Mix, line: str) -> bool:
    """Whether a line that is no entry can be passed over. Once entries have begun, less can."""
    tokens = tokens_of(_NOT_A_COUNT.sub(" ", line))
    shape, names_card = shape_of(tokens), mentions_cards(tokens)
    if _read_heading(mix, tokens) and not _NOT_A_COUNT.search(line):
        return True
    if _AS_ELSEWHERE.search(line) or (names_card and "n" in shape):
        return False
    if _NOTE.match(line):
        return True
    if _LEFT_OUT.search(line) and (mix.counts or line.endswith(":")):
        mix.doubt = say("deck.in-or-out", text=excerpt(line))
    if mix.counts:
        return not (names_card or "n" in shape or _AS_USUAL.search(line))
    if names_card:
        return shape.count("?") + 2 * shape.count("d") >= 2 and not shape.lstrip("-:,").startswith("a")
    return "n" not in shape or _read_numbered_title(mix, tokens)


def _read_numbered_title(mix: Mix, tokens: list[Token]) -> bool:
    """Such as `Box 2`, `Two player game` or `My deck (70 cards)`, whose size is checked unless the box prints it."""
    shape = shape_of(tokens)
    if "d" not in shape:
        in_words = not any(token.text.isdigit() for token in tokens)
        is_pronoun = re.fullmatch(r"\?+n", shape) and tokens[-1].text == "one"
        return bool(is_pronoun) or (in_words and shape.count("?") > 1 and not re.search("nu|n[-:,]*$", shape))
    for number in re.finditer("n", shape):
        (value,) = numbers_in([token := tokens[number.start()]])
        if shape.startswith("u", number.end()) and value != sum(DEFAULT_DECK.values()):
            mix.expect(value)
        elif token.text.isdigit() and not re.search("(?:d#?n|nu)$", shape[: number.end() + (value > 9)]):
            return False
    return True


def _unknown_word(line: str, tokens: list[Token]) -> str | None:
    """The first, with all the characters of it if it is Chinese."""
    first = next((token.text for token in tokens if token.kind == "?"), None)
    word = first and re.search(
        rf"[^\W\d]*{re.escape(first)}[^\W\d]*" if first > "я" else rf"{re.escape(first)}\d*", line
    )
    return word[0] if word else None
