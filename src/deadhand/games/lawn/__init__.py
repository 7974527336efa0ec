"""The rules of Lawn. Internal."""

from deadhand.core.book import Book
from deadhand.core.options import Options
from deadhand.core.ruleset import Ruleset
from deadhand.core.study import Study
from deadhand.games.lawn import options
from deadhand.games.lawn.insights import insights
from deadhand.games.lawn.state import LawnState

__all__: list[str] = []


def _book(players: int, options: Options) -> Book:
    from deadhand.games.lawn.book import book_for  # Every command loads the ruleset, and few need the book.

    return book_for(players, options)


def _study() -> Study:
    from deadhand.games.lawn.study import STUDY

    return STUDY


LAWN = Ruleset(
    name="lawn",
    player_counts=range(2, 4),
    choices=options.choices,
    check=options.settle_options,
    presets=options.PRESETS,
    decks=options.decks,
    start=LawnState,
    insights=insights,
    book=_book,
    study=_study,
    revealing=("draw",),
    match_games=3,
    secret_hands=True,
    stand_in="medium",
)
