"""The rules of Troublez. Internal."""

from deadhand.core.ruleset import Ruleset
from deadhand.games.troublez import options
from deadhand.games.troublez.insights import insights
from deadhand.games.troublez.state import TroublezState

__all__: list[str] = []

TROUBLEZ = Ruleset(
    name="troublez",
    player_counts=range(2, 7),
    choices=options.choices,
    settle=options.settle_options,
    presets=options.PRESETS,
    former=options.FORMER,
    decks=options.decks,
    start=TroublezState,
    insights=insights,
    revealing=("flip",),
    match_games=1,
    secret_hands=False,
)
