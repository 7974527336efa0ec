"""The rules of Troublez. Internal."""

from deadhand.core.book import Book
from deadhand.core.options import Options
from deadhand.core.ruleset import Ruleset
from deadhand.core.study import Study
from deadhand.games.troublez import options
from deadhand.games.troublez.insights import insights
from deadhand.games.troublez.state import TroublezState

__all__: list[str] = []


# Every command loads the list of games, and few need these three.
def _book(players: int, settled: Options) -> Book:
    from deadhand.games.troublez.book import book_for

    return book_for(players, settled)


def _read_deck(text: str) -> dict[str, int]:
    from deadhand.games.troublez.deck.reader import read_deck

    return read_deck(text)


def _study() -> Study:
    from deadhand.games.troublez.study import STUDY

    return STUDY


TROUBLEZ = Ruleset(
    name="troublez",
    player_counts=range(2, 7),
    choices=options.choices,
    check=options.settle_options,
    presets=options.PRESETS,
    former=options.FORMER,
    decks=options.decks,
    read_deck=_read_deck,
    describe_deck=options.describe_deck,
    start=TroublezState,
    insights=insights,
    book=_book,
    study=_study,
    revealing=("flip",),
    conceding_ends_match=True,
    event_tables=range(3, 6),
    stand_in="medium",
)
