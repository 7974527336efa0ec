"""Where each special can be played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from deadhand.games.lawn.cards import CHARACTERS, SCENES
from deadhand.games.lawn.lane import Lane
from deadhand.games.lawn.moves import PLAY, SHIFT

if TYPE_CHECKING:
    from deadhand.games.lawn.state import LawnState


def within_limit(played: Sequence[int], seat: int) -> bool:
    """You may play a special only while you have played no more of them than your opponent."""
    return played[seat] <= played[1 - seat]


def targets(lanes: Sequence[Lane], seat: int) -> dict[str, int]:
    """The cards of `seat` that a tool can touch, each with its lane's index."""
    return {
        card: index
        for index, lane in enumerate(lanes)
        if lane.owner is None
        for card in lane.sides[seat].cards + lane.sides[seat].scenes
    }


def special_moves(state: LawnState, card: str, rooms: Sequence[int]) -> list[str]:
    """The legal ways to play one special from the hand. `rooms` are the lanes where the player has room."""
    seat = state.turn
    if card == "PLANTERN":
        return ["play PLANTERN"] if state.can_draw() else []
    if card == "SHOVEL":
        return [f"play SHOVEL {target}" for target in targets(state.lanes, 1 - seat)]
    open_lanes = [index for index, lane in enumerate(state.lanes) if lane.owner is None]

    def landings(moved: str) -> Sequence[int]:
        return open_lanes if moved in SCENES else rooms

    if card == "BARROW":
        shifts, own = SHIFT[card], targets(state.lanes, seat)
        moves = [shifts[target][to] for target, source in own.items() for to in landings(target) if to != source]
        return moves + [f"play BARROW {target} discard" for target in own]
    barred = CHARACTERS if state.character_used[seat] else ()
    if card == "GLOVE":
        shifts, theirs = SHIFT[card], targets(state.lanes, 1 - seat)
        return [shifts[target][to] for target in theirs if target not in barred for to in landings(target)]
    return [] if card in barred else [PLAY[card][to] for to in landings(card)]
