"""What a bot is, and what the levels of every game have in common."""

import random
from abc import ABC, abstractmethod
from typing import Any

from deadhand.bots.allowance import Allowance
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import say


def require_turn(view: View) -> None:
    """Raises `InputError` if the view's seat has no move to choose."""
    if not view.legal_moves:
        raise InputError(say("game.not-to-act"))


class Bot(ABC):
    """A player that sees only views.

    `think` caps the seconds for one move, and `budget` caps the work instead. Bots that do not search ignore both.
    """

    def __init__(self, seed: int | None = None, think: float | None = None, budget: int | None = None) -> None:
        self.rng = random.Random(seed)
        self.think = think
        self.budget = budget

    @abstractmethod
    def choose(self, view: View) -> str:
        """One of `view.legal_moves`."""


class RandomBot(Bot):
    """Picks any legal move, in any game."""

    def choose(self, view: View) -> str:
        require_turn(view)
        return self.rng.choice(view.legal_moves)


class Level(Bot):
    """One of our bots for one game. Its hooks take that game's own kind of view."""

    def choose(self, view: View) -> str:
        require_turn(view)
        return view.legal_moves[0] if len(view.legal_moves) == 1 else self._decide(view)

    @abstractmethod
    def _decide(self, view: Any) -> str:
        """The move, when there is more than one."""


class Weigher(Level):
    """A level that can say what each move is worth."""

    default_budget = 0

    def weigh(self, view: View) -> dict[str, float]:
        """For each legal move, the chance that the seat to act wins after it."""
        return self._weigh(view) if view.legal_moves else {}

    def chances(self, view: View) -> list[float]:
        """Each seat's chance of winning, from anyone's view at any moment. A shared win is split."""
        if view.is_over:
            return [(seat in view.winners) / len(view.winners) for seat in range(view.players)]
        return self._chances(view)

    def _allowance(self) -> Allowance:
        """What one move may spend, from now."""
        return Allowance(self.think, self.budget or (None if self.think else self.default_budget))

    @abstractmethod
    def _weigh(self, view: Any) -> dict[str, float]: ...

    @abstractmethod
    def _chances(self, view: Any) -> list[float]: ...
