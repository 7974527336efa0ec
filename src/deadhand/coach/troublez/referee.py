"""Settling questions at a real table of Troublez: where a card fits, and who has won."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.core.options import Options
from deadhand.core.state import leaders
from deadhand.core.usertext import excerpt, tidy
from deadhand.games import settle_options
from deadhand.games.troublez import TROUBLEZ
from deadhand.games.troublez.cards import NUMBER, NUMBERS
from deadhand.games.troublez.hordes import best_hordes, score
from deadhand.games.troublez.notation import read_cards
from deadhand.games.troublez.rows import ROWS, Row, misfit

MAX_COUNT = 99


class Fit(NamedTuple):
    """Whether a card can go to one row, and how, or why not."""

    fits: bool
    reason: Message


def judge_fit(rows: Sequence[str], card: str, colours: str = "once-per-row") -> tuple[Message, list[Fit]]:
    """The verdict on a flipped card, and each row's part in it.

    A row is typed in the order in which its cards came. A Barricade covers the zombie typed just before it.
    """
    options = settle_options("troublez", 2, {"colours": colours})
    if len(rows) > ROWS:
        raise InputError(say("referee.error.rows", n=len(rows)))
    if len(cards := read_cards(card)) != 1:
        raise InputError(say("referee.error.one-card"))
    flipped = cards[0]
    table = [_read_row(text, number, options) for number, text in enumerate([*rows, "", "", ""][:ROWS], 1)]
    fits = [_fit(table, index, flipped, options) for index in range(ROWS)]
    numbers = tuple(number for number, fit in enumerate(fits, 1) if fit.fits)
    return say("referee.fit.fits" if numbers else "referee.fit.bust", card=flipped, rows=numbers, n=len(numbers)), fits


def _fit(table: Sequence[Row], index: int, card: str, options: Options) -> Fit:
    if why := misfit(table, index, card, options):
        return Fit(False, why)
    row = table[index]
    if card == "BARRICADE" and row.uncovered:
        return Fit(True, say("referee.fit.covers", row=index + 1, cards=row.uncovered, n=len(row.uncovered)))
    return Fit(True, say("referee.fit.joins" if row.cards else "referee.fit.starts", row=index + 1))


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


class Stock(NamedTuple):
    """How many 1s to 5s a player holds, and how many hordes they have formed."""

    piles: tuple[int, ...]
    hordes: int = 0


class Tally(NamedTuple):
    points: int
    reason: Message


def read_stock(text: str) -> Stock:
    """A stock typed as its zombies' numbers, with `H` for each horde already formed: `H H 1 1 3 5`, or `HH1135`."""
    plain = tidy(text).upper()
    marks = re.sub(r"[\s,;、+]|[RGB](?=[1-5])", "", plain).translate({ord("О"): "H", ord("Н"): "H", ord("潮"): "H"})
    if stray := re.search("[^1-5H]", marks):
        raise InputError(say("referee.error.stock", mark=excerpt(stray[0]), stock=excerpt(plain)))
    return Stock(tuple(marks.count(str(number)) for number in NUMBERS), marks.count("H"))


def judge_scores(stocks: Sequence[Stock], final_hordes: bool = False) -> tuple[list[int], list[Tally]]:
    """The winners, and each player's score with its sum spelled out."""
    if len(stocks) not in TROUBLEZ.player_counts:
        raise InputError(say("referee.error.stocks", n=len(stocks)))
    for seat, stock in enumerate(stocks):
        if not all(0 <= count <= MAX_COUNT for count in (*stock.piles, stock.hordes)):
            raise InputError(say("referee.error.count", seat=seat, limit=MAX_COUNT))
    tallies = [_tally(stock, final_hordes) for stock in stocks]
    return leaders([tally.points for tally in tallies]), tallies


def _tally(stock: Stock, final_hordes: bool) -> Tally:
    points = score(stock.piles, stock.hordes, final_hordes)
    unformed = sum(best_hordes(stock.piles))
    hordes = stock.hordes + (unformed if final_hordes else 0)
    parts = [say("referee.score.sum", hordes=hordes, zombies=points - score((), hordes))]
    if unformed:
        parts.append(say("referee.score.formed-now" if final_hordes else "referee.score.unformed", n=unformed))
    return Tally(points, say("game.sentences", parts=tuple(parts)))
