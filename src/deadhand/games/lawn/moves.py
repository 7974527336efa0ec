"""Every move of Lawn, spelled once so that listing the legal ones builds no strings."""

from collections.abc import Callable, Sequence
from operator import itemgetter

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

Picker = Callable[[Sequence[str]], Sequence[str]]


def picker(lanes: Sequence[int]) -> Picker:
    """A function that takes the moves into these lanes out of a card's nine. It is several times faster than a loop."""
    if len(lanes) > 1:
        return itemgetter(*lanes)
    return itemgetter(slice(lanes[0], lanes[0] + 1) if lanes else slice(0))
