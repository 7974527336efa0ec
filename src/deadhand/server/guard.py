"""What every request passes first: its Host and Origin, its rate, and the size and nesting of its body."""

import asyncio
import logging
import re
import time
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.record_reader import MAX_RECORD
from deadhand.core.usertext import excerpt
from deadhand.rooms.errors import Refusal, as_refusal, error_data
from deadhand.server.rates import address_of
from deadhand.server.services import Server
from deadhand.server.settings import MAX_BODY, MAX_HEAD, MAX_NESTING
from deadhand.server.turns import CALLER

_BODY_SECONDS = 60
_LOOPBACK = {"localhost", "127.0.0.1", "::1"}
_MONITORING = {"/health", "/metrics"}
_JSON_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_ALL_BUT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))

_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"
_HEADERS = [
    (b"content-security-policy", f"{_POLICY}; form-action 'self'".encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cache-control", b"no-store"),
]

log = logging.getLogger(__name__)


class Guard:
    def __init__(self, app: ASGIApp, server: Server) -> None:
        self._app, self._server = app, server
        self._public = urlsplit(server.settings.address or "").netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
            return
        if scope["type"] == "websocket":
            try:
                await self._admit(scope, Headers(scope=scope))
            except Refusal:
                await send({"type": "websocket.close"})
                return
        await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, headers = time.perf_counter(), Headers(scope=scope)

        async def answer(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = dict(message["headers"])
                message["headers"] = [*message["headers"], *(each for each in _HEADERS if each[0] not in given)]
                self._count(scope, message["status"], time.perf_counter() - began)
            await send(message)

        try:
            await self._admit(scope, headers)
            receive = await _checked_body(scope, headers, receive)
        except Refusal as refusal:
            await refusal_response(refusal)(scope, receive, answer)
        else:
            await self._app(scope, receive, answer)

    async def _admit(self, scope: Scope, headers: Headers) -> None:
        """A page of another site may reach this server through its visitor's browser, even on loopback."""
        line = len(scope["raw_path"]) + len(scope["query_string"])
        if line + sum(len(name) + len(value) + 4 for name, value in scope["headers"]) > MAX_HEAD:
            raise Refusal(400, say("server.too-large", limit=MAX_HEAD))
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        name, allowed = re.sub(r":[0-9]*$", "", host).strip("[]"), self._server.settings.hosts
        if allowed is not None and name not in _LOOPBACK and name not in allowed:
            raise Refusal(403, say("server.foreign-host", host=excerpt(name)))
        if origin is not None and origin.lower().partition("://")[2] not in filter(None, (host, self._public)):
            raise Refusal(403, say("server.foreign-origin"))
        rates, address = self._server.rates, address_of(scope)
        CALLER.set(address)
        if scope["path"] not in _MONITORING:
            rates.company.note(address)
        if delay := rates.admit(address, is_file=not scope["path"].startswith("/api/")):
            await asyncio.sleep(delay)

    def _count(self, scope: Scope, status: int, seconds: float) -> None:
        """Only the route's pattern is kept, since a room's id is an invitation."""
        route = getattr(scope.get("route"), "path", None)
        methods = getattr(scope.get("route"), "methods", ())
        label = f"{scope['method']} {route}" if scope["method"] in methods else "other"
        self._server.metrics.requests(label, status).observe(seconds)
        log.debug("request", extra={"route": label, "status": status, "ms": round(1000 * seconds, 1)})


def refusal_response(error: InputError) -> JSONResponse:
    refusal = as_refusal(error)
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else {}
    if refusal.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    elif refusal.status == 400:
        headers["Connection"] = "close"
    return JSONResponse(error_data(refusal.reason), refusal.status, headers)


def check_nesting(data: bytes) -> None:
    """Refuse JSON that is nested too deeply, before a parser recurses into it."""
    depth = 0
    for bracket in _JSON_STRING.sub(b"", data).translate(None, _ALL_BUT_BRACKETS):
        depth += 1 if bracket in b"[{" else -1
        if depth > MAX_NESTING:
            raise Refusal(422, say("server.too-deep", limit=MAX_NESTING))


async def _checked_body(scope: Scope, headers: Headers, receive: Receive) -> Receive:
    """Read and check the whole body, and return a `receive` that gives it once more."""
    is_record = scope["path"] == "/api/imports"
    body = await _read(receive, headers, MAX_RECORD if is_record else MAX_BODY)
    if body and not is_record:
        check_nesting(body)
        if "json" not in headers.get("content-type", ""):  # As `curl -d` sends it. Origin has been checked.
            others = [each for each in scope["headers"] if each[0] != b"content-type"]
            scope["headers"] = [*others, (b"content-type", b"application/json")]
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


async def _read(receive: Receive, headers: Headers, limit: int) -> bytes:
    declared = headers.get("content-length", "0")
    body, more = bytearray(), True
    if declared.isdecimal() and (len(declared) > 18 or int(declared) > limit):
        raise Refusal(413, say("server.too-large", limit=limit))
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            while more:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise TimeoutError
                body += message.get("body", b"")
                more = message.get("more_body", False)
                if len(body) > limit:
                    raise Refusal(413, say("server.too-large", limit=limit))
    except TimeoutError:
        raise Refusal(408, say("server.body-cut-short")) from None
    return bytes(body)
