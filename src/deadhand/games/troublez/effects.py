"""The moves of the Axe, the Net and the Shotgun."""

from collections.abc import Sequence, Sized

from deadhand.games.troublez.cards import NUMBERS

_SHOTS = [f"shotgun {number}" for number in NUMBERS]


def effect_moves(effects: Sequence[str], stocks: Sequence[Sequence[Sized]], taker: int) -> list[str]:
    """The legal moves of the action cards that still wait. With none, they lapse."""
    moves = []
    if "AXE" in effects:
        moves += [f"axe {number}" for number, pile in enumerate(stocks[taker], 1) if pile]
    if "NET" in effects:
        moves += [
            f"net {number} p{seat + 1}"
            for seat, stock in enumerate(stocks)
            if seat != taker
            for number, pile in enumerate(stock, 1)
            if pile
        ]
    return moves + _SHOTS if "SHOTGUN" in effects else moves
