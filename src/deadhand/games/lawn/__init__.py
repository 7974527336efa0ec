"""The rules of Lawn. Internal."""

from deadhand.core.ruleset import Ruleset
from deadhand.games.lawn import options
from deadhand.games.lawn.book import book_for
from deadhand.games.lawn.insights import insights
from deadhand.games.lawn.state import LawnState

__all__: list[str] = []

LAWN = Ruleset(
    name="lawn",
    player_counts=range(2, 4),
    choices=options.choices,
    check=options.settle_options,
    presets=options.PRESETS,
    decks=options.decks,
    start=LawnState,
    insights=insights,
    book=book_for,
    revealing=("draw",),
    match_games=3,
    secret_hands=True,
    stand_in="medium",
)
