"""The rule book that the terminal and the browser share. Its words are in `catalogue/rules.toml`."""

from typing import Any

from deadhand.core.book import Book
from deadhand.core.message import Message, as_json
from deadhand.core.options import Options
from deadhand.games import ruleset_of, settle_options


def book_of(game: str, players: int | None = None, options: Options | None = None) -> Book:
    """The book of the game in force at one table; by default, the standard game for the fewest players."""
    ruleset = ruleset_of(game)
    count = ruleset.player_counts[0] if players is None else players
    return ruleset.book(count, settle_options(game, count, options))


def house_rules(game: str, players: int, options: Options) -> list[Message]:
    return list(book_of(game, players, options).house_rules)


def rulebook(game: str, players: int | None = None, options: Options | None = None) -> dict[str, Any]:
    """A game's book as JSON data, with its messages in no language yet."""
    book = book_of(game, players, options)
    chapters = {name: [each.to_dict() for each in getattr(book, name)] for name in ("intro", "rules", "strategy")}
    return {"game": game, **chapters, "house_rules": as_json(book.house_rules)}
