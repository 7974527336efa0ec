"""Finding a bot by its name. The level `hard` of the game `lawn` is the class `Hard` in `bots/lawn/hard.py`."""

import math
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from numbers import Real

from deadhand.bots.base import Bot, RandomBot, require_turn
from deadhand.bots.compiling import fill_cache
from deadhand.bots.matched import INSIGHT
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import say
from deadhand.core.options import whole_number
from deadhand.core.usertext import excerpt
from deadhand.games import GAMES

LEVELS = ("random", "easy", "medium", "hard", "master")
COMPILED = ("hard", "master")
MATCHED = "matched"
STRENGTHS = range(1, 11)
STEPS = {f"{MATCHED}@strength={strength}": strength for strength in STRENGTHS}
"""What rooms and records call `matched` at each strength. These names are looked up, never parsed."""
OWN_BOTS: dict[str, tuple[str, ...]] = (
    dict.fromkeys(LEVELS, ()) | dict.fromkeys(COMPILED, ("weights",)) | {MATCHED: ("strength",)}
)
"""Each bot of ours that the command line may seat, with the keywords that its class takes."""
TABLE_THINK = 1.0
"""The seconds that `master` may take for a move against a person."""


def make_bot(
    name: str,
    seed: int | None = None,
    think: float | None = None,
    budget: int | None = None,
    *,
    strength: int | None = None,
) -> Bot:
    """A bot that plays both games: `random`, `easy`, `medium`, `hard`, `master`, or `matched` with a `strength`.

    Strength 1 is just above `easy`, and 10 is as strong as `hard`.

    `think` caps the seconds for one move. `budget` caps the work instead, so that one seed gives the same moves on
    any machine. This returns when the bot is ready, compiled if need be.
    """
    name = _full_name(name, strength)
    _check(name, seed, think, budget)
    return _AnyGame(name, seed, think, budget)


def levels_of(game: str) -> tuple[str, ...]:
    """The levels that play a game. One without a folder of bots has only `random`."""
    return LEVELS if find_spec(f"deadhand.bots.{game}") else LEVELS[:1]


def level_behind(name: str) -> str:
    """The level that a bot cannot play without: for a step of `matched`, `hard` or `easy`; for any other, itself."""
    return name if name not in STEPS else "hard" if STEPS[name] in INSIGHT else "easy"


def require_level(game: str, name: str) -> None:
    """Refuse a level or a step that does not play this game."""
    if level_behind(name) not in levels_of(game):
        raise InputError(say("bots.no-level", name=excerpt(name), game=game, known=levels_of(game)))


def bot_for(
    game: str,
    name: str,
    seed: int | None = None,
    think: float | None = None,
    budget: int | None = None,
    *,
    strength: object = None,
    **arguments: object,
) -> Bot:
    """A level's bot for one game, which spares compiling the other's. It never loads code that `name` points to.

    `arguments` go to the level's class. They may name a file, so they never come from a request or a record.
    """
    name = _full_name(name, strength)
    _check(name, seed, think, budget)
    require_level(game, name)
    if name in STEPS:
        hard = bot_for(game, "hard", seed) if level_behind(name) == "hard" else None
        matched: Bot = import_module(f"deadhand.bots.{game}.{MATCHED}").Matched(whole_number(seed), STEPS[name], hard)
        return matched
    kind: type[Bot] = (
        RandomBot if name == "random" else getattr(import_module(f"deadhand.bots.{game}.{name}"), name.title())
    )
    return kind(whole_number(seed), think, whole_number(budget), **arguments)


def _full_name(name: str, strength: object) -> str:
    if name != MATCHED:
        if strength is not None:
            raise InputError(say("matched.error.not-matched", name=excerpt(name)))
        return name
    if strength is None:
        raise InputError(say("matched.error.no-strength"))
    if whole_number(strength) not in STRENGTHS:
        raise InputError(say("matched.error.bad-strength", value=excerpt(strength)))
    return f"{MATCHED}@strength={whole_number(strength)}"


def _check(name: str, seed: int | None, think: float | None, budget: int | None) -> None:
    if name not in (*LEVELS, *STEPS):
        raise InputError(say("setup.unknown-bot", name=excerpt(name), known=(*LEVELS, MATCHED)))
    if seed is not None and whole_number(seed) is None:
        raise InputError(say("setup.bad-bot-seed", value=excerpt(seed)))
    if think is not None and (isinstance(think, bool) or not isinstance(think, Real) or not 0 < think < math.inf):
        raise InputError(say("setup.bad-think", value=excerpt(think)))
    if budget is not None and (whole_number(budget) or 0) < 1:
        raise InputError(say("setup.bad-budget", value=excerpt(budget)))


class _AnyGame(Bot):
    """Hands each view to the bot for its game."""

    def __init__(self, name: str, seed: int | None, think: float | None, budget: int | None) -> None:
        super().__init__()
        self._make = partial(bot_for, name=name, seed=seed, think=think, budget=budget)
        level = level_behind(name)
        games = [game for game in GAMES if level in levels_of(game)]
        for game in games if level in COMPILED else ():
            fill_cache(game, level)
        self._bots = {game: self._make(game) for game in games}

    def choose(self, view: View) -> str:
        require_turn(view)
        if view.game not in self._bots:
            self._bots[view.game] = self._make(view.game)
        return self._bots[view.game].choose(view)
