"""How things stand in a room: who has each seat and why, and whose answer is awaited."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from deadhand.rooms import offers
from deadhand.rooms.room import Header
from deadhand.table.outcomes import RESULTS


class Awaiting(NamedTuple):
    what: Literal["seats", "arrival", "move", "undo", "next", "rematch"]
    seats: list[int]
    optional: list[int]
    """Those of `seats` without whom the others may go on."""


def of_seats(room: Header, connected: Collection[int]) -> list[str]:
    ended = room.progress.outcome

    def of(seat: int) -> str:
        each = room.seats[seat]
        if not each.is_human:
            return RESULTS[each.absence] if each.absence else "bot"
        if not each.digests:
            return "left" if room.progress.status == "over" else "free"
        if ended and ended.seat == seat:
            return ended.results[seat]
        return "present" if seat in connected else "away"

    return [of(seat) for seat in range(len(room.seats))]


def awaiting(room: Header) -> Awaiting | None:
    status, to_act, free = room.progress.status, room.progress.to_act, room.open_seats
    if free and (to_act is None or to_act in free):
        return Awaiting("seats", free, [])
    if offer := room.offer:
        asked = [seat for seat in offers.voters(room, offer.kind) if seat not in offer.agreed]
        return Awaiting(offer.kind, asked, [seat for seat in asked if seat not in room.players])
    if to_act is not None:
        return Awaiting("arrival" if to_act in room.unseen and to_act in room.players else "move", [to_act], [])
    return Awaiting("next", room.players, []) if status == "between" and room.players else None
