"""What an incomplete side can still become."""

from functools import lru_cache
from typing import NamedTuple

from deadhand.games.lawn.cards import BIT
from deadhand.games.lawn.formations import Formation, filling_for, prospects, value_of


class Hope(NamedTuple):
    """A formation's code, its sum, and the troops that would make it."""

    formation: str
    total: int
    cards: tuple[str, ...]


def hopes(cards: tuple[str, ...], need: int, fog: bool, unseen: int) -> list[Hope]:
    """The best of each formation, strongest first. Scraps are a hope only for a side that has no other."""
    found: list[Hope] = []
    for formation, useful in prospects(cards, need, fog):
        if not (found and formation is Formation.SCRAPS) and (hope := _hope(formation, cards, need, unseen & useful)):
            found.append(hope)
    return found


@lru_cache(maxsize=32_768)  # Most plays leave a formation's useful troops as they were. For some 1,000 live games.
def _hope(formation: Formation, cards: tuple[str, ...], need: int, unseen: int) -> Hope | None:
    """The best flush or straight may be a straight flush too. Do without its troops until one is only what it says."""
    filling = filling_for(formation, cards, need, unseen)
    if filling is None:
        return None
    if value_of(cards + filling.added, need, formation is Formation.SUM).formation is formation:
        return Hope(formation.code, filling.value.total, filling.added)
    lesser = (_hope(formation, cards, need, unseen & ~BIT[card]) for card in reversed(filling.added))
    return next(filter(None, lesser), None)
