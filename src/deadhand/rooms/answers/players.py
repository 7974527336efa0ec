"""A player: all the seats that one key holds."""

import math
from collections.abc import Callable
from functools import partial

from deadhand.core.message import say
from deadhand.rooms import seating
from deadhand.rooms.answers.finding import MOST_OWN, claimed, summaries
from deadhand.rooms.callers import Caller
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Header, Room
from deadhand.rooms.states import Data


async def adopt(caller: Caller, rooms: list[Data] | None = None) -> Data:
    """Gives the player the seats that these tokens open, and those of their rematches. The tokens go on working."""
    if not caller.player:
        raise Refusal(401, say("server.no-player"))
    held, digests, gone = await claimed(caller, rooms or [])
    for first in held:
        room: Header | None = first
        action = partial(seating.adopt, digests=digests[first.id], player=caller.player)
        while room and room.knows(digests[first.id]):
            rematch = (changed := await _change_if_there(caller, room.id, action)) and changed.rematch
            room = next(iter(await caller.service.store.headers([rematch])), None) if rematch else None
    return {"adopted": [room.id for room in held], "gone": gone}


async def player_rooms(caller: Caller, before: float | None = None, since: float = 0.0) -> Data:
    """The player's rooms, newest first. If there are `more`, ask for those `before` the last one's `updated`.

    Rooms that are over and have not changed `since` a time are left out.
    """
    found = await caller.service.store.held(caller.player, before or math.inf, MOST_OWN + 1) if caller.player else []
    page, more = found[:MOST_OWN], len(found) > MOST_OWN
    wanted = [it for it in page if it.progress.status != "over" or it.updated >= since or (more and it is page[-1])]
    return {"rooms": await summaries(caller, wanted, lambda _: caller.player), "more": more}


async def revoke_tokens(caller: Caller) -> None:
    """End the tokens of the player's seats, and the hold of whoever else has adopted them."""
    service, before = caller.service, math.inf
    while page := await service.store.held(caller.player, before, MOST_OWN):
        for room in page:
            if seating.sharers(room, caller.player):
                await _change_if_there(caller, room.id, partial(seating.shut_out_sharers, player=caller.player))
        before = page[-1].updated


async def _change_if_there(caller: Caller, room_id: str, action: Callable[[Room], None]) -> Room | None:
    """None if the room has just been erased."""
    try:
        return (await caller.service.registry.change(room_id, action))[0]
    except Refusal as refusal:
        if refusal.status != 404:
            raise
        return None


async def announce_joined(caller: Caller, earlier: tuple[str, ...]) -> None:
    """A device that was `earlier` has taken on another player's seats.

    Where both sit, the seats get an id in common. So the table is told in every later game too, and in a rematch.
    """
    for room in await caller.service.store.held(earlier, math.inf, MOST_OWN):
        if [] != room.seats_of(earlier) != room.seats_of(caller.player):
            seated = [each for each in earlier if room.seats_of([each])]
            await _change_if_there(caller, room.id, partial(seating.adopt, digests=caller.player, player=seated))
