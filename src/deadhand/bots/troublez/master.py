"""Troublez's `master`: expectimax over the turn with the exact odds, on top of the learned evaluation."""

from deadhand.bots.allowance import Allowance
from deadhand.bots.troublez.hard import Hard
from deadhand.bots.troublez.kernel.layout import State


class Master(Hard):
    """Its budget counts the positions that it visits. A clear choice uses few of them."""

    default_budget = 10_000

    def _allowance_for(self, state: State) -> Allowance:
        return self._allowance()
