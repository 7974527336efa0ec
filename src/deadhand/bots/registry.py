"""Finding a bot by its name. The level `hard` of the game `lawn` is the class `Hard` in `bots/lawn/hard.py`."""

import math
from importlib import import_module
from numbers import Real

from deadhand.bots.base import Bot, RandomBot
from deadhand.bots.compiling import fill_cache
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.options import whole_number
from deadhand.core.usertext import excerpt
from deadhand.core.view import View
from deadhand.games import GAMES

LEVELS = ("random", "easy", "medium", "hard", "master")
COMPILED = ("hard", "master")
TABLE_THINK = 1.0
"""The seconds that `master` may take for a move against a person."""


def make_bot(name: str, seed: int | None = None, think: float | None = None, budget: int | None = None) -> Bot:
    """A bot that plays both games: `random`, `easy`, `medium`, `hard` or `master`.

    `think` caps the seconds for one move. `budget` caps the work instead, so that one seed gives the same moves on
    any machine. This returns when the bot is ready, compiled if need be.
    """
    _check(name, seed, think, budget)
    if name in COMPILED:
        for game in GAMES:
            fill_cache(game, name)
    return _AnyGame({game: bot_for(game, name, seed, think, budget) for game in GAMES})


def bot_for(
    game: str, name: str, seed: int | None = None, think: float | None = None, budget: int | None = None
) -> Bot:
    """A level's bot for one game, which spares compiling the other's. It never loads code that `name` points to."""
    _check(name, seed, think, budget)
    kind: type[Bot] = (
        RandomBot if name == "random" else getattr(import_module(f"deadhand.bots.{game}.{name}"), name.title())
    )
    return kind(whole_number(seed), think, whole_number(budget))


def _check(name: str, seed: int | None, think: float | None, budget: int | None) -> None:
    if name not in LEVELS:
        raise InputError(say("setup.unknown-bot", name=excerpt(name), known=LEVELS))
    if seed is not None and whole_number(seed) is None:
        raise InputError(say("setup.bad-bot-seed", value=excerpt(seed)))
    if think is not None and (isinstance(think, bool) or not isinstance(think, Real) or not 0 < think < math.inf):
        raise InputError(say("setup.bad-think", value=excerpt(think)))
    if budget is not None and (whole_number(budget) or 0) < 1:
        raise InputError(say("setup.bad-budget", value=excerpt(budget)))


class _AnyGame(Bot):
    """Hands each view to the bot for its game."""

    def __init__(self, bots: dict[str, Bot]) -> None:
        super().__init__()
        self._bots = bots

    def choose(self, view: View) -> str:
        if not view.legal_moves:
            raise InputError(say("game.not-to-act"))
        return self._bots[view.game].choose(view)
