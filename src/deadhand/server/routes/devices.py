"""The private link that brings a player's games to another device. Only a server has it."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request

from deadhand.core.message import say
from deadhand.rooms.answers.players import announce_joined, revoke_tokens
from deadhand.rooms.callers import Caller
from deadhand.rooms.errors import Refusal
from deadhand.rooms.tokens import player_id
from deadhand.server.routes import shapes
from deadhand.server.routes.access import Services, calling, player_key
from deadhand.server.storage import grants

router = APIRouter(prefix="/api/player/link", tags=["devices"])


async def _required_key(request: Request) -> str:
    if key := player_key(request):
        return key
    raise Refusal(401, say("server.no-player"))


Key = Annotated[str, Depends(_required_key)]
Anyone = Annotated[Caller, calling(Caller)]


@router.post("")
async def make_link(server: Services, key: Key, caller: Anyone) -> shapes.Link:
    """A secret that gives all of this player's seats to whoever has it. It is the same until it is revoked."""
    server.use_quota("imports", caller.address)
    return shapes.Link(link=await server.store.run(grants.link, key))


@router.put("", status_code=204)
async def follow_link(server: Services, key: Key, caller: Anyone, body: shapes.Link) -> None:
    """Gives this device the games of the link's player. It keeps its own."""
    server.store.players.note(await server.store.run(grants.join, player_id(key), body.link.strip()))
    await announce_joined(replace(caller, player=await server.store.players.of(key)), caller.player)


@router.delete("", status_code=204)
async def revoke_link(server: Services, key: Key, caller: Anyone) -> None:
    """Ends the link, and takes this player's games from every other device."""
    server.store.players.note(await server.store.run(grants.revoke, player_id(key)))
    await revoke_tokens(caller)
