"""Troublez's `master`: expectimax over the turn with the exact odds, on top of the learned evaluation."""

import sys

from deadhand.bots.troublez.kernel.layout import State
from deadhand.bots.troublez.learned import LearnedBot


class Master(LearnedBot):
    """Its budget counts the positions that it visits. A clear choice uses few of them."""

    default_budget = 10_000

    def _budget_for(self, state: State) -> int:
        return self.budget or (sys.maxsize if self.think else self.default_budget)
