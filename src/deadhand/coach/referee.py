"""The referee for real cards: each game's rulings and its rules aid. Nothing is stored."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from deadhand.coach.interface import coach_of, coached_games
from deadhand.core.message import as_json, say


def rulings() -> dict[str, Callable[..., Any]]:
    """By name, every question that the referee answers: data in, JSON data out."""
    return {each.__name__: _in_json(each) for game in coached_games() for each in coach_of(game).rulings}


def rules_aid(game: str) -> dict[str, Any]:
    """A game's rules on one page, under the standard options."""

    def section(name: str) -> dict[str, Any]:
        lines = coach_of(game).aid[name].items()
        shown = [{"text": say(f"aid.{game}.{name}.{line}"), "cards": cards.split()} for line, cards in lines]
        return {"title": say(f"aid.{game}.{name}"), "lines": shown}

    return {"sections": as_json([*map(section, coach_of(game).aid)])}


def _in_json(ruling: Callable[..., Any]) -> Callable[..., Any]:
    return wraps(ruling)(lambda **question: as_json(ruling(**question)))
