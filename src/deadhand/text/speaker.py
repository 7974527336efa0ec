"""Putting messages into words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from deadhand.core.message import Message
from deadhand.text.templates import template

PLACEHOLDER = re.compile(r"\{(\w+)(?:([:|?])([^{}]*))?\}")
_PLURAL_FORMS = {"en": ("one", "other"), "zh": ("other",), "ru": ("one", "few", "many")}


@dataclass(frozen=True)
class Speaker:
    """Words messages for one reader: in their language, with the players' names, and "you" for their own seat."""

    language: str = "en"
    names: Sequence[str | None] = ()
    you: int | None = None

    def __call__(self, code: str, /, **args: Any) -> str:
        return self.word(Message(code, args))

    def word(self, message: Message) -> str:
        text = template(message.code, self.language)
        if text is None:
            raise KeyError(f"the catalogue has no message {message.code}")
        return PLACEHOLDER.sub(lambda found: self._fill(message.args[found[1]], found[2], found[3]), text)

    def name(self, seat: int) -> str:
        """A seat's name, or "Player 2" if it has none."""
        return (self.names[seat] if seat < len(self.names) else None) or self("game.player", number=seat + 1)

    def _fill(self, value: Any, sign: str | None, detail: str) -> str:
        if sign == "|":
            return detail.split("|")[_PLURAL_FORMS[self.language].index(_plural_rule(self.language)(value))]
        if sign == "?":
            return detail.split("|")[0 if value == self.you else 1]
        if isinstance(value, list | tuple):
            joint = self("game.space" if detail == "sentences" else "game.comma")
            return joint.join(self._fill(item, sign, detail) for item in value)
        if isinstance(value, Message):
            return self.word(value)
        if detail in ("player", "Player"):
            return self("game.you" if detail == "player" else "game.You") if value == self.you else self.name(value)
        if sign == ":":
            numbered = re.fullmatch("([A-Z])([0-9]+)", str(value))
            return self(f"{detail}.{numbered[1]}", n=int(numbered[2])) if numbered else self(f"{detail}.{value}")
        return str(value)


@cache
def _plural_rule(language: str) -> Callable[[int], str]:
    from babel import Locale  # Slow to import, and many commands need no plural.

    return Locale(language).plural_form
