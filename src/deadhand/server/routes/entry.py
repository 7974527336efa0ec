"""Entering a game that was played with real cards. The browser keeps it."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from deadhand.rooms.answers import entry as answers
from deadhand.rooms.callers import Caller
from deadhand.rooms.states import Data
from deadhand.server.routes.access import Services, calling
from deadhand.server.routes.declaring import add_route
from deadhand.server.routes.shapes import Body
from deadhand.table.transcript import MAX_ENTRY_LINE, MAX_LINES

_Short = Annotated[str, Field(max_length=MAX_ENTRY_LINE)]
_STREAM: dict[int | str, Any] = {200: {"content": {"text/event-stream": {}}}}


class Entry(Body):
    game: str = Field(examples=["troublez"])
    names: list[_Short] = Field(max_length=100, examples=[["Ann", ""]], description="One for each player, or empty")
    seat: int = Field(examples=[0])
    options: Data = Field({}, examples=[{}])
    hand: list[_Short] = Field([], max_length=100, examples=[[]])
    moves: list[_Short] = Field([], max_length=MAX_LINES, examples=[["p1 flip R3"]])


class EntryToReview(Body):
    entry: Entry


router = APIRouter(prefix="/api/entries")
declare = partial(add_route, router, "entries")
declare("GET /hands/{game}", answers.first_hand, Data)
declare("POST /position", answers.follow_entry, Data, "EntryAt", entry=Entry, at=Field(ge=0))
declare("POST /checks", answers.check_entry_move, Data, "EntryCheck", entry=Entry, move=_Short)
declare("POST /record", answers.list_entry, Data, "EntryToList", entry=Entry)
declare("POST /readings", answers.read_entry, Data, "EntryText")
declare("POST /replay", answers.replay_entry, Data, "EntryToReplay", entry=Entry, start=Field(ge=0, le=MAX_LINES))


@router.post("/review", tags=["entries"], response_class=StreamingResponse, responses=_STREAM)
async def review_entry(server: Services, caller: Annotated[Caller, calling(Caller)], body: EntryToReview) -> Response:
    """An entered game's review, as server-sent events. Closing the connection cancels it."""
    lines = await server.reviews.stream(caller.address, answers.review_entry(caller, body.entry.model_dump()))
    return StreamingResponse(lines, media_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
