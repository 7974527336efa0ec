"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import JSONResponse, Response
from starlette.types import Receive, Scope, Send

from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.core.usertext import excerpt
from deadhand.rooms.answers.reference import RELEASE
from deadhand.rooms.errors import Refusal, error_data
from deadhand.server.guard import Guard, refusal_response
from deadhand.server.pages import Pages
from deadhand.server.routes import ROUTERS
from deadhand.server.routes.shapes import REFUSALS
from deadhand.server.services import Server
from deadhand.server.upkeep import Upkeep


def create_app(server: Server) -> FastAPI:
    """The app closes the server when it shuts down."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        upkeep = Upkeep(server)
        await upkeep.start()
        try:
            yield
        finally:
            await upkeep.stop()
            server.close()

    app = FastAPI(
        title="Deadhand",
        summary="Rooms for Lawn and Troublez. Live updates come over the WebSocket at /api/rooms/{id}/socket.",
        version=RELEASE,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses=REFUSALS,
        exception_handlers=dict.fromkeys((InputError, RequestValidationError, HTTPException), _answer_error),
    )
    app.state.server = server
    busiest, *others = ROUTERS
    app.router.routes[:0] = busiest.routes  # First, and not behind an included router, which matches a path twice.
    for router in others:
        app.include_router(router)
    app.router.default = Pages()
    app.add_middleware(_CompressDownloads, minimum_size=1_000, compresslevel=6)
    app.add_middleware(Guard, server=server)
    return app


class _CompressDownloads(GZipMiddleware):
    """The answer to an action is small, and not worth the time."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (super().__call__ if scope.get("method") == "GET" else self.app)(scope, receive, send)


async def _answer_error(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code != 400:
        reason = say("server.no-route", method=excerpt(request.method), path=excerpt(request.scope["path"]))
        return JSONResponse(error_data(reason), error.status_code, error.headers)
    return refusal_response(error if isinstance(error, InputError) else Refusal(422, _complaint(error)))


def _complaint(error: Exception) -> Message:
    """Why a request cannot be used. It names a field, and never repeats a value, which might be a token."""
    if isinstance(error, RequestValidationError) and (first := error.errors()[0])["type"] != "json_invalid":
        field = ".".join(map(str, first["loc"][1:] or first["loc"]))
        return say("server.bad-field", field=excerpt(field), why=excerpt(first["msg"], 200))
    return say("server.not-json")
