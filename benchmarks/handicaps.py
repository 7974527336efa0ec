"""Bots with a hand tied, for the arena: ``--seats master,benchmarks.handicaps:NoSpecials``."""

from deadhand.bots.lawn.master import Master
from deadhand.core.game import View


class NoSpecials(Master):
    """Lawn's `master`, drawing a special only when the rules leave it no choice."""

    def choose(self, view: View) -> str:
        return "draw troop" if "draw troop" in view.legal_moves else super().choose(view)
