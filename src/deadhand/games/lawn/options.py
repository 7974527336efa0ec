"""Lawn's options and presets."""

from typing import Any

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.options import Choices, Options, settle
from deadhand.games.lawn.cards import SPECIALS, TROOPS

TURN_ORDERS: dict[str, tuple[str, ...]] = {
    "after-play": ("play", "claim", "draw"),
    "start": ("claim", "play", "draw"),
    "end": ("play", "draw", "claim"),
}

PRESETS: dict[str, Options] = {
    "standard": {},
    "little-ones": {"specials": False},
    "battle-line": {"draw_after_plantern": False, "claim_on_pass": True},
}


def choices(players: int) -> Choices:
    return {
        "claims": tuple(TURN_ORDERS),
        "specials": (True, False) if players == 2 else (False,),
        "first": range(players),
        "claim_on_pass": (False, True),
        "draw_after_plantern": (True, False),
    }


def settle_options(players: int, given: Options) -> dict[str, Any]:
    if players == 3 and given.get("specials") is True:
        raise InputError(say("lawn.setup.no-specials"))
    return settle(choices(players), given)


def decks(options: Options) -> dict[str, tuple[str, ...]]:
    return {"troop": TROOPS, "special": SPECIALS} if options["specials"] else {"troop": TROOPS}
