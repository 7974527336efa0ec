"""Tables, read by their headers: a row for each card, or a grid of colours by numbers."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.games.troublez.cards import ACTIONS, CARDS, COLOURS, NUMBERS, ZOMBIES
from deadhand.games.troublez.deck.entries import add_each, colours_of, named_cards
from deadhand.games.troublez.deck.lines import mentions_cards, read_line
from deadhand.games.troublez.deck.mix import Mix
from deadhand.games.troublez.deck.words import fold, shape_of, tokens_of

_TITLES = {
    "count": r"(?:card[ _]?)?counts?|copies|qty|quantity|amount|how many|pcs|(?:number|no\.?|#) of (?:cards|copies)"
    r"|(?:количество|кол-?во|кол|число(?= карт))(?: карт|,? шт)?|штук|шт|сколько|[张个牌份]数|数量|数目",
    "card": r"cards?|(?:card[ _]?)?(?:name|type|code)|kind|item|action|zombie|карт[аы]|название(?: карты)?|наименование"
    r"|тип|вид|код|卡?牌|卡片|牌[名面]|(?:卡牌)?名称|名字|类型|种类|代码",
    "colour": r"colou?rs?|suit|цвет|масть|颜色|花色",
    "number": r"number|num|rank|value|номер|число|цифра|номинал|значение|достоинство|点数|数字|数值",
    "index": r"#|no|n|id|index|row|unnamed: 0|no п/п|序号|编号",
    "total": r"totals?|sum|всего|итого?|сумма|[合总小]计|总数",
    "switch": r"(?:included?|enabled?|active|used?|in (?:the )?deck|(?:是否)?[启使]用|включ[а-я]*|использ[а-я]*)\??",
    "note": r"notes?|comments?|remarks?|description|примечани[ея]|заметк[аи]|комментари[ий]|описание|备注|说明",
}
_TITLE = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _TITLES.items()))
_COUNT = re.compile(r"'?[xх×]? ?(\d{1,9}) ?(?:[xх张个把]|cards?|copies|pcs|шт\.?|штук[аи]?)?")
_OFF = re.compile("no?|false|off|0|-|否|不.{0,2}|нет|ложь")
_NAMING = ("card", "colour", "number")


def role_of(title: str) -> str:
    """What a column holds, by its title: a key of `_TITLES`, `other`, or nothing if it has no title."""
    plain = re.sub(r"\([^()]*\)", "", fold(title)).strip(" *_`:.\"'")
    return str(match.lastgroup) if (match := _TITLE.fullmatch(plain)) else "other" if plain else ""


class Listing(NamedTuple):
    """A table with a row for each card, and a column for its count."""

    roles: Sequence[str]

    @classmethod
    def headed(cls, titles: Sequence[str]) -> "Listing | None":
        roles = [role_of(title) for title in titles]
        for stand_in in ("total", "number", "index"):
            is_free = stand_in == "total" or ("card" in roles and "colour" not in roles)
            if "count" not in roles and stand_in in roles[stand_in == "index" :] and is_free:
                roles[len(roles) - 1 - roles[::-1].index(stand_in)] = "count"
        if "colour" in roles and "number" not in roles and "index" in roles:
            roles[len(roles) - 1 - roles[::-1].index("index")] = "number"
        if roles.count("count") != 1:
            return None
        others = [tokens_of(fold(title)) for title, role in zip(titles, roles, strict=True) if role == "other"]
        if any(mentions_cards(tokens) or "n" in shape_of(tokens) for tokens in others):
            return None
        if not {"card", "colour"} & {*roles}:  # Then the cards are under a title that we do not know, or under none.
            unknown = "other" if "other" in roles else ""
            roles = ["card" if role == unknown else role for role in roles]
        return cls(roles) if {"card", "colour"} & {*roles} else None

    def read(self, mix: Mix, cells: Sequence[str], above: str = "") -> None:
        """`above` is what the keys around a JSON object have said of the card."""
        roles = [*self.roles, *["note" if self.roles[-1] in ("note", "other") else ""] * len(cells)]
        fields = list(zip(roles, cells, strict=False))
        for role, cell in fields[roles.index("count") :]:
            if not role and _has_substance(cell):
                raise InputError(say("deck.no-column", text=excerpt(cell)))
        if any(role == "switch" and _OFF.fullmatch(fold(cell)) for role, cell in fields):
            raise InputError(say("deck.switched-off", text=excerpt(", ".join(cells))))
        count = next((cell for role, cell in fields if role == "count"), "")
        names = [_whole(cell) for role in _NAMING for own, cell in fields if own == role and cell]
        parts = " ".join([above, *(_whole(cell) for role in _NAMING[1:] for own, cell in fields if own == role)])
        readings = [*(cell for role, cell in fields if role == "card"), parts, " ".join([above, *names])]
        found = {(*cards,) for text in readings if (cards := named_cards(tokens_of(fold(text))))}
        if not found and "colour" in roles:  # A merged cell has its colour in the first row only.
            found = {(*cards,) for cards in [named_cards(tokens_of(fold(readings[-1])), mix.colours)] if cards}
        if len(found) > 1:
            raise InputError(say("deck.form", text=excerpt(", ".join(cells))))
        if found and (number := _count_in(count)) is not None:
            add_each(mix, cards := list(found.pop()), number)
            mix.colours = colours_of(cards)
        elif found and count and not re.fullmatch("x?nu?e?|enu?", shape_of(tokens_of(fold(count)))):
            raise InputError(say("deck.bad-count", text=excerpt(count)))
        elif not found and names and role_of(names[0]) == "total" and all(map(str.isdigit, names[1:])):
            read_line(mix, f"total {count}")
        else:
            label = " ".join([above, *names]).strip() or " ".join(cell for role, cell in fields if role != "count")
            read_line(mix, f"{label}: {count}".strip(": "), may_be_title=not (names and count.strip("-: ")))


class Grid(NamedTuple):
    """A table whose columns are numbers, colours or cards, and whose cells are counts."""

    columns: Sequence[str]
    """For each, a number, a colour's initial or a card's code; or else its role."""

    @classmethod
    def headed(cls, titles: Sequence[str]) -> "Grid | None":
        columns = [_part(title) or role_of(title) for title in titles]
        parts = [column for column in columns if _is_part(column)]
        kinds = {"number" if part.isdigit() else "colour" if part in COLOURS else "card" for part in parts}
        labels = [title for title, column in zip(titles, columns, strict=True) if column == "other"]
        if any(mentions_cards(tokens := tokens_of(fold(label))) or "n" in shape_of(tokens) for label in labels):
            return None
        is_grid = len(kinds) == 1 and len({*parts}) == len(parts) >= (len(NUMBERS) if kinds == {"number"} else 2)
        return cls(columns) if is_grid else None

    @property
    def numbers(self) -> list[int]:
        return [int(column) for column in self.columns if column.isdigit()]

    @property
    def cards(self) -> list[str]:
        return [column for column in self.columns if column in CARDS]

    def read(self, mix: Mix, cells: Sequence[str]) -> None:
        columns = [*self.columns, *[""] * len(cells)]
        if _is_part(columns[0]) and len(cells) == len(self.columns) + 1 and cells[-1]:
            columns.insert(0, "")  # The header has no cell above the rows' labels.
        first = next(place for place, column in enumerate(columns) if _is_part(column))
        fields = list(zip(columns, cells, strict=False))
        label = " ".join(cell for column, cell in fields[:first] if column not in ("note", "total"))
        if len(labels := [cell for _, cell in fields[:first] if cell]) > 1 and labels[0].isdigit():
            label = label.partition(labels[0])[2]  # The row's index.
        counts = {column: _count_in(cell.strip("-— ") or "0") for column, cell in fields if _is_part(column)}
        beside = [cell for column, cell in fields[first:] if not _is_part(column) and column != "note"]
        totals = [cell for cell in beside if _has_substance(cell)]
        sound = {column: count for column, count in counts.items() if count is not None}
        if len(sound) == sum(map(_is_part, self.columns)) and (cards := _read_counts(mix, label.strip(), sound)):
            for cell in totals:
                if (total := _count_in(cell)) is None:
                    raise InputError(say("deck.no-column", text=excerpt(cell)))
                mix.expect(total, cards)
        else:
            given = [cell for column, cell in fields if _is_part(column) and cell.strip("-—0 :")]
            given += [total for total in totals if total not in given]
            read_line(mix, ", ".join([label, *given]).strip(", "), may_be_title=not any(sound.values()))


def _read_counts(mix: Mix, label: str, counts: Mapping[str, int]) -> Sequence[str]:
    """The cards of a grid's row, if it is one, or of its row of totals."""
    if role_of(label) == "total":
        for column, count in counts.items():
            if count:
                mix.expect(count, [column] if column in CARDS else [card for card in ZOMBIES if column in card])
        return CARDS if any(card in mix.counts for card in ACTIONS) else (*ZOMBIES, *counts)
    cards = ["".join(sorted((_part(label) or "", column), reverse=True)) for column in counts]
    if not {*cards} <= {*CARDS} or not (_part(label) or any(counts.values())):
        return ()
    for card, count in zip(cards, counts.values(), strict=True):
        mix.add(card, count)
    return cards


def _is_part(column: str) -> bool:
    return bool(column) and not column.islower()


def _has_substance(cell: str) -> bool:
    """Whether a cell holds a count or a card, and so is no mere remark."""
    tokens = tokens_of(fold(cell))
    return mentions_cards(tokens) or ("n" in shape_of(tokens) and "?" not in shape_of(tokens))


def _count_in(cell: str) -> int | None:
    return int(match[1]) if (match := _COUNT.fullmatch(_whole(cell).strip("*`"))) else None


def _whole(cell: str) -> str:
    """A spreadsheet may write the number 1 as 1.0."""
    return re.sub(r"(?<=\d)[.,]00?$", "", fold(cell))


def _part(cell: str) -> str | None:
    """The one number, colour or card in a cell."""
    tokens = [token for token in tokens_of(_whole(cell)) if token.kind not in "g:#p"]
    if shape_of(tokens) in ("c", "n"):
        return value if (value := str(tokens[0].value)) in (*COLOURS, *map(str, NUMBERS)) else None
    cards = named_cards(tokens)
    return cards[0] if len(cards) == 1 and cards[0] in CARDS else None
