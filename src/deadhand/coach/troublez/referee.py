"""Settling questions at a real table of Troublez: where a card fits and who has won. And its rules aid."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.options import Options
from deadhand.core.state import leaders, outcome
from deadhand.core.usertext import excerpt, tidy
from deadhand.games import settle_options
from deadhand.games.rulebook import house_rules
from deadhand.games.troublez import TROUBLEZ
from deadhand.games.troublez.cards import NUMBER, NUMBERS
from deadhand.games.troublez.hordes import best_hordes, score
from deadhand.games.troublez.notation import read_cards
from deadhand.games.troublez.rows import ROWS, Row, misfit

MAX_COUNT = 99
_DEFAULTS = settle_options("troublez", 2, {})

AID = {
    "turn": {"flip": "", "choose": "", "bust": "", "others": ""},
    "rows": {"zombies": "G1 R3 B4", "ends": "", "actions": "", "BARRICADE": "BARRICADE"},
    "taking": {"stock": "", "AXE": "AXE", "NET": "NET", "SHOTGUN": "SHOTGUN"},
    "hordes": {"four": "R2 G2 B2 G2", "run": "B1 R2 R3 G4 B5", "when": ""},
    "end": {"deck": "", "score": ""},
}


def fit(
    card: str, row: Sequence[str] = (), colours: str = _DEFAULTS["colours"], joins: str = _DEFAULTS["joins"]
) -> dict[str, Any]:
    """Where a flipped card of Troublez fits and at which end, and why not elsewhere.

    A row is given as it lies, from left to right. A Barricade covers the zombie given just before it.
    """
    options = settle_options("troublez", 2, {"colours": colours, "joins": joins})
    if len(row) > ROWS:
        raise InputError(say("referee.error.rows", n=len(row)))
    if len(cards := read_cards(card)) != 1:
        raise InputError(say("referee.error.one-card"))
    flipped = cards[0]
    table = [_read_row(text, number, options) for number, text in enumerate([*row, "", "", ""][:ROWS], 1)]
    fits = [_fit(table, index, flipped, options) for index in range(ROWS)]
    numbers = tuple(number for number, each in enumerate(fits, 1) if each["fits"])
    verdict = say("referee.fit.fits" if numbers else "referee.fit.bust", card=flipped, rows=numbers, n=len(numbers))
    notes = [
        say("referee.fit.covered", row=number, card=each.cards[each.covered])
        for number, each in enumerate(table, 1)
        if each.covered is not None
    ]
    if rules := house_rules("troublez", 2, options):
        notes.insert(0, say("referee.fit.house-rules", rules=rules))
    return {"verdict": verdict, "rows": fits, "notes": notes}


def _fit(table: Sequence[Row], index: int, card: str, options: Options) -> dict[str, Any]:
    row, why, number = table[index], misfit(table, index, card, options), index + 1
    if why:
        return {"fits": False, "end": None, "reason": why}
    if card == "BARRICADE" and row.uncovered:
        return {"fits": True, "end": None, "reason": say("referee.fit.covers", row=number, cards=row.uncovered)}
    end = row.end_for(card) if row.cards else None
    return {"fits": True, "end": end, "reason": say(f"referee.fit.{end or 'starts'}", row=number)}


def _read_row(text: str, number: int, options: Options) -> Row:
    """A row stands if its cards could have come in some order. It does not matter where its action cards lie."""
    cards = read_cards(text)
    place = cards.index("BARRICADE") if "BARRICADE" in cards else 0
    covered = sum(card in NUMBER for card in cards[:place]) - 1 if place and cards[place - 1] in NUMBER else None
    zombies = [card for card in cards if card in NUMBER]
    faults: list[tuple[int, str, tuple[str, str]]] = []

    def grown(row: Row, start: int, stop: int) -> Iterator[Row]:
        """Each way to the whole row from one that holds `zombies[start:stop]`."""
        if covered is not None and start <= covered < stop and row.covered is None:
            yield from grown(row.with_cover(zombies[covered]), start, stop)
        elif stop - start == len(zombies):
            yield row
        for end, at in (("right", stop), ("left", start - 1)):
            if at in range(len(zombies)):
                card = zombies[at]
                if obstacle := (row.obstacle(card, options) if row.end_for(card) == end else ("order", card)):
                    faults.append((stop - start, card, obstacle))
                else:
                    yield from grown(row.with_card(card), min(start, at), max(stop, at + 1))

    row = next((row for first in range(len(zombies) or 1) for row in grown(Row(), first, first)), None)
    if row is None:
        _, card, (rule, other) = max(faults, key=lambda fault: fault[0])  # The try that came furthest.
        raise _impossible(card, number, rule, other)
    for at, card in enumerate(cards):
        if card not in NUMBER and (covered is None or at != place):
            if obstacle := row.obstacle(card, options):
                raise _impossible(card, number, *obstacle)
            row = row.with_card(card)
    return row


def _impossible(card: str, row: int, rule: str, other: str) -> InputError:
    why = say("referee.error.order" if rule == "order" else f"troublez.misfit.{rule}", row=row, card=card, other=other)
    return InputError(say("referee.error.row", card=card, row=row, why=why))


def read_stock(text: str) -> tuple[tuple[int, ...], int]:
    """How many 1s to 5s a player holds, and how many hordes they have formed, from `H H 1 1 3 5` or `HH1135`."""
    plain = tidy(text).upper()
    marks = re.sub(r"[\s,;、+]|[RGB](?=[1-5])", "", plain).translate({ord("О"): "H", ord("Н"): "H", ord("潮"): "H"})
    if stray := re.search("[^1-5H]", marks):
        raise InputError(say("referee.error.stock", mark=excerpt(stray[0]), stock=excerpt(plain)))
    return tuple(marks.count(str(number)) for number in NUMBERS), marks.count("H")


def scores(stock: Sequence[str], final_hordes: bool = _DEFAULTS["final_hordes"]) -> dict[str, Any]:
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
