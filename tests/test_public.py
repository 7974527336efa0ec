"""The public names, flags and routes. A release may add to `samples/public.txt`, and may never drop a line of it."""

import importlib
import inspect
import pkgutil
from pathlib import Path

import typer
from fastapi.routing import APIWebSocketRoute

import deadhand
import deadhand.rl
from deadhand.cli.app import _build
from deadhand.cli.commands import COMMANDS
from deadhand.server.routes import ROUTERS

PINNED = Path(__file__).parent / "samples" / "public.txt"
PUBLIC_ERRORS = (deadhand.MoveError, ValueError)


def called(name, function):
    """A line for each parameter, with its place and default, so that adding one at the end drops no line."""
    yield name
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}"
        yield f"{name}({'*' if parameter.kind is parameter.KEYWORD_ONLY else place}: {parameter.name}{default})"


def python_names():
    for module in (deadhand, deadhand.rl):
        for name in module.__all__:
            thing, title = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.isfunction(thing):
                yield from called(title, thing)
            elif issubclass(thing, Exception):
                yield from (f"{title} is a {base.__name__}" for base in PUBLIC_ERRORS if base in thing.__mro__[1:])
            else:
                yield from [title] if thing in (deadhand.Game, deadhand.View) else called(title, thing)
                for member in {*vars(thing), *inspect.get_annotations(thing)}:
                    value = getattr(thing, member, None)
                    if not member.startswith("_"):
                        yield from called(f"{title}.{member}", value) if callable(value) else [f"{title}.{member}"]


def flags(command, title):
    yield title
    for parameter in command.params:
        yield from (f"{title} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{title} {name}")


def routes():
    for route in (route for router in ROUTERS for route in router.routes):
        methods = ["SOCKET"] if isinstance(route, APIWebSocketRoute) else route.methods
        yield from (f"{method} {route.path}" for method in methods)


def surface():
    commands = (line for name in COMMANDS for line in flags(typer.main.get_command(_build(name)), "$ deadhand"))
    return sorted({*python_names(), *commands, *routes()})


def test_the_public_names_flags_and_routes_are_exactly_those_pinned():
    assert surface() == PINNED.read_text(encoding="utf-8").splitlines()


def test_every_other_package_says_that_it_is_internal():
    for found in pkgutil.walk_packages(deadhand.__path__, "deadhand."):
        if found.ispkg and found.name != "deadhand.rl":
            exported = importlib.import_module(found.name).__all__
            assert exported == [] or (found.name, exported) == ("deadhand.cli", ["main"]), found.name
