"""All that rooms, records, the arena and the adapters need to know about a kind of game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from deadhand.core.book import Book
from deadhand.core.message import Message, say
from deadhand.core.options import Choices, Options, settle
from deadhand.core.state import State
from deadhand.core.study import Study

MAX_DECK_FILE = 100_000
"""Bytes. A whole mix takes about 200."""


@dataclass(frozen=True, kw_only=True)
class Ruleset:
    """The defaults suit a game whose one option is who starts."""

    name: str
    player_counts: range
    start: type[State]
    choices: Callable[[int], Choices] = lambda players: {"first": range(players)}
    """The options that are picked from a list, for a number of players."""
    check: Callable[[int, Options], dict[str, Any]] | None = None
    """Settles the options of a game that has more to check than its `choices`."""
    presets: Mapping[str, Options] = field(default_factory=lambda: {"standard": {}})
    former: Options = field(default_factory=dict)
    """For each option that was added after a release, the value that data stored without it was made under."""
    decks: Callable[[Options], Mapping[str, Sequence[str]]] = lambda _options: {}
    """The game's decks under settled options, unshuffled."""
    read_deck: Callable[[str], dict[str, int]] | None = None
    """Reads the option `deck` from the text of an owner's file, in a game that has it."""
    describe_deck: Callable[[Mapping[str, int]], Message] = lambda mix: say("deck.size", size=sum(mix.values()))
    """Says back to the owner what was read."""
    insights: Callable[[Any], dict[str, Any]] = lambda _view: {}
    """What follows from a view and helps to explain it, as JSON data. It keeps the rules out of the screens."""
    book: Callable[[int, Options], Book] = lambda _players, _options: Book()
    """The rule book of the game that is played by so many under settled options."""
    study: Callable[[], Study] | None = None
    """What positions and seats' records need, in a game that has them."""
    catalogue: Path | None = None
    """The folder of messages of a game from outside the package."""
    revealing: tuple[str, ...] = ()
    """The verbs of moves that turn up a card. A take-back between people stops at them."""
    match_games: int = 1
    """The usual length of a match; 1 for a game that is not played in matches."""
    conceding_ends_match: bool = False
    """Of two players, one who resigns a game or runs out of time loses the whole match."""
    event_tables: range | None = None
    """How many sit at one table of an event. By default, the fewest who can play."""
    secret_hands: bool = False
    stand_in: str = "random"
    """The bot that takes the seat of one who resigns, and that a person meets by default."""

    def settle(self, players: int, given: Options) -> dict[str, Any]:
        """Every option, checked, with the defaults filled in."""
        return self.check(players, given) if self.check else settle(self.choices(players), given)
