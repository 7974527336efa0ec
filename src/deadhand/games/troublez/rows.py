"""Rows, and where a card fits. Rows never change; a move makes a new one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from deadhand.core.message import Message, say
from deadhand.games.troublez.cards import NUMBER

ROWS = 3
PLACE = tuple(f"place {number}" for number in range(1, ROWS + 1))


class Row(NamedTuple):
    """`cards` lie in the order in which they came, the Barricade too. `covered` is the place of the card under it."""

    cards: tuple[str, ...] = ()
    covered: int | None = None
    uncovered: tuple[str, ...] = ()
    """The zombies that count. Their numbers rise."""

    def with_card(self, card: str) -> Row:
        return Row((*self.cards, card), self.covered, (*self.uncovered, card) if card in NUMBER else self.uncovered)

    def with_cover(self, zombie: str) -> Row:
        uncovered = tuple(other for other in self.uncovered if other != zombie)
        return Row((*self.cards, "BARRICADE"), self.cards.index(zombie), uncovered)

    def obstacle(self, card: str, colours: str) -> tuple[str, str] | None:
        """The rule (`kind`, `number` or `colour`) and the card that keep `card` out of this row; None if it fits."""
        if card not in NUMBER:
            return ("kind", card) if card in self.cards else None
        if not self.uncovered:
            return None
        last = self.uncovered[-1]
        if NUMBER[card] <= NUMBER[last]:
            return "number", last
        if colours != "free":
            for other in self.uncovered if colours == "once-per-row" else (last,):
                if other[0] == card[0]:
                    return "colour", other
        return None


EMPTY_TABLE = (Row(),) * ROWS


def placements(rows: Sequence[Row], card: str, colours: str) -> list[str]:
    """The moves that place a flipped card. With none, the player is bust."""
    if card == "BARRICADE" and (moves := covers(rows)):
        return moves
    moves = []
    for index, row in enumerate(rows):
        if not row.cards:  # Only the lowest unused row may be started.
            return [*moves, PLACE[index]]
        if row.obstacle(card, colours) is None:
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


def misfit(rows: Sequence[Row], index: int, card: str, colours: str) -> Message | None:
    """Why `card` cannot go to one row; None if it can."""
    row = rows[index]
    if obstacle := row.obstacle(card, colours):
        return say(f"troublez.misfit.{obstacle[0]}", row=index + 1, card=card, other=obstacle[1])
    if card == "BARRICADE" and not row.uncovered and covers(rows):
        return say("troublez.misfit.must-cover")
    if not row.cards and (lowest := rows.index(Row())) < index:
        return say("troublez.misfit.lowest-row", row=lowest + 1)
    return None
