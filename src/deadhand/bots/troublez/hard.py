"""Troublez's `hard`: the learned evaluation, one move ahead."""

from deadhand.bots.troublez.kernel.layout import State
from deadhand.bots.troublez.learned import LearnedBot
from deadhand.bots.troublez.search.decision import sees_the_end

FINISHING_BUDGET = 10_000


class Hard(LearnedBot):
    """It searches only when no unknown card is left, so as not to miss a win."""

    def _budget_for(self, state: State) -> int:
        return FINISHING_BUDGET if sees_the_end(state) else 0
