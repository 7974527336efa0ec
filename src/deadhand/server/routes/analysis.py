"""The position editor and the analysis board. Nothing is stored."""

from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse
from pydantic import Field, StringConstraints

from deadhand.rooms.answers import analysis
from deadhand.rooms.callers import Caller
from deadhand.rooms.states import Data
from deadhand.server.routes.access import Services, calling
from deadhand.server.routes.declaring import add_route

MAX_LINE_MOVES = 2_000

_POSITION = Field(examples=["Deadhand position 1\ngame: troublez\nrow 1: R1 G3\nend"])
_LINE: dict[str, Any] = {
    "position": _POSITION,
    "moves": Annotated[Sequence[Annotated[str, StringConstraints(max_length=200)]], Field(max_length=MAX_LINE_MOVES)],
    "seed": Field(ge=0, le=2**32),
    "move": Field(max_length=200, examples=["flip"]),
    "bot": Field(examples=[None]),
}
_STREAM: dict[int | str, Any] = {200: {"content": {"text/event-stream": {}}}}

router = APIRouter(prefix="/api/analysis")
declare = partial(add_route, router, "analysis")
declare("POST /positions", analysis.check_position, Data, "PositionText", position=_POSITION)
declare("POST /rankings", analysis.rank_moves, Data, "RankedPosition", position=_POSITION)
declare("POST /lines", analysis.follow_line, Data, "Line", **_LINE)


@router.get("/rankings", tags=["analysis"], response_class=StreamingResponse, responses=_STREAM)
async def think_longer(
    server: Services,
    caller: Annotated[Caller, calling(Caller)],
    position: str,
    depth: Annotated[int, Query(ge=1, le=analysis.DEEPEST)] = 1,
) -> Response:
    """Ever deeper rankings, as server-sent events. Closing the connection stops them."""
    lines = await server.reviews.stream(caller.address, analysis.think_longer(caller, position, depth), "ranking")
    return StreamingResponse(lines, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
