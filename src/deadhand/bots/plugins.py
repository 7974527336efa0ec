"""Outside bots: a class named as `package.module:Class`, or by an entry point in the group `deadhand.bots`.

Loading one runs its code. So a name must come from the command line or from Python, never from a request or a file.
"""

import inspect
import re
import sys
import traceback
from collections.abc import Callable, Iterable, Mapping
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import cast

from deadhand.bots.base import Bot
from deadhand.bots.registry import OWN_BOTS
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

GROUP = "deadhand.bots"
_PEOPLE = ("human", "here", "friend")
"""The kinds of seat that the server and the browser give to people."""
_DOTTED = r"[^\W\d]\w*(\.[^\W\d]\w*)*"
_REFERENCE = re.compile(f"{_DOTTED}:{_DOTTED}")


class BotError(InputError):
    """An outside bot raised. `cause` is the exception and where it came from, on one line."""

    def __init__(self, name: str, error: BaseException) -> None:
        self.cause = describe(error)
        super().__init__(say("arena.bot.raised", name=excerpt(name, 200), cause=self.cause))


def bot_names() -> list[str]:
    """Our levels, then the installed entry points. An entry point cannot replace a level."""
    return [*OWN_BOTS, *sorted(_installed().keys() - {*OWN_BOTS})]


def known_name(typed: str) -> str:
    """The proper spelling of a bot's name. It loads no code."""
    if len(typed) <= 200 and _REFERENCE.fullmatch(typed):
        return typed
    if typed.lower() in OWN_BOTS:
        return typed.lower()
    for name in bot_names():
        if name.lower() == typed.lower():
            return name
    raise InputError(say("arena.bot.unknown", name=excerpt(typed), known=[excerpt(name) for name in bot_names()]))


def offered_bots(texts: Iterable[str]) -> dict[str, Callable[[], Bot]]:
    """The bots that an operator offers, each as `NAME=package.module:Class` or an entry point, loaded and tried now."""
    offered: dict[str, Callable[[], Bot]] = {}
    for text in texts:
        shown, _, source = (part.strip() for part in text.partition("="))
        shown, name = shown.lower(), known_name(source or shown)
        if not re.fullmatch(r"[\w-]{1,20}", shown) or shown in (*OWN_BOTS, *_PEOPLE, *offered) or name in OWN_BOTS:
            raise InputError(say("arena.bot.form", text=excerpt(text, 200)))
        offered[shown] = partial(OutsideBot, name)
        offered[shown]()
    return offered


class OutsideBot(Bot):
    """Someone's class, given its `arguments`, and those of `seed`, `think` and `budget` that it takes.

    Its failures are `BotError`s.
    """

    def __init__(
        self,
        name: str,
        seed: int | None = None,
        think: float | None = None,
        budget: int | None = None,
        arguments: Mapping[str, object] = {},
    ) -> None:
        super().__init__(seed, think, budget)
        self._name, kind = name, load_class(name, arguments)
        try:
            given = {"seed": seed, "think": think, "budget": budget}
            self._bot = kind(**{key: value for key, value in given.items() if _takes(kind, key)}, **arguments)
        except (Exception, SystemExit) as error:
            raise BotError(name, error) from error

    def choose(self, view: View) -> str:
        try:
            return self._bot.choose(view)
        except (Exception, SystemExit) as error:
            raise BotError(self._name, error) from error


def load_class(name: str, keywords: Iterable[str] = ()) -> Callable[..., Bot]:
    """The class behind a known name. Its module may also lie in the current folder, which is searched last."""
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        kind = (EntryPoint(name, name, GROUP) if _REFERENCE.fullmatch(name) else _installed()[name]).load()
    except (Exception, SystemExit) as error:
        raise InputError(say("arena.bot.cannot-load", name=excerpt(name, 200), cause=describe(error))) from error
    if not (inspect.isclass(kind) and callable(getattr(kind, "choose", None))):
        raise InputError(say("arena.bot.not-a-bot", name=excerpt(name, 200)))
    for key in keywords:
        if not _takes(kind, key):
            raise InputError(say("arena.seat.not-taken", name=excerpt(name, 200), key=excerpt(key)))
    return cast(Callable[..., Bot], kind)


def _takes(kind: Callable[..., object], keyword: str) -> bool:
    taken = inspect.signature(kind).parameters
    return keyword in taken or any(each.kind is each.VAR_KEYWORD for each in taken.values())


def describe(error: BaseException) -> str:
    """An exception, with the last line of someone's own code that it came through."""
    text = excerpt(traceback.format_exception_only(error)[-1], 200)
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename != __file__ and "importlib" not in frame.filename]
    return f"{text} ({excerpt(Path(own[-1].filename).name)}:{own[-1].lineno})" if own else text


@cache
def _installed() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=GROUP)}
