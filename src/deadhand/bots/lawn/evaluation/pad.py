"""The memory in which the quick network scores moves."""

from typing import NamedTuple

import numpy as np

from deadhand.bots.arrays import Floats, Ints, aligned
from deadhand.bots.lawn.evaluation import outlook
from deadhand.bots.lawn.evaluation.network import HIDDEN
from deadhand.bots.lawn.evaluation.vectors import WIDTH
from deadhand.bots.lawn.kernel.layout import LANES, SEATS, STATE_SIZE
from deadhand.bots.lawn.kernel.moves import MOST_MOVES

ROW_WIDTH = 4 * WIDTH
MOST_ROWS = MOST_MOVES + 256
"""A row for each move, and for each lane without each card of the hand and each target of a tool."""

OUTLOOKS_PER_SEAT = LANES + 1


class Pad(NamedTuple):
    """Scratch arrays for one thread."""

    moves: Ints
    chances: Floats  # for each move
    plans: Ints  # for each move and lane: the row that describes it
    head_inputs: Floats  # for each move
    rows: Floats  # descriptions of lanes
    outputs: Floats  # for each row
    shares: Floats  # for each row and seat
    hidden: Floats
    situation: Floats
    biases: Floats
    facts: Ints  # of the latest outlooks
    odds: Floats
    notes: Ints  # see `features`
    states: Ints  # two for scoring, and two for rollouts


def new_pad() -> Pad:
    """A fresh pad, of about 2 MB, most of which is never touched."""
    return Pad(
        moves=np.zeros(MOST_MOVES, np.int64),
        chances=aligned(MOST_MOVES),
        plans=np.zeros((MOST_MOVES, LANES), np.int64),
        head_inputs=aligned(MOST_MOVES, 2 * WIDTH),
        rows=aligned(MOST_ROWS, ROW_WIDTH),
        outputs=aligned(MOST_ROWS, WIDTH),
        shares=aligned(MOST_ROWS, SEATS),
        hidden=aligned(2, MOST_ROWS, HIDDEN),
        situation=aligned(2 * WIDTH),
        biases=aligned(HIDDEN + WIDTH),
        facts=np.zeros((SEATS * OUTLOOKS_PER_SEAT, outlook.FACTS), np.int64),
        odds=aligned(SEATS * OUTLOOKS_PER_SEAT, outlook.ODDS),
        notes=np.zeros(64, np.int64),
        states=np.zeros((4, STATE_SIZE), np.int64),
    )
