"""Moves as the integers below `MOVE_COUNT`, the same under every option. Lanes count from 0.

============================  =====================================
``play CARD LANE``            ``PLACE + 9 * card + lane``
``play SHOVEL CARD``          ``DIG + card``
``play GLOVE CARD LANE``      ``TAKE + 9 * card + lane``
``play BARROW CARD LANE``     ``WHEEL + 9 * card + lane``
``play BARROW CARD discard``  ``DUMP + card``
``play PLANTERN``             ``LIGHT``
``pass``                      ``PASS``
``claim LANE``                ``CLAIM + lane``
``done``                      ``DONE``
``draw DECK``                 ``DRAW + deck``
``return CARD``               ``RETURN + card``
============================  =====================================
"""

from deadhand.bots.jit import inline
from deadhand.bots.lawn.kernel.layout import BARROW, CARD_COUNT, GLOVE, LANES, NOBODY, PLANTERN, POOL, SHOVEL

PLACEABLE = POOL + 1
"""The cards below this number can lie in a lane: troops, wilds and scenes."""

PLACE = 0
DIG = PLACE + PLACEABLE * LANES
TAKE = DIG + PLACEABLE
WHEEL = TAKE + PLACEABLE * LANES
DUMP = WHEEL + PLACEABLE * LANES
LIGHT = DUMP + PLACEABLE
PASS = LIGHT + 1
CLAIM = PASS + 1
DONE = CLAIM + LANES
DRAW = DONE + 1
RETURN = DRAW + 2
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
