"""The worker's table of routes, derived from the server's, so that there is only one to keep."""

import asyncio
import json
import pkgutil
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict
from importlib import import_module
from typing import Any

from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute

from deadhand.games import GAMES
from deadhand.rooms import answers
from deadhand.rooms.states import Data
from deadhand.server.routes import ROUTERS
from deadhand.site.worker import backup, extras
from deadhand.site.worker.answering import Answerer
from deadhand.site.worker.routes import Route
from deadhand.site.worker.thinker import OwnBots
from deadhand.text.languages import LANGUAGES

SERVER_ONLY = {"operations", "devices", "club"}
"""The tags of routes that mean nothing on one device."""
_OWN: dict[str, Callable[..., Any]] = {"GET": backup.back_up, "POST": backup.restore}


def route_table() -> list[Data]:
    """Raises if a route has no answer that can run without the server."""
    declared = [route for router in ROUTERS for route in router.routes if isinstance(route, APIRoute)]
    served = [route for route in declared if not SERVER_ONLY & {*route.tags}]
    description = get_openapi(title="Deadhand", version="1", routes=served)
    routes = [Route(method, "/api/backup", _name(answer), {}) for method, answer in _OWN.items()]
    for route in served:
        for method in route.methods or ():
            operation = description["paths"][route.path][method.lower()]
            is_file = "text/plain" in operation["responses"].get("200", {}).get("content", ())
            bounds = dict(_fields(operation, description["components"]["schemas"]))
            routes.append(Route(method, route.path, _name(_answer(route)), bounds, is_file))
    return [asdict(route) for route in routes]


def ready_answers(routes: list[Data], server: str | None) -> dict[str, Any]:
    """By path, the answers that a page needs before Python has loaded."""

    async def no_database(_: str) -> str:
        raise AssertionError("an answer that is made in advance cannot depend on the store")

    async def ask(path: str) -> Any:
        worker = Answerer(routes, no_database, OwnBots(), time.monotonic)
        return json.loads(await worker.handle(json.dumps(["request", {"method": "GET", "path": path}])))["data"]

    paths = ["info", *(f"catalogue/{name}" for name in LANGUAGES), *(f"rules/{game}" for game in GAMES)]
    found = {f"/api/{path}": asyncio.run(ask(f"/api/{path}")) for path in paths}
    found["/api/info"]["site"] = {"server": server}
    return found


def _answer(route: APIRoute) -> Callable[..., Any]:
    """The route's own function if that lies below the server, and else the answer that has the route's name."""
    if not route.endpoint.__module__.startswith("deadhand.server."):
        return route.endpoint
    modules = [import_module(each.name) for each in pkgutil.iter_modules(answers.__path__, f"{answers.__name__}.")]
    for module in (extras, *modules):
        found: Callable[..., Any] | None = getattr(module, route.name, None)
        if getattr(found, "__module__", None) == module.__name__ and found:
            return found
    raise LookupError(f"{route.path} needs a function `{route.name}` in rooms/answers/ or site/worker/extras.py")


def _name(function: Callable[..., Any]) -> str:
    return f"{function.__module__}:{function.__name__}"


def _fields(operation: Data, shapes: Data) -> Iterator[tuple[str, Data]]:
    yield from ((each["name"], each["schema"]) for each in operation.get("parameters", ()))
    if body := operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema"):
        yield from shapes[body.get("anyOf", [body])[0]["$ref"].rpartition("/")[2]]["properties"].items()
