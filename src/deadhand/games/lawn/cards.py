"""Lawn's cards. A card is its code; a set of troops is a 60-bit mask, ten bits to a colour."""

from collections.abc import Iterable

COLOURS = "GYOPBA"
NUMBERS = range(1, 11)

TROOPS = tuple(f"{colour}{number}" for colour in COLOURS for number in NUMBERS)
CHARACTERS = ("DAVE", "ZOMBOSS")
WILDS = {"DAVE": NUMBERS, "ZOMBOSS": NUMBERS, "SUN": range(1, 4), "TWIN": range(8, 9)}
"""The numbers that each wild may stand for. Any of them may take any colour."""
SCENES = ("FOG", "POOL")
TOOLS = ("PLANTERN", "SHOVEL", "GLOVE", "BARROW")
SPECIALS = (*WILDS, *SCENES, *TOOLS)
CARDS = (*TROOPS, *SPECIALS)

NUMBER = {card: int(card[1:]) for card in TROOPS}
BIT = {card: 1 << place for place, card in enumerate(TROOPS)}
ORDER = {card: place for place, card in enumerate(CARDS)}
DECK_OF = {card: "troop" if card in BIT else "special" for card in CARDS}
ALL_TROOPS = (1 << len(TROOPS)) - 1


def mask_of(cards: Iterable[str]) -> int:
    """The troops among `cards`, as a mask."""
    mask = 0
    for card in cards:
        mask |= BIT.get(card, 0)
    return mask


def troops_in(mask: int) -> list[str]:
    return [card for card in TROOPS if mask & BIT[card]]


def in_order(cards: Iterable[str]) -> list[str]:
    """By colour and number, with the specials last."""
    return sorted(cards, key=ORDER.__getitem__)
