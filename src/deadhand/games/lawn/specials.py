"""Where each special can be played."""

from collections.abc import Sequence

from deadhand.games.lawn.cards import CHARACTERS, SCENES, WILDS
from deadhand.games.lawn.lane import Lane
from deadhand.games.lawn.moves import PLAY, SHIFT, Picker, picker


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


def special_moves(
    card: str, lanes: Sequence[Lane], seat: int, into_room: Picker, character_used: bool, can_draw: bool
) -> Sequence[str]:
    """The legal ways to play one special from the hand. `into_room` picks the lanes where the player has room."""
    barred = CHARACTERS if character_used else ()
    if card in WILDS:
        return () if card in barred else into_room(PLAY[card])
    if card == "PLANTERN":
        return ["play PLANTERN"] if can_draw else []
    if card == "SHOVEL":
        return [f"play SHOVEL {target}" for target in targets(lanes, 1 - seat)]
    into_open = picker([index for index, lane in enumerate(lanes) if lane.owner is None])
    if card in SCENES:
        return into_open(PLAY[card])
    moves: list[str] = []
    for target, source in targets(lanes, seat if card == "BARROW" else 1 - seat).items():
        shifts = SHIFT[card][target]
        landings = into_open(shifts) if target in SCENES else into_room(shifts)
        if card == "BARROW":
            moves += [move for move in landings if move != shifts[source]]
            moves.append(f"play BARROW {target} discard")
        elif target not in barred:
            moves += landings
    return moves
