"""The memory in which positions are evaluated, allocated once so that the kernels allocate nothing."""

from typing import NamedTuple

import numpy as np

from deadhand.bots.arrays import Floats, Ints, aligned
from deadhand.bots.lawn.evaluation import outlook
from deadhand.bots.lawn.evaluation.hands import MOST_SIGNS
from deadhand.bots.lawn.evaluation.pad import ROW_WIDTH, Pad, new_pad
from deadhand.bots.lawn.evaluation.vectors import WIDTH
from deadhand.bots.lawn.kernel.layout import LANES, SEATS, TROOP_COUNT
from deadhand.bots.lawn.kernel.moves import MOST_MOVES, MOVE_COUNT

BREADTH = 12
"""The most moves of a position that are judged."""
WIDEST_LAYER = 16 * WIDTH
KEPT_CONTESTS = 4096
KEPT_OUTLOOKS = 64
MOST_ITEMS = 8
"""The most cards that are allotted. Only the Plantern makes a hand larger, for a moment."""


class Memo(NamedTuple):
    """Outlooks and contests that were worked out lately. The moves of a position share most of theirs."""

    keys: Ints
    contests: Floats
    facts: Ints  # the mover's outlooks, then the rival's
    odds: Floats


class Allotment(NamedTuple):
    """The best way to share a hand among the lanes, and the tables that find it."""

    cards: Ints  # for each lane, and last the cards that are left over
    stakes: Floats  # for each lane: how much it matters
    bests: Floats  # for each lane: its chance with its own pick of the hand
    prices: Floats  # for each card of the hand: what the whole would lose without it
    subsets: Ints  # for each subset of the hand: its cards
    worths: Floats  # for each count of lanes, and subset: the most that those lanes gain from it
    picks: Ints  # for each lane and subset: the part that the lane then takes


class Workspace(NamedTuple):
    """Scratch arrays for one thread."""

    pad: Pad
    memo: Memo
    allotment: Allotment
    signs: Ints  # see `list_signs`
    hints: Floats  # see `read_hand`
    listed: Ints  # the judged moves, as indexes into `pad.moves`
    waiting: Floats
    details: Floats  # for each lane
    situations: Floats  # for each judged move, like the next three
    plans: Ints
    rows: Floats
    outputs: Floats
    shares: Floats
    hidden: Floats
    small: Floats  # layers that have one row, and the spare row that `layer` computes beside it
    line: Ints  # for each move: the turns in which a deal's first rollout made it, as a mask


def new_workspace() -> Workspace:
    """A fresh workspace, of about 3 MB, most of which is never touched."""
    rows = SEATS + LANES + 1
    shares = aligned(rows, SEATS)
    shares[:SEATS] = np.eye(SEATS)
    return Workspace(
        pad=new_pad(),
        memo=_new_memo(),
        allotment=_new_allotment(),
        signs=np.zeros(MOST_SIGNS, np.int64),
        hints=aligned(TROOP_COUNT),
        listed=np.zeros(BREADTH, np.int64),
        waiting=aligned(MOST_MOVES),
        details=aligned(LANES, 2 * WIDTH),
        situations=aligned(BREADTH + 1, ROW_WIDTH),
        plans=np.zeros((BREADTH, LANES), np.int64),
        rows=aligned(BREADTH, rows, ROW_WIDTH),
        outputs=aligned(BREADTH, rows, WIDTH),
        shares=shares,
        hidden=aligned(2, LANES + 1, WIDEST_LAYER),
        small=aligned(4, 2, WIDEST_LAYER),
        line=np.zeros(MOVE_COUNT, np.int64),
    )


def _new_memo() -> Memo:
    return Memo(
        keys=np.zeros(KEPT_CONTESTS, np.int64),
        contests=aligned(KEPT_CONTESTS, 16),
        facts=np.zeros((2 * KEPT_OUTLOOKS, outlook.FACTS), np.int64),
        odds=aligned(2 * KEPT_OUTLOOKS, outlook.ODDS),
    )


def _new_allotment() -> Allotment:
    return Allotment(
        cards=np.zeros(LANES + 1, np.int64),
        stakes=aligned(LANES),
        bests=aligned(LANES),
        prices=aligned(64),
        subsets=np.zeros(1 << MOST_ITEMS, np.int64),
        worths=aligned(LANES + 1, 1 << MOST_ITEMS),
        picks=np.zeros((LANES, 1 << MOST_ITEMS), np.int64),
    )
