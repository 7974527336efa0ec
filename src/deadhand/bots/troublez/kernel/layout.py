"""How the kernel spells cards and states as integers.

**Cards.** A zombie is ``5 * colour + pile``, where the colours are red, green and blue, and ``pile`` is its number
less one. The action cards follow, from 15 to 18.

**States.** A state is one flat `int16` array that holds the options too, so copying the array copies the game, and
a batch of games is a matrix. Its length is `SLOTS` plus the number of zombies in the deck. The deck has counts and
no order: each flip draws from the counts, so a state holds exactly what every seat knows.
"""

import numpy as np
from numpy.typing import NDArray

State = NDArray[np.int16]
Moves = NDArray[np.int16]

MAX_SEATS = 6
ROW_COUNT = 3
PILE_COUNT = 5
NONE = -1

# Cards.
ZOMBIE_KINDS = 15
BARRICADE, AXE, NET, SHOTGUN = range(15, 19)
CARD_KINDS = 19

# A set of action cards has bit ``card - BARRICADE`` for each.
HAS_BARRICADE, HAS_AXE, HAS_NET, HAS_SHOTGUN = 1, 2, 4, 8

# The values of STEP.
CHOOSING = 0  # The active seat may flip, take a row or form a horde.
DRAWING = 1  # A flip is decided and its card is not yet known. No seat moves here.
PLACING = 2  # The flipped card waits for a place.
RESOLVING = 3  # The mover carries out the effects of their row.
GATHERING = 4  # The active seat's last chance to form hordes.
TAKING = 5  # Another seat must take a row.
OVER = 6

# The values of COLOURS.
ONCE_PER_ROW, NOT_ADJACENT, FREE = range(3)

# The fields of one row, from its start at ``ROWS + row * ROW_WIDTH``.
ROW_SIZE = 0  # How many zombies it holds.
ROW_COVERED = 1  # The position of the covered one, or NONE.
ROW_ACTIONS = 2  # The set of its action cards.
ROW_OPEN = 3  # Bit ``card`` is set for each zombie that may join it.
ROW_CARDS = 4  # Its zombies from left to right: at most five uncovered and one covered.
ROW_WIDTH = 10

# The fields of a state.
PLAYERS = 0
COLOURS = 1
LEFT_END = 2  # Whether a zombie may join the left end of a row.
FINAL_HORDES = 3
STEP = 4
ACTIVE = 5  # Whose turn it is.
TO_ACT = 6  # Who makes the next move.
WAITING = 7  # The card that waits for a place, or NONE.
EFFECTS = 8  # The set of action cards still to take effect.
LIVE_ROWS = 9  # Bit ``row`` is set for each row on the table.
PASSES_LEFT = 10  # How many more times the deck must run out.
DECK_SIZE = 11
DISCARD_SIZE = 12
FREE_SLOT = 13  # The index of the first unused slot.
DECK = 14  # A count for each card.
DISCARD = DECK + CARD_KINDS  # A count for each card.
ROWS = DISCARD + CARD_KINDS
HORDES = ROWS + ROW_COUNT * ROW_WIDTH  # A count for each seat.
PILES = HORDES + MAX_SEATS  # The size of each pile, at ``5 * seat + pile``.
TOPS = PILES + MAX_SEATS * PILE_COUNT  # The index of the slot of each pile's top card.
SLOTS = TOPS + MAX_SEATS * PILE_COUNT
"""One slot for each zombie in a stock: ``4 * index of the slot below + colour``. Unused slots are chained likewise.

Colour means nothing in a stock, but it does again once the card is discarded and shuffled back in.
"""
