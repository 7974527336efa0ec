"""Finding rooms: by code, among the listed ones, and among one's own."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

from deadhand.core.message import say
from deadhand.rooms import lobby, seating, tokens
from deadhand.rooms.callers import Caller, Visitor
from deadhand.rooms.errors import Refusal, Unavailable
from deadhand.rooms.room import Header, Room
from deadhand.rooms.states import Data, opened, summary
from deadhand.rooms.stored import needs_upgrade
from deadhand.rooms.watchers import Attendance

MOST_OWN = 200
_MOST_LISTED, _LISTED_SECONDS = 50, 86_400


async def listed_rooms(caller: Caller) -> Data:
    """The newest listed rooms that have a free seat."""
    if not caller.service.lists_publicly:
        return {"rooms": []}
    found = await caller.service.store.listed(caller.service.clock.now() - _LISTED_SECONDS, _MOST_LISTED)
    return {"rooms": await summaries(caller, found, lambda _: caller.player)}


async def find_room(caller: Caller, code: str) -> Data:
    """The room that has a short code."""
    caller.service.check_quota("wrong_codes", caller.address)
    if (proper := tokens.read_code(code)) and (room_id := await caller.service.store.find_code(proper)):
        return {"id": room_id}
    caller.service.use_quota("wrong_codes", caller.address)
    raise Refusal(404, say("server.no-code"))


async def my_rooms(caller: Caller, rooms: list[Data]) -> Data:
    """How the rooms stand to which the caller holds tokens, newest first."""
    held, digests, gone = await claimed(caller, rooms)
    return {"rooms": await summaries(caller, held, lambda room: digests[room.id]), "gone": gone}


async def local_rooms(caller: Caller) -> Data:
    """On a private server, its newest rooms, whatever the browser remembers."""
    if not caller.service.private:
        raise Refusal(403, say("server.not-private"))
    found = await caller.service.store.local(MOST_OWN)
    return {"rooms": await summaries(caller, found, lambda room: [it for each in room.seats for it in each.digests])}


async def reopen_room(caller: Visitor) -> Data:
    """On a private server, new keys to every taken seat. The old ones go on working."""
    if not (caller.service.private and caller.room.local):
        raise Refusal(403, say("server.not-private"))
    room = caller.room
    places: list[int | None] = [*room.held_seats] if any(it.is_human or it.digests for it in room.seats) else [None]
    keys = {seat: caller.key_to(room.id, seat) for seat in places}

    def reopen(draft: Room) -> None:
        draft.keeps_date = True
        lobby.issue_keys(draft, {seat: key for seat, key in keys.items() if seat in (None, *draft.held_seats)})

    return opened((await caller.service.registry.change(room.id, reopen))[0], keys)


async def claimed(caller: Caller, claims: list[Data]) -> tuple[list[Header], dict[str, list[str]], list[str]]:
    """The rooms that these tokens open, newest first; the tokens' digests by room; and the ids that none opens."""
    digests: dict[str, list[str]] = defaultdict(list)
    for claim in claims:
        digests[claim["id"]].append(tokens.digest(claim["token"]))
    stored = await caller.service.store.headers(list(filter(tokens.is_id, digests))) if digests else []
    held = {room.id: room for room in stored if room.knows(digests[room.id])}
    gone = [room_id for room_id in digests if room_id not in held and room_id.isprintable()]
    return sorted(held.values(), key=lambda room: -room.updated), digests, gone


async def summaries(caller: Caller, rooms: list[Header], digests_in: Callable[[Header], Sequence[str]]) -> list[Data]:
    service, told = caller.service, []
    elsewhere: dict[str, Attendance] = {}
    with suppress(Unavailable):
        elsewhere = await service.elsewhere([room.id for room in rooms])
    for stored in rooms:
        room = await service.registry.get(stored.id) if needs_upgrade(stored) else stored
        mine, removed = room.seats_of(digests_in(room)), room.has_removed(digests_in(room))
        own = {"mine": mine, "removed": removed, "leaving": seating.leaving(room, mine)}
        told.append(summary(service, room, elsewhere.get(room.id), **own))
    return told
