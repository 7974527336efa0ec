"""Choosing a move by the `Planner`. It needs no NumPy, unless its `stakes` do."""

import random

from deadhand.bots.lawn.evaluation.heuristics import Planner, Stakes
from deadhand.games.lawn.cards import BIT, CHARACTERS, WILDS
from deadhand.games.lawn.specials import within_limit
from deadhand.games.lawn.view import LawnView

SPECIAL_COST = 0.35
"""The gain for which a special is worth spending."""
SPECIALS_FROM = 26
"""Specials are drawn once the troop deck is down to this, when there are lanes to turn."""


def planned_move(view: LawnView, rng: random.Random, stakes: Stakes) -> str:
    assert view.seat is not None
    moves = view.legal_moves
    if view.step == "claim":
        return moves[0]
    if view.step in ("draw", "search"):
        return "draw special" if _wants_special(view, view.seat) else "draw troop"
    planner = Planner(view, view.seat, stakes)
    worth = _loss_of_returning if view.step == "return" else _worth_of_play
    worths = [worth(view, planner, move) for move in moves]
    best = max(worths)
    return rng.choice([move for move, value in zip(moves, worths, strict=True) if value == best])


def _wants_special(view: LawnView, seat: int) -> bool:
    dead = CHARACTERS if view.character_used[seat] else ()
    holds_one = any(card not in BIT and card not in dead for card in view.hand)
    return not holds_one and view.decks["troop"] <= SPECIALS_FROM and within_limit(view.specials_played, seat)


def _worth_of_play(view: LawnView, planner: Planner, move: str) -> float:
    if move in ("pass", "play PLANTERN"):
        return 0
    saving = move.split()[1] not in BIT and "pass" not in view.legal_moves
    return planner.gain(move) - SPECIAL_COST * saving


def _loss_of_returning(view: LawnView, planner: Planner, move: str) -> float:
    """Minus what the card could do for a lane. Of the specials, the wilds are kept longest."""
    assert view.seat is not None
    card = move.split()[1]
    if card not in BIT:
        return -SPECIAL_COST * (2 if card in WILDS else 1)
    rooms = [number for number, lane in enumerate(view.lanes, 1) if lane.has_room(view.seat)]
    return -max((planner.gain(f"play {card} {number}") for number in rooms), default=0)
