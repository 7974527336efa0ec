"""What a route may ask for: the server, and who is calling."""

import re
from typing import Annotated, Any

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from deadhand.core.message import say
from deadhand.rooms.callers import Caller, Visitor
from deadhand.rooms.errors import Refusal
from deadhand.server.rates import address_of
from deadhand.server.services import Server

_COOKIE = "deadhand-player"
_COOKIE_SECONDS = 400 * 86_400  # The most that browsers allow. Each visit renews it.
_REQUEST_KEY = range(16, 101)


async def _server(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


Services = Annotated[Server, Depends(_server)]
RoomId = Annotated[str, Path(alias="id")]


def calling(kind: type[Caller]) -> Any:
    """The dependency that gives a caller of this kind. It is only one, since each adds to the cost of a move."""
    return Depends(_Arrival(kind) if issubclass(kind, Visitor) else _anyone)


def player_key(connection: HTTPConnection) -> str | None:
    """The guard has refused a foreign `Origin`. A link or an image sends none, but says where it is from."""
    if connection.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
        return None
    key = connection.cookies.get(_cookie_name(connection), "") if "cookie" in connection.headers else ""
    return key if re.fullmatch("[A-Za-z0-9_-]{32}", key) else None


def set_player_key(request: Request, response: Response, key: str) -> None:
    name = _cookie_name(request)
    response.set_cookie(name, key, _COOKIE_SECONDS, secure=name != _COOKIE, httponly=True, samesite="lax")


def _cookie_name(connection: HTTPConnection) -> str:
    """Under HTTPS, the prefix keeps a neighbouring subdomain from planting a key of its own."""
    public = connection.app.state.server.address or ""
    is_public = public.lower() == "https://" + connection.headers.get("host", "").lower()
    return f"__Host-{_COOKIE}" if is_public or connection.scope["scheme"] in ("https", "wss") else _COOKIE


async def _who(request: Request) -> tuple[tuple[str, ...], str | None]:
    """The player, and what tells this request from others."""
    key, once = player_key(request), request.headers.get("idempotency-key")
    if once is not None and len(once) not in _REQUEST_KEY:
        raise Refusal(422, say("server.bad-request-key", least=_REQUEST_KEY[0], most=_REQUEST_KEY[-1]))
    player = await (await _server(request)).player_of(key) if key else ()
    return player, once and f"{request.method} {request.scope['path']} {once}"


async def _anyone(request: Request) -> Caller:
    return Caller(await _server(request), address_of(request.scope), *await _who(request))


class _Arrival(HTTPBearer):
    def __init__(self, kind: type[Visitor]) -> None:
        super().__init__(auto_error=False, scheme_name="token")
        self._kind = kind

    async def __call__(self, request: Request, room_id: RoomId) -> Visitor:  # type: ignore[override]
        bearer = await super().__call__(request)
        token = bearer.credentials if bearer else None
        server, address = await _server(request), address_of(request.scope)
        return await self._kind.arrive(server, address, room_id, token, *await _who(request))
