"""Where everything lies in a state: one ``int64`` array of `STATE_SIZE` words, copied to branch a search.

Cards are numbered 0 to 69. A troop is ``10 * colour + number - 1``, with the colours in the order G Y O P B A, and
the specials follow. Sets of troops and wilds are masks with one bit for each card, so `TWIN` is the sign bit. Sets
of specials are masks of ``card - 60``, and sets of lanes masks of the lane, counted from 0.

A *side* is numbered ``3 * lane + seat``, whatever the number of players.
"""

LANES = 9
SEATS = 3
HAND_SIZE = 7
ALL_LANES = (1 << LANES) - 1
NOBODY = -1

TROOP_COUNT = 60
SPECIAL_COUNT = 10
CARD_COUNT = TROOP_COUNT + SPECIAL_COUNT
DAVE, ZOMBOSS, SUN, TWIN, FOG, POOL, PLANTERN, SHOVEL, GLOVE, BARROW = range(TROOP_COUNT, CARD_COUNT)
ALL_TROOPS = (1 << TROOP_COUNT) - 1
ALL_SPECIALS = (1 << SPECIAL_COUNT) - 1
CHARACTERS = 0b11
"""Dave and Zomboss, as a mask of specials."""
WILDS = 0b1111
"""The four wilds, as a mask of specials."""

TROOP_DECK, SPECIAL_DECK = range(2)
CLAIMS_AFTER_PLAY, CLAIMS_AT_START, CLAIMS_AT_END = range(3)
PLAYING, CLAIMING, DRAWING, PLANTERN_DRAWING, PLANTERN_RETURNING, OVER = range(6)

# The options.
PLAYERS = 0
WITH_SPECIALS = 1
CLAIM_ORDER = 2
CLAIM_ON_PASS = 3
DRAW_AFTER_PLANTERN = 4

# The turn.
TO_ACT = 5
STEP = 6
PASSES = 7  # passes in a row
SKIP_DRAW = 8  # 1 if this turn has no draw step
PLANTERN_LEFT = 9  # draws, or returns, still to come
CLOCK = 10  # later than every arrival so far
CLAIMABLE = 11  # lanes, in the claim step
WINNERS = 12  # a mask of seats

# The table.
OPEN = 13  # lanes
UNSEEN = 14  # troops that are not face up
HIDDEN_SPECIALS = 15  # specials that are not face up
SCENE_SIDE = 16  # for the Fog, then the Pool: the side where it lies, or NOBODY

# What the player of the Plantern knows.
REMEMBERER = 18  # that seat, or NOBODY
REMEMBERED = 19  # for each deck: the cards put back on it, wherever they are now

# For each seat.
TROOPS_HELD = 21
SPECIALS_HELD = TROOPS_HELD + SEATS
SPECIALS_PLAYED = SPECIALS_HELD + SEATS  # a count
CHARACTER_USED = SPECIALS_PLAYED + SEATS
EATEN = CHARACTER_USED + SEATS  # lanes
ROOM = EATEN + SEATS  # open lanes where the seat's side is not complete

# For each side.
CARDS = ROOM + SEATS  # troops and wilds
VALUE = CARDS + LANES * SEATS  # as in `formations`; INCOMPLETE until it is complete

ARRIVED = VALUE + LANES * SEATS  # for each troop and wild: the clock when it came to its side
DECK_SIZE = ARRIVED + FOG  # for each deck
DECK = DECK_SIZE + 2  # each deck from the bottom up, at DECK + TROOP_COUNT * deck
STATE_SIZE = DECK + CARD_COUNT
