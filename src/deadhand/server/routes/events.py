"""The routes and the socket of docs/events.md."""

import asyncio
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import PlainTextResponse
from pydantic import Field

from deadhand.club.events import answers, states
from deadhand.club.events.pairing import MOST_ROUNDS
from deadhand.core.message import say
from deadhand.rooms.callers import Caller
from deadhand.rooms.errors import Refusal
from deadhand.rooms.states import Data
from deadhand.server.event_news import Watched
from deadhand.server.rates import address_of
from deadhand.server.routes import shapes, sockets
from deadhand.server.routes.access import Services, player_key
from deadhand.server.routes.declaring import add_route
from deadhand.server.services import Server

_SEATS = Field(max_length=10)
_RESULT: dict[str, Any] = {"places": _SEATS, "seats": _SEATS}
_NEW: dict[str, Any] = {
    "game": Field(examples=["lawn", "troublez"]),
    "clock": shapes.Clock | None,
    "length": Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None,
}
_LENGTH = Annotated[int, Field(ge=0, le=MOST_ROUNDS)] | None
_TABLE = "/events/{event}/rounds/{round}/tables/{table}"


def _csv(request: Request, file: Data) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file["name"]}"'}
    return Response(file["text"], headers=headers, media_type="text/csv")


class _Csv(PlainTextResponse):
    media_type = "text/csv"


class Hello(shapes.Body):
    brief: bool = False


router = APIRouter(prefix="/api", responses=shapes.REFUSALS)
declare = partial(add_route, router, "club")
declare("POST /events", answers.make_event, Data, "NewEvent", **_NEW)
declare("GET /events", answers.my_events, Data)
declare("GET /events/{event}", answers.get_event, Data)
declare("PATCH /events/{event}", answers.change_event, Data, "EventChange", length=_LENGTH)
declare("DELETE /events/{event}", answers.erase_event, None)
declare("GET /events/{event}/standings.csv", answers.export_standings, _Csv, respond=_csv)
declare("POST /events/{event}/entrants", answers.enter_event, Data, "NewEntrant")
declare("PATCH /events/{event}/entrants/{entrant}", answers.change_entrant, Data, "EntrantChange")
declare("POST /events/{event}/rounds", answers.pair_round, Data, "NextRound")
declare("DELETE /events/{event}/rounds/{round}", answers.take_back_round, Data)
declare(f"PUT {_TABLE}/report", answers.report_result, Data, "TableReport", **_RESULT)
declare(f"PUT {_TABLE}/result", answers.set_result, Data, "TableResult", **_RESULT)
declare(f"PUT {_TABLE}/cards", answers.choose_cards, Data, "TableCards")


@router.websocket("/events/{event}/socket")
async def follow_event(socket: WebSocket, server: Services, event: str) -> None:
    await sockets.serve(socket, server, partial(_follow, socket, server, event))


async def _follow(socket: WebSocket, server: Server, id_or_code: str) -> None:
    async with asyncio.timeout(sockets.HELLO_SECONDS):
        hello = await sockets.receive(socket, Hello)
    key, waker = player_key(socket), asyncio.Event()
    player = await server.player_of(key) if key else ()
    event = await answers.look_up(Caller(server, address_of(socket.scope)), id_or_code)
    with server.store.players.follow(key, player) as revoked, server.event_news.watch(event, waker) as watched:
        works = _listen(socket, server), _speak(socket, watched, waker, player, hello.brief)
        tasks = [revoked, *map(asyncio.create_task, works)]
        try:
            done, _ = await asyncio.wait(tasks, return_when="FIRST_COMPLETED")
        finally:
            for task in tasks:
                task.cancel()
    raise next(filter(None, [task.exception() for task in done]), Refusal(401, say("server.player-changed")))


async def _listen(socket: WebSocket, server: Server) -> None:
    while True:
        await sockets.receive(socket, sockets.Ping)
        server.rates.requests.use(address_of(socket.scope))
        async with asyncio.timeout(sockets.SEND_SECONDS):
            await sockets.send(socket, {"type": "pong"})


async def _speak(
    socket: WebSocket, watched: Watched, waker: asyncio.Event, player: tuple[str, ...], is_brief: bool
) -> None:
    """A slow reader skips to the latest state."""
    last = None
    while watched.event:
        frame = {"type": "state", **({} if is_brief else watched.public()), "you": states.own(watched.event, player)}
        if frame != last:
            async with asyncio.timeout(sockets.SEND_SECONDS):
                await sockets.send(socket, last := frame)
        await waker.wait()
        waker.clear()
    raise Refusal(404, say("event.no-event"))
