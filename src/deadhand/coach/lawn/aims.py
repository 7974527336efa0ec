"""What an incomplete side of Lawn can aim at, and which troops would take it there."""

from collections.abc import Sequence
from typing import NamedTuple

from deadhand.games.lawn.cards import BIT, troops_in
from deadhand.games.lawn.formations import Formation, Value, fillings, prospects

STRONG = (Formation.STRAIGHT_FLUSH, Formation.SET)
NO_BAR = Value(Formation.SUM, 0)


class Aim(NamedTuple):
    formation: Formation
    outs: tuple[str, ...]
    """Each available troop that is part of some way to make it, or to make a straight flush that includes it."""
    held: tuple[str, ...]
    """The outs in the player's hand."""
    in_hand: tuple[str, ...]
    """Cards of the hand that complete it with no luck; empty if there are none."""


def aims(
    cards: Sequence[str], need: int, available: int, hand: int, wilds: Sequence[str] = (), bar: Value = NO_BAR
) -> list[Aim]:
    """The formations above scraps, and above `bar`, that a side can still make, strongest first.

    They are made from the `available` troops, or from the `hand` with at most one of the `wilds`.
    """
    outs: dict[Formation, list[str]] = {}
    useful = 0
    for formation, troops in prospects(tuple(cards), need, False):
        useful |= troops if formation > Formation.SCRAPS else 0
    for card in troops_in(available & useful):
        for filling in fillings((*cards, card), need, False, available & ~BIT[card]):
            if filling.value > bar:
                outs.setdefault(filling.value.formation, []).append(card)
    sure = {
        filling.value.formation: (*wild, *filling.added)
        for wild in (*((each,) for each in wilds), ())  # Last, so that no wild is spent where troops will do.
        for filling in fillings((*cards, *wild), need, False, hand)
        if filling.value > bar
    }
    found = {formation: tuple(outs.get(formation, ())) for formation in sorted({*outs, *sure}, reverse=True)}
    return [
        Aim(formation, troops, tuple(card for card in troops if BIT[card] & hand), sure.get(formation, ()))
        for formation, troops in found.items()
        if formation > Formation.SCRAPS
    ]


def main_aims(found: Sequence[Aim]) -> list[Aim]:
    """The two that are worth telling: of the strong ones, first what the hand completes, then what it helps."""

    def promise(aim: Aim) -> tuple[bool, bool, Formation]:
        strong = aim.formation in STRONG
        return strong and bool(aim.in_hand), strong and bool(aim.held), aim.formation

    ranked = sorted(found, key=promise, reverse=True)
    return ranked[:1] if ranked and ranked[0].in_hand else ranked[:2]
