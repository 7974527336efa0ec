"""The grammar of entries and totals, as patterns over the kinds of their tokens."""

import re
from collections.abc import Sequence

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.games.troublez.cards import ACTIONS, NUMBERS, ZOMBIES
from deadhand.games.troublez.deck.mix import Mix
from deadhand.games.troublez.deck.words import Token, shape_of

_GAP = "[-:,]{0,4}"
_COLOURS = "c(?:,?c){0,2}"
_RANKS = "#?np?(?:-c?#?np?)?"
_MARKED = "(?:#np?|np)(?:-#?np?)?"
_LIST = f"(?:n{{3,5}}|{_RANKS}(?:,{_RANKS}){{0,4}})"
_ONE = f"a|{_COLOURS}{_GAP}{_RANKS}|(?:{_MARKED}|n-n),?{_COLOURS}"
_SEVERAL = f"(?:a|{_COLOURS}{_GAP}{_LIST})(?:,?(?:a|{_COLOURS}{_LIST})){{0,18}}+|{_COLOURS}"
_COUNT = "(?:[ex]:?){0,2}nu?x?,?e?"
_MARKED_COUNT = "(?:[ex]:?){1,2}nu?e?|nu?,?e|n[ux]"
_EACH = "(?:x?e:?x?|x)nu?e?|x?nu?,?e"

_COUNT_LAST = (
    (_ONE, f"(?:u:)?{_GAP}", _COUNT),  # red 1: 4
    (_SEVERAL, _GAP, _EACH),  # axe, net: 5 each
    ("nc", _GAP, "xnu?|nu"),  # 1 red x4
    (f"{_MARKED}|n-n", _GAP, _COUNT),  # Under a colour, #1 4
    ("n", "[-:]{1,2}", _COUNT),  # Under a colour, 1: 4
    ("n", _GAP, _MARKED_COUNT),  # Under a colour, 1 x4
    ("^n", ",?", "n$"),  # Under a colour, 1 4 and no more
)
_COUNT_FIRST = (
    (f"a|{_COLOURS}-?{_RANKS}|{_MARKED}{_COLOURS}|{_MARKED}", _GAP, "[ex]?nu?x?e?"),  # 4 red 1
)
_END = "(?![up]|(?<=n,n),n|(?<=n,n,)n),*"  # In "red 1, 2, 3" the 2 is no count.
_LAYOUTS = (
    [re.compile(f"(?P<cards>{cards}){gap}(?P<count>{count}){_END}") for cards, gap, count in _COUNT_LAST],
    [re.compile(f"(?P<count>{count}){gap}(?P<cards>{cards})u?,*") for cards, gap, count in _COUNT_FIRST],
)
_CARDS = re.compile(f"{_ONE}|{_RANKS},?{_COLOURS}|{_RANKS}")
_ROW = re.compile(f"(?P<colours>{_COLOURS})(?::?x)?{_GAP}(?P<counts>n(?:[,-]?n){{4}})u?(?:[:,t]{{0,3}}(?P<total>n)u?)?")
_TOTAL = re.compile("[-:,cgdt]*nu?[-:,cgdt]*")
_LAST_TOTAL = re.compile("(?:,?t:?nu?|,nu?t)$")
_MOST_EACH = 9
"""Beyond this, the count of several cards may well be their total."""

Entry = tuple[list[Token], list[Token]]


def read_entries(mix: Mix, tokens: list[Token]) -> bool:
    """Read a line that is a total, a row of a grid, or entries. If it is none of them, change nothing."""
    if _read_total(mix, tokens):
        return True
    tokens = _essential(tokens)
    if re.fullmatch("(?:a|cnp?)[-:,]*t:?nu?", shape_of(tokens)):  # 斧头共7张
        tokens = [token for token in tokens if token.kind != "t"]
    if _read_row(mix, tokens):
        return True
    total = _LAST_TOTAL.search(shape_of(tokens))
    end = total.start() if total else len(tokens)
    count_last = _split(tokens[:end], _LAYOUTS[0])
    entries = count_last or _split(tokens[:end], _LAYOUTS[1])
    if not entries or not cards_in(entries[0][0], mix.colours):
        return False
    if _could_be_turned(tokens):
        mix.reversible = mix.reversible or mix.line
    else:
        mix.orders.add("last" if count_last else "first")
    before = sum(mix.counts.values())
    for named, count in entries:
        cards = cards_in(named, mix.colours)
        is_bare = shape_of(named + count) == "nxn" or shape_of(tokens) in ("nn", "n,n")
        if not cards or (is_bare and not _is_next(mix, cards[0])):
            return False  # "3 x 2" may be three twos.
        add_each(mix, cards, numbers_in(count)[0], is_marked=bool({*"ex"} & {*shape_of(count)}))
        mix.colours = colours_of(cards)
    if total and (claimed := numbers_in(tokens[end:])[0]) != sum(mix.counts.values()) - before:
        mix.expect(claimed)
    return True


