"""The rule book that the terminal and the browser share. Its words are in `catalogue/rules.toml`. Internal."""

from typing import Any

from deadhand.core.book import Book
from deadhand.games import ruleset_of
from deadhand.games.lawn import book as lawn
from deadhand.games.troublez import book as troublez

__all__: list[str] = []

_BOOKS = {"lawn": lawn.BOOK, "troublez": troublez.BOOK}


def book_of(game: str) -> Book:
    return _BOOKS[ruleset_of(game).name]


def rulebook(game: str) -> dict[str, Any]:
    """A game's book as JSON data, with its messages in no language yet."""
    chapters = book_of(game)._asdict()
    return {"game": game} | {name: [section.to_dict() for section in chapter] for name, chapter in chapters.items()}
