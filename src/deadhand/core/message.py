"""Reasons as data: a prompt, an event, a refusal or a proof is a code with arguments."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

_PLAIN = frozenset({str, int, float, bool, type(None)})


@dataclass(frozen=True, slots=True)
class Message:
    """Something to tell a player, in no language yet. `str()` gives the English."""

    code: str
    args: Mapping[str, Any] = field(default_factory=dict)

    # The catalogue sits above this layer, so it installs itself here when it is imported.
    english: ClassVar[Callable[[Message], str]] = repr

    def __str__(self) -> str:
        return Message.english(self)

    def to_dict(self) -> dict[str, Any]:
        """The message as JSON data, `{"code": …, "args": {…}}`."""
        return {"code": self.code, "args": as_json(self.args)}


def say(code: str, /, **args: Any) -> Message:
    """Shorthand for a message with keyword arguments."""
    return Message(code, args)


def as_json(value: Any) -> Any:
    """A fresh copy of `value` made only of JSON's types, with messages spelled out."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, (list, tuple)):
        return [item if type(item) in _PLAIN else as_json(item) for item in value]
    if isinstance(value, Message):
        return value.to_dict()
    if isinstance(value, (dict, Mapping)):  # Asking for a dict first is several times quicker.
        return {key: item if type(item) in _PLAIN else as_json(item) for key, item in value.items()}
    return value
