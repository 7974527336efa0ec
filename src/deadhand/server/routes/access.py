"""What a route may ask for: the server, and who is calling."""

from typing import Annotated, Any

from fastapi import Depends, Path, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from deadhand.rooms.callers import Caller, Visitor
from deadhand.server.rates import address_of
from deadhand.server.services import Server


async def _server(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


Services = Annotated[Server, Depends(_server)]
RoomId = Annotated[str, Path(alias="id")]


def calling(kind: type[Caller]) -> Any:
    """The dependency that gives a caller of this kind. It is only one, since each adds to the cost of a move."""
    return Depends(_Arrival(kind) if issubclass(kind, Visitor) else _anyone)


async def _anyone(request: Request) -> Caller:
    return Caller(await _server(request), address_of(request.scope))


class _Arrival(HTTPBearer):
    def __init__(self, kind: type[Visitor]) -> None:
        super().__init__(auto_error=False, scheme_name="token")
        self._kind = kind

    async def __call__(self, request: Request, room_id: RoomId) -> Visitor:  # type: ignore[override]
        bearer = await super().__call__(request)
        token = bearer.credentials if bearer else None
        return await self._kind.arrive(await _server(request), address_of(request.scope), room_id, token)
