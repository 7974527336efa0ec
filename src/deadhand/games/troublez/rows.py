"""Rows, and where a card fits. Rows never change; a move makes a new one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from deadhand.core.message import Message, say
from deadhand.core.options import Options
from deadhand.games.troublez.cards import NUMBER

ROWS = 3
PLACE = tuple(f"place {number}" for number in range(1, ROWS + 1))


class Row(NamedTuple):
    """`cards` lie from left to right, the Barricade too. `covered` is the place of the card under it."""

    cards: tuple[str, ...] = ()
    covered: int | None = None
    uncovered: tuple[str, ...] = ()
    """The zombies that count. Their numbers rise."""

    def end_for(self, card: str) -> str:
        """The end that a fitting card joins: `left` for a zombie lower than all that count, else `right`."""
        return "left" if self.uncovered and card in NUMBER and NUMBER[card] < NUMBER[self.uncovered[0]] else "right"

    def with_card(self, card: str, end: str | None = None) -> Row:
        zombie = (card,) if card in NUMBER else ()
        if (end or self.end_for(card)) == "right":
            return Row((*self.cards, card), self.covered, self.uncovered + zombie)
        return Row((card, *self.cards), None if self.covered is None else self.covered + 1, zombie + self.uncovered)

    def with_cover(self, zombie: str) -> Row:
        uncovered = tuple(other for other in self.uncovered if other != zombie)
        return Row((*self.cards, "BARRICADE"), self.cards.index(zombie), uncovered)

    def obstacle(self, card: str, options: Options) -> tuple[str, str] | None:
        """The rule and the card that keep `card` out of this row; None if it fits."""
        if card not in NUMBER:
            return ("kind", card) if card in self.cards else None
        if not self.uncovered:
            return None
        number, first, last = NUMBER[card], self.uncovered[0], self.uncovered[-1]
        if number > NUMBER[last]:
            neighbour = last
        elif options["joins"] == "right-end":
            return "number", last
        elif number < NUMBER[first]:
            neighbour = first
        else:
            other = next(other for other in self.uncovered if NUMBER[other] >= number)
            return "same-number" if NUMBER[other] == number else "between", other
        if options["colours"] != "free":
            for other in (neighbour,) if options["colours"] == "not-adjacent" else self.uncovered:
                if other[0] == card[0]:
                    return "colour", other
        return None


EMPTY_TABLE = (Row(),) * ROWS


def placements(rows: Sequence[Row], card: str, options: Options) -> list[str]:
    """The moves that place a flipped card. With none, the player is bust."""
    if card == "BARRICADE" and (moves := covers(rows)):
        return moves
    moves = []
    for index, row in enumerate(rows):
        if not row.cards:  # Only the lowest unused row may be started.
            return [*moves, PLACE[index]]
        if row.obstacle(card, options) is None:
            moves.append(PLACE[index])
    return moves


def covers(rows: Sequence[Row]) -> list[str]:
    """A Barricade covers any zombie in a row that has none."""
    return [
        f"cover {number} {zombie}"
        for number, row in enumerate(rows, 1)
        if "BARRICADE" not in row.cards
        for zombie in row.uncovered
    ]


def misfit(rows: Sequence[Row], index: int, card: str, options: Options) -> Message | None:
    """Why `card` cannot go to one row; None if it can."""
    row = rows[index]
    if obstacle := row.obstacle(card, options):
        return say(f"troublez.misfit.{obstacle[0]}", row=index + 1, card=card, other=obstacle[1])
    if card == "BARRICADE" and not row.uncovered and covers(rows):
        return say("troublez.misfit.must-cover")
    if not row.cards and (lowest := rows.index(Row())) < index:
        return say("troublez.misfit.lowest-row", row=lowest + 1)
    return None
