"""Checking a game's options, and reading them from text."""

import operator
import re
from collections.abc import Mapping, Sequence
from typing import Any

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt, tidy

Options = Mapping[str, Any]
Choices = Mapping[str, Sequence[str | bool | int]]
"""For each option, its values with the default first."""


def whole_number(value: object) -> int | None:
    """`value` as an int if it is one (NumPy's count; `True` and `2.0` do not), else None."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        return None
    try:
        return operator.index(value)
    except TypeError:
        return None


def settle(choices: Choices, given: Options, others: Sequence[str] = ()) -> dict[str, Any]:
    """Every option in `choices` with its given or default value. `others` are the caller's to check."""
    for name in given:
        if name not in choices and name not in others:
            raise InputError(say("setup.unknown-option", name=excerpt(name), known=[*choices, *others]))
    settled = {}
    for name, values in choices.items():
        value = given.get(name, values[0])
        plain = value if whole_number(value) is None else int(value)
        if type(plain) is not type(values[0]) or plain not in values:
            allowed = [write_value(each) for each in values]
            raise InputError(
                say(
                    "setup.bad-option",
                    name=name,
                    value=excerpt(repr(value) if isinstance(value, str) else value),
                    allowed=allowed,
                )
            )
        settled[name] = plain
    return settled


def write_value(value: str | bool | int) -> str:
    """An option's value as records and the command line spell it."""
    return str(value).lower()


def read_option(text: str) -> tuple[str, str | bool | int]:
    """The name and value in `name=value`, as a person might type it."""
    name, equals, value = (part.strip() for part in tidy(text).lower().partition("="))
    if not (name and equals and value):
        raise InputError(say("setup.option-form", text=excerpt(text)))
    name = name.replace("-", "_")
    if value in ("true", "false"):
        return name, value == "true"
    return name, int(value) if re.fullmatch("[0-9]{1,9}", value) else value
