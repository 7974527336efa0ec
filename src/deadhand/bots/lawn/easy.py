"""Lawn's `easy`: a beginner who matches colours and numbers, but neither counts cards nor watches the other side."""

from collections.abc import Sequence

from deadhand.bots.base import Level
from deadhand.games.lawn.cards import BIT, NUMBER, WILDS
from deadhand.games.lawn.view import LawnView

WHIM = 2.0
"""The spread of the noise on each card's appeal. It is what makes the bot overlook a match."""
CURIOSITY = 0.12
"""The chance of drawing a special when it holds none."""


class Easy(Level):
    def _decide(self, view: LawnView) -> str:
        assert view.seat is not None
        moves = view.legal_moves
        if view.step == "claim":
            return moves[0]
        if view.step == "return":
            return self.rng.choice(moves)
        if view.step in ("draw", "search"):
            curious = all(card in BIT for card in view.hand) and self.rng.random() < CURIOSITY
            return "draw special" if curious else "draw troop"
        seat = view.seat
        whims = {card: self.rng.gauss(0, WHIM) for card in view.hand}

        def appeal(move: str) -> float:
            if move == "pass":
                return 0
            _, card, *where = move.split()
            fit = 0.0
            if card in BIT or card in WILDS:
                fit = _fit(card, view.lanes[int(where[0]) - 1].sides[seat].cards)
            elif card == "GLOVE":
                fit = _fit(where[0], view.lanes[int(where[1]) - 1].sides[seat].cards)
            return fit + whims[card] + self.rng.random()

        return max(moves, key=appeal)


def _fit(card: str, side: Sequence[str]) -> float:
    """How well a card seems to go with those on a side."""
    if not side:
        return 0
    troops = [each for each in (*side, card) if each in BIT]
    numbers = {NUMBER[troop] for troop in troops}
    one_colour = len({troop[0] for troop in troops}) <= 1
    in_a_run = len(numbers) == len(troops) and max(numbers, default=0) - min(numbers, default=0) <= 2
    return 2 * (len(numbers) <= 1) + 1.5 * one_colour + 1.0 * in_a_run or -2
