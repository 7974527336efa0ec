"""What a route may ask for: the server, and who is calling."""

import re
from typing import Annotated, Any

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from deadhand.core.message import say
from deadhand.rooms.callers import Caller, Visitor
from deadhand.rooms.errors import Refusal
from deadhand.server.rates import address_of
from deadhand.server.services import Server

_COOKIE = "deadhand-player"
_COOKIE_SECONDS = 400 * 86_400  # The most that browsers allow. Each visit renews it.
_REQUEST_KEY = range(16, 101)
_BEARER = HTTPBearer(auto_error=False, scheme_name="token")


async def _server(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


Services = Annotated[Server, Depends(_server)]
RoomId = Annotated[str, Path(alias="id")]


def calling(kind: type[Caller]) -> Any:
    """The dependency that gives a caller of this kind, and describes what `arrive` reads."""

    async def anyone(request: Request) -> Caller:
        return await arrive(kind, request)

    async def visitor(request: Request, room_id: RoomId, token: Annotated[object, Depends(_BEARER)]) -> Caller:
        return await arrive(kind, request)

    return Depends(visitor if issubclass(kind, Visitor) else anyone)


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


async def arrive(kind: type[Caller], request: Request) -> Caller:
    server, address = request.app.state.server, address_of(request.scope)
    key, once = player_key(request), request.headers.get("idempotency-key")
    if once is not None and len(once) not in _REQUEST_KEY:
        raise Refusal(422, say("server.bad-request-key", least=_REQUEST_KEY[0], most=_REQUEST_KEY[-1]))
    player = await server.player_of(key) if key else ()
    once = once and f"{request.method} {request.scope['path']} {once}"
    if not issubclass(kind, Visitor):
        return Caller(server, address, player, once)
    scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
    bearer = token if token and scheme.lower() == "bearer" else None
    return await kind.arrive(server, address, request.path_params["id"], bearer, player, once)
