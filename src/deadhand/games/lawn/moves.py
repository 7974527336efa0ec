"""Every move of Lawn, spelled once so that listing the legal ones builds no strings."""

from deadhand.games.lawn.cards import SCENES, TROOPS, WILDS
from deadhand.games.lawn.lane import LANES

LANE_NUMBERS = tuple(str(number) for number in range(1, LANES + 1))
LANE_CARDS = (*TROOPS, *WILDS, *SCENES)
"""The cards that can lie in a lane."""

# Each of these ends in a tuple that a lane's index, 0 to 8, picks from.
CLAIM = tuple(f"claim {lane}" for lane in LANE_NUMBERS)
PLAY = {card: tuple(f"play {card} {lane}" for lane in LANE_NUMBERS) for card in LANE_CARDS}
SHIFT = {
    tool: {card: tuple(f"play {tool} {card} {lane}" for lane in LANE_NUMBERS) for card in LANE_CARDS}
    for tool in ("GLOVE", "BARROW")
}
