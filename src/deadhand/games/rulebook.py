"""The rule book that the terminal and the browser share. Its words are in `catalogue/rules.toml`."""

from typing import Any

from deadhand.core.book import Book
from deadhand.games import ruleset_of


def book_of(game: str) -> Book:
    return ruleset_of(game).book


def rulebook(game: str) -> dict[str, Any]:
    """A game's book as JSON data, with its messages in no language yet."""
    chapters = book_of(game)._asdict()
    return {"game": game} | {name: [section.to_dict() for section in chapter] for name, chapter in chapters.items()}
