"""Settling questions at a real table of Troublez: where a card fits and who has won. And its rules aid."""

import re
from collections.abc import Sequence
from typing import Any

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.options import Options
from deadhand.core.state import leaders, outcome
from deadhand.core.usertext import excerpt, tidy
from deadhand.games import settle_options
from deadhand.games.troublez import TROUBLEZ
from deadhand.games.troublez.cards import NUMBER, NUMBERS
from deadhand.games.troublez.hordes import best_hordes, score
from deadhand.games.troublez.notation import read_cards
from deadhand.games.troublez.rows import ROWS, Row, misfit

MAX_COUNT = 99

AID = {
    "turn": {"flip": "", "choose": "", "bust": "", "others": ""},
    "rows": {"zombies": "G1 R3 B4", "actions": "", "BARRICADE": "BARRICADE"},
    "taking": {"stock": "", "AXE": "AXE", "NET": "NET", "SHOTGUN": "SHOTGUN"},
    "hordes": {"four": "R2 G2 B2 G2", "run": "B1 R2 R3 G4 B5", "when": ""},
    "end": {"deck": "", "score": ""},
}


def fit(card: str, row: Sequence[str] = (), colours: str = "once-per-row") -> dict[str, Any]:
    """The verdict on a flipped card, and each row's part in it.

    A row is typed in the order in which its cards came. A Barricade covers the zombie typed just before it.
    """
    options = settle_options("troublez", 2, {"colours": colours})
    if len(row) > ROWS:
        raise InputError(say("referee.error.rows", n=len(row)))
    if len(cards := read_cards(card)) != 1:
        raise InputError(say("referee.error.one-card"))
    flipped = cards[0]
    table = [_read_row(text, number, options) for number, text in enumerate([*row, "", "", ""][:ROWS], 1)]
    fits = [_fit(table, index, flipped, options) for index in range(ROWS)]
    numbers = tuple(number for number, each in enumerate(fits, 1) if each["fits"])
    verdict = say("referee.fit.fits" if numbers else "referee.fit.bust", card=flipped, rows=numbers, n=len(numbers))
    return {"verdict": verdict, "rows": fits}


def _fit(table: Sequence[Row], index: int, card: str, options: Options) -> dict[str, Any]:
    row, why = table[index], misfit(table, index, card, options)
    how = "covers" if card == "BARRICADE" and row.uncovered else "joins" if row.cards else "starts"
    return {"fits": not why, "reason": why or say(f"referee.fit.{how}", row=index + 1, cards=row.uncovered)}


def _read_row(text: str, number: int, options: Options) -> Row:
    """The Barricade may have come at any time after its zombie, so a row stands if some time makes it legal."""
    cards = read_cards(text)
    place = cards.index("BARRICADE") if "BARRICADE" in cards else 0
    if place == 0 or cards[place - 1] not in NUMBER:
        return _lay(cards, None, number, options)
    covered, others = cards[place - 1], cards[:place] + cards[place + 1 :]
    for time in range(len(others), place, -1):
        try:
            return _lay([*others[:time], "BARRICADE", *others[time:]], covered, number, options)
        except InputError:
            continue
    return _lay(cards, covered, number, options)


def _lay(cards: Sequence[str], covered: str | None, number: int, options: Options) -> Row:
    row = Row()
    for card in cards:
        if obstacle := row.obstacle(card, options):
            why = say(f"troublez.misfit.{obstacle[0]}", row=number, card=card, other=obstacle[1])
            raise InputError(say("referee.error.row", card=card, row=number, why=why))
        row = row.with_cover(covered) if covered and card == "BARRICADE" else row.with_card(card)
    return row


def read_stock(text: str) -> tuple[tuple[int, ...], int]:
    """How many 1s to 5s a player holds, and how many hordes they have formed, from `H H 1 1 3 5` or `HH1135`."""
    plain = tidy(text).upper()
    marks = re.sub(r"[\s,;、+]|[RGB](?=[1-5])", "", plain).translate({ord("О"): "H", ord("Н"): "H", ord("潮"): "H"})
    if stray := re.search("[^1-5H]", marks):
        raise InputError(say("referee.error.stock", mark=excerpt(stray[0]), stock=excerpt(plain)))
    return tuple(marks.count(str(number)) for number in NUMBERS), marks.count("H")


def scores(stock: Sequence[str], final_hordes: bool = False) -> dict[str, Any]:
    """The scores of Troublez, with each sum spelled out. A stock is an H for each horde, and each zombie's number."""
    stocks = [*map(read_stock, stock)]
    if len(stocks) not in TROUBLEZ.player_counts:
        raise InputError(say("referee.error.stocks", n=len(stocks)))
    for seat, (piles, hordes) in enumerate(stocks):
        if max(*piles, hordes) > MAX_COUNT:
            raise InputError(say("referee.error.count", seat=seat, limit=MAX_COUNT))
    players = [_tally(*each, final_hordes) for each in stocks]
    winners = leaders([player["points"] for player in players])
    return {"verdict": outcome(tuple(winners)), "winners": winners, "players": players}


def _tally(piles: tuple[int, ...], formed: int, final_hordes: bool) -> dict[str, Any]:
    points = score(piles, formed, final_hordes)
    unformed = sum(best_hordes(piles))
    hordes = formed + (unformed if final_hordes else 0)
    parts = [say("referee.score.sum", hordes=hordes, zombies=points - score((), hordes))]
    if unformed:
        parts.append(say("referee.score.formed-now" if final_hordes else "referee.score.unformed", n=unformed))
    return {"points": points, "reason": say("game.sentences", parts=tuple(parts))}
