"""What an incomplete side of Lawn can aim at, and which troops would take it there."""

from collections.abc import Sequence
from typing import NamedTuple

from deadhand.games.lawn.cards import BIT, troops_in
from deadhand.games.lawn.formations import Formation, fillings

STRONG = (Formation.STRAIGHT_FLUSH, Formation.SET)


class Aim(NamedTuple):
    formation: Formation
    outs: tuple[str, ...]
    """Each available troop that is part of some way to make it, or to make a straight flush that includes it."""
    held: tuple[str, ...]
    """The outs in the player's hand."""
    in_hand: tuple[str, ...]
    """Troops of the hand that complete it with no luck; empty if there are none."""


def aims(cards: Sequence[str], need: int, available: int, hand: int) -> list[Aim]:
    """The formations above scraps that a side can still make from the `available` troops, strongest first."""
    outs: dict[Formation, list[str]] = {}
    for card in troops_in(available):
        for filling in fillings((*cards, card), need, False, available & ~BIT[card]):
            outs.setdefault(filling.value.formation, []).append(card)
    sure = {filling.value.formation: filling.added for filling in fillings(cards, need, False, hand)}
    return [
        Aim(formation, tuple(found), tuple(card for card in found if BIT[card] & hand), sure.get(formation, ()))
        for formation, found in sorted(outs.items(), reverse=True)
        if formation > Formation.SCRAPS
    ]


def main_aims(found: Sequence[Aim]) -> list[Aim]:
    """The two that are worth telling: of the strong ones, first what the hand completes, then what it helps."""

    def promise(aim: Aim) -> tuple[bool, bool, Formation]:
        strong = aim.formation in STRONG
        return strong and bool(aim.in_hand), strong and bool(aim.held), aim.formation

    ranked = sorted(found, key=promise, reverse=True)
    return ranked[:1] if ranked and ranked[0].in_hand else ranked[:2]
