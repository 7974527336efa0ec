"""The options of Troublez, the owner's deck mix among them."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.core.options import Choices, Options, settle, whole_number
from deadhand.core.usertext import excerpt, tidy
from deadhand.games.troublez.cards import ACTIONS, CARDS, COLOURS, DEFAULT_DECK, ZOMBIES

MAX_DECK = 1000

PRESETS: dict[str, Options] = {
    "standard": {},
    "publishers-summary": {"colours": "not-adjacent"},
    "one-way": {"joins": "right-end"},
}
FORMER: Options = {"joins": "right-end"}


def choices(players: int) -> Choices:
    return {
        "colours": ("once-per-row", "not-adjacent", "free"),
        "joins": ("either-end", "right-end"),
        "final_hordes": (False, True),
        "first": range(players),
    }


def settle_options(players: int, given: Options) -> dict[str, Any]:
    return settle(choices(players), given, others=["deck"]) | {"deck": settle_deck(given.get("deck", DEFAULT_DECK))}


def settle_deck(mix: object) -> dict[str, int]:
    """A deck mix, checked and in a fixed order, so that the order in which it was given changes no shuffle."""
    if not isinstance(mix, Mapping):
        raise InputError(say("troublez.setup.not-a-map"))
    tally: dict[str, int] = {}
    for given, value in mix.items():
        card, count = tidy(excerpt(given)).upper(), whole_number(value)
        if card not in CARDS:
            raise InputError(say("troublez.setup.unknown-card", card=excerpt(given)))
        if card in tally:
            raise InputError(say("troublez.setup.twice", card=card))
        if count is None or count < 0:
            raise InputError(say("troublez.setup.bad-count", card=card, value=excerpt(value)))
        tally[card] = count
    if not 1 <= sum(tally.values()) <= MAX_DECK:
        raise InputError(say("troublez.setup.deck-size", size=excerpt(sum(tally.values())), limit=MAX_DECK))
    return {card: tally[card] for card in CARDS if tally.get(card)}


def describe_deck(mix: Mapping[str, int]) -> Message:
    """Such as "83 cards: 60 zombies, 6 Barricades, …", with the zombies by colour and number."""
    rows = {colour: " ".join(str(mix.get(card, 0)) for card in ZOMBIES if card[0] == colour) for colour in COLOURS}
    kinds = {card.lower(): mix.get(card, 0) for card in ACTIONS}
    return say("deck.read", size=sum(mix.values()), zombies=sum(mix.get(card, 0) for card in ZOMBIES), **kinds, **rows)


def decks(options: Options) -> dict[str, list[str]]:
    return {"main": list(Counter(options["deck"]).elements())}


def passes_for(players: int) -> int:
    """How often the deck runs out before the game ends."""
    return players // 2
