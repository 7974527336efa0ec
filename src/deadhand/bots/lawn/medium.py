"""Lawn's `medium`: it plans its lanes, counts cards, and keeps a special until it turns a lane."""

from deadhand.bots.base import Level
from deadhand.bots.lawn.evaluation.planning import planned_move
from deadhand.bots.lawn.evaluation.stakes import stakes
from deadhand.games.lawn.view import LawnView


class Medium(Level):
    def _decide(self, view: LawnView) -> str:
        return planned_move(view, self.rng, stakes)
