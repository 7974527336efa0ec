"""A short way for moves, which are most of all requests. FastAPI's routing and dependencies cost more than a move."""

import re

from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from deadhand.core.errors import InputError
from deadhand.rooms.answers import play
from deadhand.server.guard import refusal_response, replaying
from deadhand.server.routes import access
from deadhand.server.services import Server

_ROUTE = next(each for each in play.router.routes if isinstance(each, APIRoute) and each.endpoint is play.make_move)
_BEARER = re.compile(rb"Bearer ([\w-]+)")


class Express:
    """Calls the route's own function for a well-formed move. All else goes the long way, which finds what is wrong."""

    def __init__(self, app: ASGIApp, server: Server) -> None:
        self._app, self._server = app, server

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _ROUTE.path_regex.match(scope["path"])
        token = path and _token(scope)
        if not (path and token):
            await self._app(scope, receive, send)
            return
        body = (await receive())["body"]  # The guard has made it one piece.
        try:
            move = play.Move.model_validate_json(body)
        except ValidationError:
            await self._app(scope, replaying(body, receive), send)
            return
        scope["route"] = _ROUTE
        try:
            response = await play.make_move(await access.holder(self._server, path["id"], token), move)
        except InputError as error:
            response = refusal_response(error)
        await response(scope, receive, send)


def _token(scope: Scope) -> str | None:
    for name, value in scope["headers"]:
        if name == b"authorization":
            bearer = _BEARER.fullmatch(value)
            return bearer[1].decode() if bearer else None
    return None
