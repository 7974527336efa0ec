"""The rules of Troublez. Internal."""

from deadhand.core.ruleset import Ruleset
from deadhand.games.troublez import options
from deadhand.games.troublez.book import book_for
from deadhand.games.troublez.deck.reader import describe_deck, read_deck
from deadhand.games.troublez.insights import insights
from deadhand.games.troublez.state import TroublezState

__all__: list[str] = []

TROUBLEZ = Ruleset(
    name="troublez",
    player_counts=range(2, 7),
    choices=options.choices,
    check=options.settle_options,
    presets=options.PRESETS,
    former=options.FORMER,
    decks=options.decks,
    read_deck=read_deck,
    describe_deck=describe_deck,
    start=TroublezState,
    insights=insights,
    book=book_for,
    revealing=("flip",),
    conceding_ends_match=True,
    stand_in="medium",
)
