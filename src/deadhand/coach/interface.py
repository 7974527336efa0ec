"""What a game gives the coach, and finding it by the game's name: it is `COACH` in `coach/<game>/`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, NamedTuple

from deadhand.bots.base import Bot
from deadhand.coach.lessons.lesson import Lesson
from deadhand.coach.puzzles.puzzle import Judgement, Quiz, Task
from deadhand.coach.search import Goal
from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.games import GAMES, ruleset_of


class NotFoundError(InputError):
    """There is no such puzzle or lesson."""


class Odds(NamedTuple):
    """What the numbers mean, and the numbers: each by a place on the board, such as a lane's number or `deck`."""

    legend: Message
    chances: dict[str, float]


@dataclass(frozen=True, kw_only=True)
class Coach:
    budget: int
    """The bot's work for one decision. This is well below its own, since it must weigh the bad moves too."""
    sharpness: float = 1.0
    """With two players, the bot's log odds are multiplied by this, to match real win rates."""
    provable_win: Callable[[Any], Goal | None]
    """The win that exact search might prove from a view."""
    odds: Callable[[Any], Odds]
    odds_need_a_bot: bool = False
    label: Callable[[str], Message]
    reasons: Callable[[Any, str], Iterable[Message]]
    """At least one fact about a legal move, the weightiest first: not the bot's thoughts, but what can be checked."""
    contrast: Callable[[Any, str, str], Iterable[Message]] = lambda _view, _move, _other: ()
    """Where a move gains or loses against another. It needs a bot if the odds do."""
    idea: Callable[[Any, str], object] = lambda _view, move: move
    """Equal for moves that come to the same thing."""
    decision: Callable[[Any, str, str], str] = lambda _view, _played, _best: "other"
    """The kind of decision that a slip got wrong, as in catalogue/mistakes.toml."""
    puzzle_kinds: Sequence[Quiz[Any] | Task[Any]]
    judgements: Sequence[Judgement[Any]] = ()
    self_play: Callable[[Bot, Any, int], str] = lambda bot, view, _number: bot.choose(view)
    """The move at a view of the game with this number, among those in which puzzles are looked for."""
    lessons: Sequence[Lesson]
    rulings: Sequence[Callable[..., dict[str, Any]]]
    """The questions that the referee answers. Each is served under its name, with its parameters as the query."""
    aid: Mapping[str, Mapping[str, str]]
    """The rules aid: by section and line, as in catalogue/aid.toml, the cards that are drawn beside the line."""


def coached_games() -> list[str]:
    return [game for game in GAMES if find_spec(f"deadhand.coach.{game}")]


@cache
def coach_of(game: str) -> Coach:
    if ruleset_of(game).name not in coached_games():
        raise InputError(say("coach.error.no-coach", game=game))
    coach: Coach = import_module(f"deadhand.coach.{game}").COACH
    return coach
