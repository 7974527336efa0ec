"""The cards of Troublez. A card is its code."""

from collections import Counter
from collections.abc import Iterable

COLOURS = "RGB"
NUMBERS = range(1, 6)

ZOMBIES = tuple(f"{colour}{number}" for colour in COLOURS for number in NUMBERS)
EFFECTS = ("AXE", "NET", "SHOTGUN")
ACTIONS = ("BARRICADE", *EFFECTS)
CARDS = (*ZOMBIES, *ACTIONS)

NUMBER = {card: int(card[1]) for card in ZOMBIES}
ORDER = {card: place for place, card in enumerate(CARDS)}

DEFAULT_DECK = dict.fromkeys(ZOMBIES, 4) | {"BARRICADE": 6, "AXE": 7, "NET": 5, "SHOTGUN": 5}
"""An estimate: the box is reported to hold 83 cards, but its exact mix is not known."""


def counts(cards: Iterable[str]) -> dict[str, int]:
    """How many there are of each card, in the order of `CARDS`, which says nothing of theirs."""
    tally = Counter(cards)
    return {card: tally[card] for card in CARDS if card in tally}
