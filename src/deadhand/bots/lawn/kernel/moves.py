"""Moves as the integers below `MOVE_COUNT`, the same under every option. Lanes count from 0."""

from deadhand.bots.jit import inline
from deadhand.bots.lawn.kernel.layout import BARROW, CARD_COUNT, GLOVE, LANES, NOBODY, PLANTERN, POOL, SHOVEL

PLACEABLE = POOL + 1
"""The cards below this number can lie in a lane: troops, wilds and scenes."""

PLACE = 0  # play CARD LANE: + 9 * card + lane
DIG = PLACE + PLACEABLE * LANES  # play SHOVEL CARD: + card
TAKE = DIG + PLACEABLE  # play GLOVE CARD LANE: + 9 * card + lane
WHEEL = TAKE + PLACEABLE * LANES  # play BARROW CARD LANE: + 9 * card + lane
DUMP = WHEEL + PLACEABLE * LANES  # play BARROW CARD discard: + card
LIGHT = DUMP + PLACEABLE  # play PLANTERN
PASS = LIGHT + 1
CLAIM = PASS + 1  # + lane
DONE = CLAIM + LANES
DRAW = DONE + 1  # + deck
RETURN = DRAW + 2  # + card
MOVE_COUNT = RETURN + CARD_COUNT

MOST_MOVES = 1024
"""Room for any list of legal moves: 15 cards and 2 tools with 38 targets each, times 9 lanes, stay below it."""


@inline
def spent_card(move: int) -> int:
    """The card that a move takes from the hand, or NOBODY."""
    if move < DIG:
        return move // LANES
    if move < TAKE:
        return SHOVEL
    if move < WHEEL:
        return GLOVE
    if move < LIGHT:
        return BARROW
    if move == LIGHT:
        return PLANTERN
    return move - RETURN if move >= RETURN else NOBODY


@inline
def card_and_lane(move: int) -> tuple[int, int]:
    """For a move below LIGHT: the card that it puts down, moves or discards, and where that lands, or NOBODY."""
    if DIG <= move < TAKE:
        return move - DIG, NOBODY
    if move >= DUMP:
        return move - DUMP, NOBODY
    index = move - (PLACE if move < DIG else TAKE if move < WHEEL else WHEEL)
    return index // LANES, index % LANES
