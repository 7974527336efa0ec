"""Two zombie table games, Lawn and Troublez. These names are the public interface; docs/python.md is its manual."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from deadhand.bots.base import Bot
from deadhand.bots.registry import make_bot
from deadhand.core.errors import IllegalMoveError, MoveError, RecordError, UnreadableMoveError
from deadhand.core.game import Game, View
from deadhand.games import new_game
from deadhand.table.position import load_position
from deadhand.table.replay import load_record

if TYPE_CHECKING:
    from deadhand.coach.analysis import Candidate, analyse

__all__ = [
    "Bot",
    "Candidate",
    "Game",
    "IllegalMoveError",
    "MoveError",
    "RecordError",
    "UnreadableMoveError",
    "View",
    "analyse",
    "load_position",
    "load_record",
    "make_bot",
    "new_game",
]


def __getattr__(name: str) -> Any:
    """`deadhand.rl` and the coach are slow to load, so each is imported only when it is first used."""
    if name in ("Candidate", "analyse"):
        return getattr(import_module("deadhand.coach.analysis"), name)
    if name == "rl":
        return import_module("deadhand.rl")
    raise AttributeError(f"module 'deadhand' has no attribute {name!r}")
