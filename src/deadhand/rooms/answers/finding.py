"""Finding rooms: by code, among the listed ones, and among one's own."""

from collections import defaultdict

from deadhand.core.message import say
from deadhand.rooms import lobby, tokens
from deadhand.rooms.callers import Caller, Visitor
from deadhand.rooms.errors import Refusal
from deadhand.rooms.states import Data, opened, summary

MOST_OWN = 200
_MOST_LISTED, _LISTED_SECONDS = 50, 86_400


async def listed_rooms(caller: Caller) -> Data:
    """The newest listed rooms that have a free seat."""
    found = await caller.service.store.listed(caller.service.clock.now() - _LISTED_SECONDS, _MOST_LISTED)
    return {"rooms": [summary(room, mine=[]) for room in found]}


async def find_room(caller: Caller, code: str) -> Data:
    """The room that has a short code."""
    caller.service.check_quota("wrong_codes", caller.address)
    if (proper := tokens.read_code(code)) and (room_id := await caller.service.store.find_code(proper)):
        return {"id": room_id}
    caller.service.use_quota("wrong_codes", caller.address)
    raise Refusal(404, say("server.no-code"))


async def my_rooms(caller: Caller, rooms: list[Data]) -> Data:
    """How the rooms stand to which the caller holds tokens, newest first."""
    digests: dict[str, list[str]] = defaultdict(list)
    for claim in rooms:
        digests[claim["id"]].append(tokens.digest(claim["token"]))
    stored = await caller.service.store.headers(list(filter(tokens.is_id, digests)))
    held = {room.id: room for room in stored if any(map(room.knows, digests[room.id]))}
    newest = sorted(held.values(), key=lambda room: -room.updated)
    gone = [room_id for room_id in digests if room_id not in held and room_id.isprintable()]
    return {"rooms": [summary(room, mine=room.seats_of(digests[room.id])) for room in newest], "gone": gone}


async def local_rooms(caller: Caller) -> Data:
    """On a private server, its newest rooms, whatever the browser remembers."""
    if not caller.service.private:
        raise Refusal(403, say("server.not-private"))
    return {"rooms": [summary(room, mine=room.held_seats) for room in await caller.service.store.local(MOST_OWN)]}


async def reopen_room(caller: Visitor) -> Data:
    """On a private server, new keys to every taken seat. The old ones go on working."""
    if not (caller.service.private and caller.room.local):
        raise Refusal(403, say("server.not-private"))
    registry = caller.service.registry
    return opened(*await registry.change(caller.room.id, lambda room: lobby.issue_tokens(room, room.held_seats)))
