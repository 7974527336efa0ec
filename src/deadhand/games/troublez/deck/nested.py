"""A mix in JSON: maps of cards, lists of pairs or objects, and either of them nested by colour or by kind."""

import json
import re
from typing import Any

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.userjson import read_json
from deadhand.core.usertext import excerpt
from deadhand.games.troublez.deck.lines import MAX_DECK_LINE, heed_unlisted, mentions_cards, read_line
from deadhand.games.troublez.deck.mix import Mix
from deadhand.games.troublez.deck.tables import Listing, role_of
from deadhand.games.troublez.deck.words import fold, shape_of, tokens_of

_ABOUT = re.compile(
    r"[_$/#].*|name|title|version|edition|date|year|author|owner|source|meta(?:data)?|game|players|seed|first|id"
    r"|название|имя|версия|дата|год|автор|名称|名字|标题|版本|日期|作者"
)
_WRAPPER = re.compile(r"options|data|items|rows|counts|list|colou?rs|цвета|颜色")
_DEEPEST = 8
_MOST_FIELDS = 1000
_NEAR = 2000
"""Characters within which the next key or string is sought, to know its line."""


def read_nested(mix: Mix, text: str) -> None:
    data = read_json(text)
    with mix.at(1):
        _Walk(mix, text).read(data, "", _DEEPEST)


class _Walk:
    def __init__(self, mix: Mix, text: str) -> None:
        self._mix, self._text, self._place, self._room = mix, text, 0, _MOST_FIELDS

    def read(self, data: Any, above: str, depth: int) -> None:
        """`above` is what the keys around `data` have said of its cards, such as their colour."""
        if not depth:
            raise InputError(say("cli.json.too-deep"))
        self._room -= len(data) if isinstance(data, dict | list) else 0
        if self._room < 0:
            raise InputError(say("deck.too-many-fields", limit=_MOST_FIELDS))
        if isinstance(data, dict) and data:
            if not self._read_object(data, above):
                for key, value in data.items():
                    self._read_field(key, value, above, depth, is_alone=len(data) == 1)
        elif isinstance(data, list) and any(not _is_plain(item) or _is_entry(item) for item in data):
            self._read_list(data, above, depth)
        else:
            parts = (data if isinstance(data, list) else [] if data == {} else [data]) or [None]
            self._seek(parts[0])
            self._read_line(", ".join(map(_written, parts)), above)

    def _read_list(self, items: list[Any], above: str, depth: int) -> None:
        is_table = items and all(isinstance(row, list) and all(map(_is_plain, row)) for row in items)
        if is_table and (listing := Listing.headed([*map(_written, items[0])])):
            for row in filter(None, items[1:]):
                self._seek(row[0])
                listing.read(self._mix, [*map(_written, row)], above)
        else:
            for item in items:
                self.read(item, above, depth - 1)

    def _read_object(self, data: dict[str, Any], above: str) -> bool:
        """An object that is a table's row, with its keys for a header."""
        if not all(map(_is_plain, data.values())) or any(_names_cards(key) for key in data):
            return False
        if not (listing := Listing.headed([*data, "card"] if above else [*data])):
            return False
        self._seek(next(iter(data)))
        listing.read(self._mix, [*map(_written, data.values())], above)
        return True

    def _read_field(self, key: str, value: Any, above: str, depth: int, *, is_alone: bool) -> None:
        self._seek(key)
        plain, role = fold(key), role_of(key)
        shape = shape_of(tokens_of(plain))
        if _names_cards(key) and not plain.startswith(("_", "//")):
            self.read(value, f"{above} {key}".strip(), depth - 1)
        elif role == "note" or _ABOUT.fullmatch(plain) or isinstance(value, bool | None):
            if value is True:
                heed_unlisted(self._mix, plain)
        elif not _is_plain(value):
            if not (is_alone or not shape.strip("gd") or _WRAPPER.fullmatch(plain)):
                raise InputError(say("deck.unknown-field", key=excerpt(key)))
            self.read(value, above, depth - 1)
        elif role in ("total", "count") or plain == "size":
            self._read_line(_written(value), f"{above} total")
        elif "?" not in shape or not isinstance(value, str) or _names_cards(value):
            self._read_line(_written(value), f"{above} {key}")
        elif plain in ("base", "extends", "preset", "rest", "others"):
            self._mix.lean(f"{key}: {value}")

    def _read_line(self, value: str, above: str) -> None:
        self._mix.colours = ""
        if above or value:
            read_line(self._mix, f"{above}: {value}".lstrip(": "), may_be_title=False)

    def _seek(self, value: object) -> None:
        found = self._text.find(_written(value), self._place, self._place + _NEAR)
        if found >= 0:
            self._mix.line += self._text.count("\n", self._place, found)
            self._place = found + bool(_written(value).strip())


def _is_plain(value: object) -> bool:
    return not isinstance(value, dict | list)


def _is_entry(value: object) -> bool:
    """Such as "R1 4", as against a lone "R1" or "4"."""
    shape = shape_of(tokens_of(fold(value[:MAX_DECK_LINE]))) if isinstance(value, str) else ""
    return shape.count("n") > ("a" not in shape) and bool({*"ac"} & {*shape})


def _names_cards(text: str) -> bool:
    shape = shape_of(tokens := tokens_of(fold(text[:MAX_DECK_LINE])))
    return mentions_cards(tokens) or shape == "c" or ("n" in shape and "d" not in shape)


def _written(value: object) -> str:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)
