"""The bot whose strength is set in steps, from just above `easy` to `hard`. Each game has its own `Matched`."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from deadhand.bots.base import Bot, Level
from deadhand.core.game import View

INSIGHT = {8: 0.35, 9: 0.7, 10: 1.0}
"""The steps that ask `hard`, each with the share of its decisions for which it does. The rest need no compiling."""


class Ladder(Level):
    """Whichever way a move is found, it is one of the sound ones: no gift, and a win if there is one."""

    def __init__(self, seed: int | None, strength: int, hard: Bot | None) -> None:
        super().__init__(seed)
        self.strength, self._hard = strength, hard

    def _decide(self, view: View) -> str:
        sound = self._sound_moves(view)
        if len(sound) == 1:
            return sound[0]
        is_sharp = self.rng.random() < INSIGHT.get(self.strength, 0)
        if is_sharp and self._hard and (move := self._hard.choose(view)) in sound:
            return move
        move = self._plain_move(replace(view, legal_moves=tuple(sound)))
        return move if move in sound else sound[0]

    @abstractmethod
    def _sound_moves(self, view: Any) -> Sequence[str]:
        """The legal moves that no onlooker would call a gift or a missed win. There is at least one."""

    @abstractmethod
    def _plain_move(self, view: Any) -> str:
        """A move by rules of thumb, with the lapses of this strength."""


def best_of(worths: dict[str, int]) -> list[str]:
    """The moves that are worth the most."""
    most = max(worths.values())
    return [move for move, worth in worths.items() if worth == most]
