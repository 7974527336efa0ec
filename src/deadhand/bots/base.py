"""What a bot is."""

import random
from abc import ABC, abstractmethod

from deadhand.core.view import View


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


class Weigher(Bot):
    """A bot that can say what each move is worth."""

    @abstractmethod
    def weigh(self, view: View) -> dict[str, float]:
        """For each legal move, the chance that the seat to act wins after it."""


class RandomBot(Bot):
    """Picks any legal move, in any game."""

    def choose(self, view: View) -> str:
        return self.rng.choice(view.legal_moves)
