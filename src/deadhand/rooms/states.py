"""What callers are told of a room. Like a view, it is built up field by field, never cut down from the room."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from deadhand.core.view import View, parts_of
from deadhand.games import insights
from deadhand.rooms import offers
from deadhand.rooms.room import Header, Room
from deadhand.server.services import Server
from deadhand.server.storage.attendance import Attendance


def summary(room: Header) -> dict[str, Any]:
    progress, open_seats = room.progress, room.open_seats
    return {
        "id": room.id,
        "code": room.code,
        "game": room.game,
        "options": room.options,
        "status": progress.status,
        "seats": [
            {"kind": chair.kind, "name": chair.name, "open": seat in open_seats}
            for seat, chair in enumerate(room.chairs)
        ],
        "host": room.host,
        "to_act": progress.to_act,
        "listed": room.listed,
        "hints": room.hints_allowed,
        "games": room.games,
        "game_index": progress.game_index,
        "sheet": progress.sheet,
        "totals": progress.totals or [0] * len(room.chairs),
        "winners": progress.winners,
        "offer": room.offer,
        "rematch": room.rematch,
        "clock": room.control,
        "created": room.created,
        "updated": room.updated,
    }


def presence(server: Server, room: Room, attendance: Attendance) -> dict[str, Any]:
    return {
        "connected": attendance.connected,
        "spectators": attendance.spectators,
        "stand_ins": server.bots.stand_ins(room),
    }


def state(server: Server, room: Room, seat: int | None, present: dict[str, Any], **more: Any) -> bytes:
    """A seat's state as JSON, with `more` fields. What the revision settles is encoded once, however often sent."""
    if seat not in room.rendered:
        settled = summary(room)
        settled["can_undo"] = offers.undo_point(room, seat) is not None
        head = {"version": room.version, "revision": room.revision, "seat": seat}
        room.rendered[seat] = to_json({**head, **picture(_view(room, seat), parts_of), "room": settled}, fallback=dict)
    live = to_json({"clocks": _clocks(room, server), **present})
    return b"%b%b,%b}" % (to_json(more)[:-1] + b"," if more else b"{", room.rendered[seat][1:-2], live[1:])


def picture(view: View | None, spell: Callable[[View], dict[str, Any]] = View.to_dict) -> dict[str, Any]:
    """What a board needs to draw a position."""
    return {"view": view and spell(view), "insights": view and insights(view)}


def _view(room: Room, seat: int | None) -> View | None:
    if room.table is None:
        return None
    view = room.table.game.view(seat)
    return view if seat is None or seat in room.players else replace(view, legal_moves=())


def _clocks(room: Room, server: Server) -> dict[str, Any] | None:
    if room.clocks is None:
        return None
    timed = [seat for seat, chair in enumerate(room.chairs) if chair.is_human]
    readings = enumerate(room.clocks.read(server.uptime.now()))
    left = [round(seconds, 2) if seat in timed else None for seat, seconds in readings]
    return {"left": left, "running": room.clocks.running}
