"""Moves as the integers below `MOVE_COUNT`, the same in every position. Rows, piles and seats count from 0."""

FLIP, DONE = 0, 1
PLACE, TAKE = 2, 5  # + row
HORDE, RUN = 8, 13  # horde 3: + pile
CHOP, SHOOT = 14, 19  # axe 3 and shotgun 3: + pile
STEAL = 24  # net 3 p2: + 5 * seat + pile
COVER = 54  # cover 2 G4: + 15 * row + card
MOVE_COUNT = 99
MOST_MOVES = 35
"""The most moves that one position can offer: an Axe, a Shotgun and a Net against five full stocks."""
