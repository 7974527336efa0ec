"""Where a player meets the operator: giving the club word, and hearing of removals. Only a server has them."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from deadhand.rooms.callers import Caller
from deadhand.rooms.tokens import new_token
from deadhand.server.routes.access import Services, calling, player_key, set_player_key
from deadhand.server.routes.shapes import Body
from deadhand.server.storage import notices

router = APIRouter(prefix="/api/player", tags=["devices"])

Anyone = Annotated[Caller, calling(Caller)]


class Word(Body):
    word: str = Field(max_length=400)


class About(Body):
    room: str | None = Field(None, pattern="^[0-9a-f]{20}$")


class Notices(BaseModel):
    notices: list[dict[str, Any]]


@router.post("/word", status_code=204)
async def give_word(request: Request, response: Response, server: Services, caller: Anyone, body: Word) -> None:
    """Gives the club word. It is remembered for the player, whose cookie this sets if there is none."""
    key = player_key(request) or new_token()
    if server.club_word:
        await server.club_word.give(body.word, (await server.player_of(key))[0], caller.address)
    set_player_key(request, response, key)


@router.post("/notices")
async def take_notices(server: Services, caller: Anyone, body: About) -> Notices:
    """What the operator has done to the player's name and rooms, or to one room, as messages. Each is told once."""
    taken = await server.store.run(notices.take, caller.player, body.room) if caller.player else []
    return Notices(notices=[each.to_dict() for each in taken])
