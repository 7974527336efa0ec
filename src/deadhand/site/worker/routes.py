"""Finding a request's answer in the table that the build derives from the server's routes, and reading its fields."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from importlib import import_module
from inspect import Parameter, signature, unwrap
from types import UnionType
from typing import Any, get_args, get_origin
from urllib.parse import parse_qs, unquote

from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.rooms.callers import Caller
from deadhand.rooms.errors import Refusal
from deadhand.rooms.states import Data

_TRUTHS = dict.fromkeys(("1", "true", "t", "yes", "y", "on"), True) | dict.fromkeys(
    ("0", "false", "f", "no", "n", "off"), False
)
_READERS: dict[Any, Callable[[str], Any]] = {
    int: int,
    float: float,
    bool: lambda text: _TRUTHS[text.lower()],
    date: date.fromisoformat,
    dict: json.loads,
}


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    answer: str
    """`module:function`"""
    bounds: dict[str, Data]
    """The JSON Schema of each field, for its limits."""
    is_file: bool = False
    """Whether the answer is a `name` and a `text`, of which the text is sent."""

    def match(self, method: str, path: str) -> dict[str, str] | None:
        """The `{parts}` of the path, if the request is for this route."""
        if method != self.method or path.count("/") != self.path.count("/"):
            return None
        found = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path), path)
        return {name: unquote(text) for name, text in found.groupdict().items()} if found else None

    @cached_property
    def function(self) -> Callable[..., Any]:
        module, name = self.answer.split(":")
        function: Callable[..., Any] = getattr(import_module(module), name)
        return function

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        return dict(signature(unwrap(self.function), eval_str=True).parameters)

    @property
    def caller(self) -> type[Caller] | None:
        return self.parameters["caller"].annotation if "caller" in self.parameters else None

    def fields(self, parts: dict[str, str], query: str, body: bytes) -> Data:
        """The answer's arguments, but for the caller."""
        texts = parse_qs(query, keep_blank_values=True) | {name: [text] for name, text in parts.items()}
        raw = {name: body for name, each in self.parameters.items() if each.annotation is bytes}
        given: Data = raw or json.loads(body or "{}")
        for name, parameter in self.parameters.items():
            try:
                if name in texts and name != "caller":
                    given[name] = _read(parameter.annotation, texts[name])
                if name in given:
                    _check(given[name], self.bounds.get(name, {}))
                elif name != "caller" and parameter.default is parameter.empty:
                    raise ValueError
            except (ValueError, KeyError):
                raise Refusal(422, say("site.error.bad-field", field=name)) from None
        return given


def find_route(routes: Sequence[Route], method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in routes:
        if (parts := route.match(method, path)) is not None:
            return route, parts
    raise Refusal(404, say("server.no-route", method=excerpt(method), path=excerpt(path)))


def _read(kind: Any, texts: list[str]) -> Any:
    kind = get_args(kind)[0] if isinstance(kind, UnionType) else kind
    kind = get_origin(kind) or kind
    return texts if kind in (Sequence, list) else _READERS.get(kind, str)(texts[-1])


def _check(value: Any, schema: Data) -> None:
    if value is None:
        return
    schema = schema.get("anyOf", [schema])[0]
    size = len(value) if isinstance(value, str | list) else value
    most = schema.get("maxLength", schema.get("maxItems", schema.get("maximum")))
    is_beyond = (most is not None and size > most) or ("minimum" in schema and size < schema["minimum"])
    if is_beyond or value not in schema.get("enum", [value]):
        raise ValueError
    for item in value if isinstance(value, list) else ():
        _check(item, schema.get("items", {}))
