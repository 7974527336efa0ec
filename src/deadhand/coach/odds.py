"""Odds to lay over a board."""

from deadhand.coach.interface import Odds, coach_of
from deadhand.core.game import View


def odds(view: View) -> Odds:
    return coach_of(view.game).odds(view)


def needs_a_bot(view: View) -> bool:
    """Whether the odds are a bot's estimates, and not counted."""
    return coach_of(view.game).odds_need_a_bot
