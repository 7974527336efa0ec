"""The lines of a position of Troublez, to and from position data."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.position import Data, Sheet, lines_of, player, sheet_words, write_position
from deadhand.core.usertext import excerpt
from deadhand.games.troublez.cards import NUMBER, NUMBERS, counts
from deadhand.games.troublez.notation import read_cards
from deadhand.games.troublez.options import MAX_DECK, passes_for, settle_options
from deadhand.games.troublez.rows import ROWS

STEPS = ("flip", "place", "effects", "hordes", "collect")

WORDS = sheet_words(
    {
        "row": "行, 排, ряд",
        "stock": "库存, 储备, запас",
        "hordes": "horde, 尸潮, орды, орда",
        "deck": "牌堆, колода",
        "flipped": "翻开, 翻出, открыта",
        "effects": "效果, эффекты",
        "active": "当前玩家, активный",
        "passes left": "剩余轮数, осталось проходов",
        "flip": "翻牌, открыть",
        "place": "放置, положить",
        "collect": "收牌, разбор",
    }
)


def named_cards(data: Data) -> Counter[str]:
    """All that is not in the deck."""
    waiting = [data["flipped"]] if data["step"] == "place" and data["flipped"] else []
    in_rows = [card for row in data["rows"] for card in row["cards"]]
    in_stocks = [card for stock in data["stocks"] for pile in stock for card in pile]
    return Counter([*in_rows, *in_stocks, *waiting, *data["effects"]]) + Counter(data["discards"])


def write(data: Data) -> str:
    players, mix = data["players"], data["options"]["deck"]
    return write_position(data, settle_options(players, {}), _lines(data, players, mix))


def _lines(data: Data, players: int, mix: Mapping[str, int]) -> Iterator[str]:
    for number, row in enumerate(data["rows"], 1):
        cards = [f"[{card}]" if at == row["covered"] else card for at, card in enumerate(row["cards"])]
        yield from lines_of([(f"row {number}", cards)])
    active, passes = data["active"], data["passes_left"]
    yield from lines_of(
        [
            ("active", None if active == data["to_act"] else [player(active)]),
            ("flipped", [data["flipped"] or ""]),
            ("effects", data["effects"]),
            *(
                (f"stock {player(seat)}", [card for pile in stock for card in pile])
                for seat, stock in enumerate(data["stocks"])
            ),
            *((f"hordes {player(seat)}", [n or ""]) for seat, n in enumerate(data["hordes"])),
            ("discards", _counted(data["discards"])),
            ("passes left", None if passes == passes_for(players) else [passes]),
        ]
    )
    if Counter(deck := data["deck"]) != Counter(mix) - named_cards(data):
        yield f"deck: {' '.join(_counted(deck)) or '-'}"


def _counted(cards: Mapping[str, int]) -> list[str]:
    return [card if n == 1 else f"{card}*{n}" for card, n in cards.items()]


def read(sheet: Sheet, common: Data) -> Data:
    seats = [*map(player, range(sheet.players))]
    deck = sheet.take("deck", _cards)
    return {
        "rows": [sheet.take(f"row {number + 1}", _row, _row("")) for number in range(ROWS)],
        "active": sheet.take("active", sheet.seat, common["to_act"]),
        "flipped": sheet.take("flipped", _card),
        "effects": sheet.take("effects", _cards, []),
        "stocks": [sheet.take(f"stock {seat}", _stock, _stock("")) for seat in seats],
        "hordes": [sheet.take(f"hordes {seat}", sheet.number, 0) for seat in seats],
        "discards": counts(sheet.take("discards", _cards, [])),
        "passes_left": sheet.take("passes left", sheet.number, passes_for(sheet.players)),
        "deck": None if deck is None else counts(deck),
    }


def _cards(text: str) -> list[str]:
    """`R1*3` and `R1 x3` are three of them."""
    cards: list[str] = []
    pieces = re.split("(?i)[*×xх] ?([0-9]{1,4})(?![0-9])", text)
    for piece, times in zip_longest(pieces[::2], pieces[1::2]):
        if not (found := read_cards(piece)) and times:
            raise InputError(say("position.no-card", mark=excerpt(f"*{times}")))
        cards += found[:-1] + found[-1:] * int(times or 1)
        if len(cards) > MAX_DECK:
            raise InputError(say("troublez.setup.deck-size", size=len(cards), limit=MAX_DECK))
    return cards


def _card(text: str) -> str | None:
    if len(cards := _cards(text)) > 1:
        raise InputError(say("position.troublez.one-card"))
    return next(iter(cards), None)


def _row(text: str) -> Data:
    """The Barricade of a covered zombie need not be named."""
    before, *covered = re.split(r"\[([^][]*)\]", text)
    if not covered:
        return {"cards": _cards(text), "covered": None}
    if len(covered) > 2 or (zombie := _card(covered[0])) not in NUMBER:
        raise InputError(say("position.troublez.one-covered"))
    left, right = _cards(before), _cards(covered[1])
    barricade = [] if "BARRICADE" in (*left, *right) else ["BARRICADE"]
    return {"cards": [*left, zombie, *barricade, *right], "covered": len(left)}


def _stock(text: str) -> list[list[str]]:
    for card in (cards := _cards(text)):
        if card not in NUMBER:
            raise InputError(say("position.troublez.not-a-zombie", card=card))
    return [[card for card in cards if NUMBER[card] == number] for number in NUMBERS]