def add_each(mix: Mix, cards: Sequence[str], count: int, *, is_marked: bool = False) -> None:
    if len(cards) > 1 and count > _MOST_EACH and not is_marked:
        raise InputError(say("deck.each-or-all", count=count))
    for card in cards:
        mix.add(card, count)


def named_cards(tokens: list[Token], colours: str = "") -> list[str]:
    """The cards of a field that names one card or a range, and nothing else."""
    tokens = _essential(tokens)
    return cards_in(tokens, colours) if _CARDS.fullmatch(shape_of(tokens)) else []


def cards_in(tokens: list[Token], colours: str) -> list[str]:
    """The cards that an entry names, under a heading of some `colours`. None, if it makes no sense."""
    cards: list[str] = []
    shape = shape_of(tokens)
    for part in re.finditer("a|c(?:-c|[^ac]|(?<=[c,])(?<!n,)c)*" if shape[0] in "ac" else ".+", shape):
        own = tokens[part.start() : part.end()]
        if part[0] == "a":
            cards.append(str(own[0].value))
            continue
        named = "".join(dict.fromkeys("".join(str(token.value) for token in own if token.kind == "c"))) or colours
        numbers = _ranks(own)
        if not (named and numbers) or (len(named) > 1 and re.search("np?-c#?n", part[0])):
            return []
        cards += [f"{colour}{number}" for colour in named for number in numbers]
    return cards


def numbers_in(tokens: list[Token]) -> list[int]:
    return [int(token.value) for token in tokens if token.kind == "n"]


def colours_of(cards: Sequence[str]) -> str:
    return "".join(dict.fromkeys(card[0] for card in cards if card in ZOMBIES))


def _ranks(tokens: list[Token]) -> list[int]:
    """The numbers of a list or range. A colour alone stands for all five."""
    ranks: list[int] = []
    for run in re.finditer("n(?:p?-c?#?n)?", shape_of(tokens)):
        first, last = int(tokens[run.start()].value), int(tokens[run.end() - 1].value)
        if len(run[0]) > 1 and not first < last <= NUMBERS[-1]:
            return []
        ranks += range(first, last + 1)
    return ranks or list(NUMBERS)


def _essential(tokens: list[Token]) -> list[Token]:
    kept = [token for token in tokens if token.kind not in "gd"]
    shape = shape_of(kept)
    return kept[len(shape) - len(shape.lstrip("-:,")) : len(shape.rstrip("-:,"))]


def _split(tokens: list[Token], layout: Sequence[re.Pattern[str]]) -> list[Entry]:
    """All the tokens as entries in one layout, or nothing."""
    shape, entries, place = shape_of(tokens), [], 0
    while place < len(shape):
        fits = [match for pattern in layout if (match := pattern.match(shape, place))]
        if not fits:
            return []
        match = max(fits, key=lambda fit: (fit.end() == len(shape) and len(fit["cards"]) > 1, "n,n" in fit["cards"]))
        entries.append((tokens[slice(*match.span("cards"))], tokens[slice(*match.span("count"))]))
        place = match.end()
    return entries


def _could_be_turned(tokens: list[Token]) -> bool:
    """`1 red 4` is one red 4, unless its owner meant four red 1s."""
    in_words = bool(re.fullmatch("nc-?n", shape_of(tokens))) and tokens[1].text not in ("r", "g", "b", "к", "з", "с")
    return in_words and tokens[0].value in NUMBERS and tokens[0].value != tokens[-1].value


def _is_next(mix: Mix, card: str) -> bool:
    return card[1:] == "1" or f"{card[0]}{int(card[1:]) - 1}" in mix.counts


def _read_row(mix: Mix, tokens: list[Token]) -> bool:
    """A colour with a count for each number, and perhaps their total."""
    if not (row := _ROW.fullmatch(shape_of(tokens))) or 0 < row["counts"].count("-") < len(NUMBERS) - 1:
        return False
    counts = numbers_in(tokens[slice(*row.span("counts"))])
    if counts == list(NUMBERS) and not mix.columns:  # These may be the cards' numbers, with no counts.
        return False
    colours = colours_of(cards := cards_in(tokens[: row.end("colours")], ""))
    for colour in colours:
        mix.add_row(colour, counts)
    if row["total"]:
        mix.expect(int(tokens[row.start("total")].value), cards)
    mix.colours = ""
    return True


def _read_total(mix: Mix, tokens: list[Token]) -> bool:
    """Such as `Total: 83`, `60 zombies` or `Red (20 cards)`."""
    shape = shape_of(tokens)
    if not _TOTAL.fullmatch(shape):
        return False
    (total,), groups = numbers_in(tokens), {token.value for token in tokens if token.kind == "g"}
    colours = [token for token in tokens if token.kind == "c"]
    if "t" not in shape and (total <= NUMBERS[-1] if colours else not groups and "u" not in shape):
        return False
    if "d" in shape and "t" not in shape and not (colours or groups):
        return False
    cards = cards_in(colours, "") if colours else ZOMBIES if groups == {"zombies"} else ACTIONS * (len(groups) == 1)
    mix.expect(total, cards)
    mix.colours = colours_of(cards) if colours else ""
    return True
