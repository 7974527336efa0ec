"""What callers are told of a room. Like a view, it is built up field by field, never cut down from the room."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from deadhand.core.game import View, parts_of
from deadhand.core.message import as_json
from deadhand.games import insights
from deadhand.rooms import offers
from deadhand.rooms.bot_turns import stand_ins
from deadhand.rooms.room import Header, Room
from deadhand.rooms.service import RoomService
from deadhand.rooms.watchers import Attendance

Data = dict[str, Any]
"""What `json.dumps` can write. Its parts may be shared, so nobody changes them."""


def summary(room: Header, **more: Any) -> Data:
    progress, open_seats = room.progress, room.open_seats
    return {
        "id": room.id,
        "code": room.code,
        "game": room.game,
        "options": room.options,
        "status": progress.status,
        "seats": [{"kind": it.kind, "name": it.name, "open": n in open_seats} for n, it in enumerate(room.seats)],
        "host": room.host,
        "to_act": progress.to_act,
        "listed": room.listed,
        "hints": room.hints_allowed,
        "games": room.games,
        "game_index": progress.game_index,
        "sheet": progress.sheet,
        "totals": progress.totals or [0] * len(room.seats),
        "winners": progress.winners,
        "offer": room.offer and vars(room.offer),
        "rematch": room.rematch,
        "clock": room.control and vars(room.control),
        "created": room.created,
        "updated": room.updated,
        **more,
    }


def opened(room: Room, tokens: dict[int | None, str]) -> Data:
    return {"id": room.id, "code": room.code, "keys": [{"seat": seat, "token": tokens[seat]} for seat in tokens]}


def presence(service: RoomService, room: Room, who: Attendance) -> Data:
    return {"connected": who.connected, "spectators": who.spectators, "stand_ins": stand_ins(service.bots, room)}


def state(service: RoomService, room: Room, seat: int | None, present: Data) -> Data:
    settled = _settled(room, seat)
    return settled | {"room": {**settled["room"], "clocks": _clocks(room, service.clock.uptime()), **present}}


def picture(view: View | None) -> Data:
    """What a board needs to draw a position."""
    if view is None:
        return {"view": None, "insights": None}
    # Unlike `to_dict`, this leaves the view's lists uncopied. They are most of it, and plain already.
    parts = {name: part if isinstance(part, list) else as_json(part) for name, part in parts_of(view).items()}
    return {"view": parts, "insights": insights(view)}


@lru_cache(maxsize=16)
def _settled(room: Room, seat: int | None) -> Data:
    """All that follows from the revision. It is asked for several times at once: by the mover, and by each watcher."""
    view = room.table.game.view(seat) if room.table else None
    if view and seat is not None and seat not in room.players:
        view = replace(view, legal_moves=())
    about = summary(room, can_undo=offers.undo_point(room, seat) is not None)
    return {"version": room.version, "revision": room.revision, "seat": seat, **picture(view), "room": about}


def _clocks(room: Room, uptime: float) -> Data | None:
    if room.clocks is None:
        return None
    readings = zip(room.seats, room.clocks.read(uptime), strict=True)
    return {"left": [round(s, 2) if each.is_human else None for each, s in readings], "running": room.clocks.running}
