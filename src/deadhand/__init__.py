"""Two zombie table games, Lawn and Troublez. These names are the public interface; docs/python.md is its manual."""

from importlib import import_module
from types import ModuleType

from deadhand.bots.base import Bot
from deadhand.bots.registry import make_bot
from deadhand.core.errors import IllegalMoveError, MoveError, RecordError, UnreadableMoveError
from deadhand.core.game import Game, View
from deadhand.games import new_game
from deadhand.table.replay import load_record

__all__ = [
    "Bot",
    "Game",
    "IllegalMoveError",
    "MoveError",
    "RecordError",
    "UnreadableMoveError",
    "View",
    "load_record",
    "make_bot",
    "new_game",
]


def __getattr__(name: str) -> ModuleType:
    """`deadhand.rl` needs NumPy, so it is imported only when it is first used."""
    if name == "rl":
        return import_module("deadhand.rl")
    raise AttributeError(f"module 'deadhand' has no attribute {name!r}")
