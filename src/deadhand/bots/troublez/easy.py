"""Troublez's `easy`: a beginner who wants the longest row, and stops on a hunch rather than on the odds."""

from deadhand.bots.base import Level
from deadhand.games.troublez.cards import NUMBER
from deadhand.games.troublez.rows import Row
from deadhand.games.troublez.view import TroublezView

NERVE = (0.7, 0.25, 0.05, 0.05, 0.0, 0.0)
"""The chance of flipping again once all three rows are in use, by how many numbers the most open row shuts out."""
WHIM = 0.3
"""The spread of the noise on each choice."""


class Easy(Level):
    def _decide(self, view: TroublezView) -> str:
        moves = view.legal_moves
        if hordes := [move for move in moves if move.startswith("horde")]:
            return hordes[0]
        if "flip" in moves and self.rng.random() < _nerve(view):
            return "flip"
        others = [move for move in moves if move != "flip"]
        return max(others, key=lambda move: _appeal(view, move) + self.rng.gauss(0, WHIM))


def _nerve(view: TroublezView) -> float:
    if not all(row.cards for row in view.rows):
        return 1
    return NERVE[min(_shut_out(row, view.options["joins"]) for row in view.rows)]


def _shut_out(row: Row, joins: str) -> int:
    if not row.uncovered:
        return 0
    return NUMBER[row.uncovered[-1]] - (0 if joins == "right-end" else NUMBER[row.uncovered[0]] - 1)


def _appeal(view: TroublezView, move: str) -> float:
    """It looks at its own piles only, so its Shotgun may well miss."""
    assert view.seat is not None
    verb, digit, *_ = move.split()
    index = int(digit) - 1
    if verb in ("take", "place", "cover"):
        return _size(view.rows[index])
    pile = len(view.stocks[view.seat][index])
    return {"axe": -pile, "net": pile}.get(verb, 0)


def _size(row: Row) -> int:
    return sum(card in NUMBER for card in row.cards) + ("NET" in row.cards) - ("AXE" in row.cards)
