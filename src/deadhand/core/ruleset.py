"""All that rooms, records, the arena and the adapters need to know about a kind of game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from deadhand.core.dealer import Dealer
from deadhand.core.options import Choices, Options
from deadhand.core.state import State


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    name: str
    player_counts: range
    choices: Callable[[int], Choices]
    """The options that are picked from a list, for a number of players."""
    settle: Callable[[int, Options], dict[str, Any]]
    """Every option, checked, with the defaults filled in."""
    presets: Mapping[str, Options]
    former: Options = field(default_factory=dict)
    """For each option that was added after a release, the value that data stored without it was made under."""
    decks: Callable[[Options], Mapping[str, Sequence[str]]]
    """The game's decks under settled options, unshuffled."""
    start: Callable[[int, Options, Dealer], State]
    insights: Callable[[Any], dict[str, Any]]
    """What follows from a view and helps to explain it, as JSON data. It keeps the rules out of the screens."""
    revealing: tuple[str, ...]
    """The verbs of moves that turn up a card. A take-back between people stops at them."""
    match_games: int
    """The usual length of a match; 1 for a game that is not played in matches."""
    secret_hands: bool
