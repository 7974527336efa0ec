"""A bot with its arguments, as in `hard@weights=run.npz`: reading that, and making the bot.

It may name code and files. So it must come from the command line or from Python, never from a request or a file.
"""

import math
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import PureWindowsPath
from typing import Any

from deadhand.bots.base import Bot
from deadhand.bots.plugins import OutsideBot, known_name
from deadhand.bots.registry import OWN_BOTS, bot_for
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import MAX_LINE, excerpt, tidy

Value = bool | int | float | str | None

_ALLOWANCES = {"think": float, "budget": int}
_CONSTANTS = {"true": True, "false": False, "none": None}

# A file's name must stay as it is typed, so the text is not tidied first, and these know the full-width forms.
_APART = r"\s,;、､，；"
_KEY = r"\s*+[@＠]\s*+(\w++)\s*+[=＝]\s*+"
_NAME = re.compile(rf"[{_APART}]*+((?:\s*+[:：]\s*+|[^{_APART}@＠])*+)")
_ARGUMENT = re.compile(_KEY)
_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'|“([^”]*)”|«([^»]*)»""")
_PLAIN = re.compile(rf"(?:(?!{_KEY})[^{_APART}])*+")
_TO_NPZ = re.compile(rf"(?:(?!{_KEY})\s*+\S)*?\.npz(?=[{_APART}]|{_KEY}|$)", re.IGNORECASE)
_END = re.compile(rf"$|(?!\s*+[@＠])[{_APART}]")
_NUMBER = re.compile(
    r"[-+]?(?:(?P<whole>0|[1-9][0-9]{0,30})|(?:0|[1-9][0-9]*+)?(?:\.[0-9]++)?(?<=[0-9])(?:e[-+]?[0-9]++)?)"
)


@dataclass(frozen=True)
class Entrant:
    """A bot with its allowance for a move, and the keywords that it is made with."""

    bot: str
    think: float | None = None
    budget: int | None = None
    arguments: dict[str, Value] = field(default_factory=dict, hash=False)
    files: dict[str, str] = field(default_factory=dict, hash=False)
    """In a contest: the SHA-256 of each argument's file, and of the `weights` that a bot of ours comes with."""

    def __post_init__(self) -> None:
        if self.think is not None and not 0 < self.think < math.inf:
            raise InputError(say("setup.bad-think", value=excerpt(self.think)))
        if self.budget is not None and not 0 < self.budget < 2**63:
            raise InputError(say("setup.bad-budget", value=excerpt(self.budget)))

    def title(self, folders: bool = True) -> str:
        """The bot and its arguments, without the allowance."""
        shown = {
            key: PureWindowsPath(value).name if isinstance(value, str) and not folders else value
            for key, value in self.arguments.items()
        }
        return self.bot + "".join(f"@{key}={value}" for key, value in shown.items())

    def or_allowed(self, think: float | None, budget: int | None) -> "Entrant":
        """With this allowance, unless it has one of its own."""
        return self if self.think or self.budget else replace(self, think=think, budget=budget)

    def make(self, game: str, seed: int | None) -> Bot:
        arguments: dict[str, Any] = self.arguments
        if self.bot in OWN_BOTS:
            return bot_for(game, self.bot, seed, self.think, self.budget, **arguments)
        return OutsideBot(self.bot, seed, self.think, self.budget, arguments)


@dataclass(frozen=True)
class Typed:
    """One seat of a list: its name, and each argument's keyword, text, and whether that was in quotes."""

    name: str
    arguments: list[tuple[str, str, bool]]
    follows_argument: bool

    def entrant(self) -> Entrant:
        """It loads no code and opens no file."""
        try:
            bot = known_name(self.name)
        except InputError as error:
            if self.follows_argument:
                raise InputError(say("arena.seat.maybe-value", why=error.reason)) from None
            raise
        values: dict[str, Any] = {}
        for typed, text, quoted in self.arguments:
            key = typed.lower() if bot in OWN_BOTS or typed.lower() in _ALLOWANCES else typed
            if key in values:
                raise InputError(say("arena.seat.twice", name=excerpt(bot, 200), key=excerpt(key)))
            values[key] = _value(bot, key, text, quoted)
        think, budget = values.pop("think", None), values.pop("budget", None)
        return Entrant(bot, think, budget, dict(sorted(values.items())))


def split_seats(text: str) -> Iterator[Typed]:
    """The seats in `master@think=0.1, hard@weights=C:\\My runs\\a.npz`."""
    if len(text) > MAX_LINE:
        raise InputError(say("input.line-too-long", limit=MAX_LINE))
    at, follows_argument = 0, False
    while (name := _NAME.match(text, at)) and name.start(1) < len(text):
        at, arguments = name.end(), []
        while key := _ARGUMENT.match(text, at):
            quoted = _QUOTED.match(text, key.end())
            to_npz = _TO_NPZ.match(text, key.end()) if tidy(key[1]).lower() == "weights" else None
            value = quoted or to_npz or _PLAIN.match(text, key.end())
            assert value
            arguments.append((tidy(key[1]), value[quoted.lastindex or 0] if quoted else value[0], bool(quoted)))
            at = value.end()
        unclosed = any(not quoted and value[:1] in "\"'“«" for _, value, quoted in arguments)  # Or empty.
        if unclosed or not _END.match(text, at):
            raise InputError(say("arena.seat.form", text=excerpt(text[name.start(1) :], 200)))
        if (word := tidy(name[1]).replace(" ", "")) or arguments:
            yield Typed(word, arguments, follows_argument)
        follows_argument = bool(arguments)


def read_entrant(text: str) -> Entrant:
    """The one bot that a text names."""
    seats = list(split_seats(text))
    return seats[0].entrant() if len(seats) == 1 else Entrant(known_name(text))


def _value(bot: str, key: str, text: str, quoted: bool) -> Value:
    word = tidy(text).lower()
    if key in _ALLOWANCES:
        try:
            number: float = _ALLOWANCES[key](word)
        except ValueError:
            raise InputError(say("arena.setup.bad-allowance", text=excerpt(f"{key}={text}"))) from None
        return number
    if bot in OWN_BOTS and key not in OWN_BOTS[bot]:
        known = [*OWN_BOTS[bot], *_ALLOWANCES]
        raise InputError(say("arena.seat.not-ours", name=bot, key=excerpt(key), known=known))
    if key == "seed":
        raise InputError(say("arena.seat.seed"))
    if key == "weights" or text.startswith(("~/", "~\\")):
        return os.path.expanduser(text)  # noqa: PTH111 (A shell leaves a tilde here alone. Path would respell the rest.)
    if quoted and bot not in OWN_BOTS:
        return text
    if found := _NUMBER.fullmatch(word):
        return int(word) if found["whole"] else float(word) if math.isfinite(float(word)) else text
    return _CONSTANTS.get(word, text)
