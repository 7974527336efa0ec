"""What callers are told of a room. Like a view, it is built up field by field, never cut down from the room."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from deadhand.core.game import View, parts_of
from deadhand.core.message import as_json, say
from deadhand.core.names import told_apart
from deadhand.games import insights
from deadhand.rooms import offers, standing, tokens
from deadhand.rooms.bot_turns import stand_ins
from deadhand.rooms.room import Header, Room
from deadhand.rooms.service import RoomService
from deadhand.rooms.watchers import Attendance
from deadhand.table.outcomes import Outcome

Data = dict[str, Any]
"""What `json.dumps` can write. Its parts may be shared, so nobody changes them."""


def summary(service: RoomService, room: Header, elsewhere: Attendance | None = None, **more: Any) -> Data:
    who = service.watchers.here(room.id).plus(elsewhere) if elsewhere else service.watchers.attendance(room.id)
    return _about(room, standing=standing.of_seats(room, who.connected), clocks=_clocks(service, room), **more)


def _about(room: Header, **more: Any) -> Data:
    progress, open_seats, awaited = room.progress, room.open_seats, standing.awaiting(room)
    names = _shown_names(tuple(each.name for each in room.seats))
    return {
        "id": room.id,
        "code": room.code,
        "game": room.game,
        "options": room.options,
        "status": progress.status,
        "seats": [{"kind": it.kind, "name": names[n], "open": n in open_seats} for n, it in enumerate(room.seats)],
        "host": room.host,
        "to_act": progress.to_act,
        "listed": room.listed,
        "hints": room.hints_allowed,
        "games": room.games,
        "game_index": progress.game_index,
        "sheet": progress.sheet,
        "totals": progress.totals or [0] * len(room.seats),
        "winners": progress.winners,
        "outcomes": [_outcome(each, False) for each in progress.outcomes],
        "outcome": progress.outcome and _outcome(progress.outcome, room.games > 1),
        "awaiting": awaited and awaited._asdict() | {"words": _awaiting_words(awaited)},
        "seen": [say(f"server.seen.{cause}", game=n + 1, number=(at or 0) + 1).to_dict() for cause, n, at in room.seen],
        "together": room.together,
        "log": [{"game": each.game, "move": each.move, "words": each.words().to_dict()} for each in room.log],
        "takeover": room.takeover,
        "rated": room.rated,
        "event": room.event,
        "places": room.places,
        "unseen": [seat for seat in room.unseen if progress.status == "playing" and room.seats[seat].has_player],
        "offer": room.offer and vars(room.offer),
        "rematch": room.rematch,
        "clock": room.control and vars(room.control),
        "created": room.created,
        "updated": room.updated,
        **more,
    }


_shown_names = lru_cache(maxsize=4096)(told_apart)


@lru_cache(maxsize=1024)
def _outcome(outcome: Outcome, of_match: bool) -> Data:
    return outcome._asdict() | {"words": outcome.words(of_match=of_match).to_dict()}


def _awaiting_words(awaited: standing.Awaiting) -> Data:
    seats = awaited.seats
    args = {"n": len(seats)} if awaited.what == "seats" else {"seats": seats}
    return {"code": f"server.awaiting.{awaited.what}", "args": args}


def opened(room: Header, keys: Mapping[int | None, tokens.Key]) -> Data:
    """Those of the keys that open what they are for."""
    held = {seat: room.host_digests if seat is None else room.seats[seat].digests for seat in keys}
    given = [{"seat": seat, "token": key.token} for seat, key in keys.items() if key.digest in held[seat]]
    return {"id": room.id, "code": room.code, "keys": given}


def presence(service: RoomService, room: Room, who: Attendance) -> Data:
    connected = who.connected
    seats = {"connected": connected, "standing": standing.of_seats(room, connected)}
    return {**seats, "spectators": who.spectators, "stand_ins": stand_ins(service.bots, room)}


def state(service: RoomService, room: Room, seat: int | None, digests: Collection[str], present: Data) -> Data:
    settled, own = _settled(room, seat), {"mine": room.seats_of(digests), "removed": room.has_removed(digests)}
    return {**settled, **own, "room": {**settled["room"], "clocks": _clocks(service, room), **present}}


def events(room: Room, seat: int | None, since: int = 0) -> list[Data]:
    """What a seat has seen of the current game. Its last event would credit a person with their stand-in's win."""
    told = room.table.game.events(seat, since) if room.table else []
    if told and room.progress.to_act is None and (outcome := room.progress.outcomes[-1]).stand_ins:
        told[-1] = outcome._replace(seat=None).words()
    return [event.to_dict() for event in told]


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
    shown = picture(room.table.game.view(seat) if room.table else None)
    view, progress = shown["view"], room.progress
    if view and seat is not None and seat == progress.to_act and seat not in room.players:
        view |= {"legal_moves": [], "prompt": say("server.bot-moves").to_dict()}
    elif view and progress.to_act is None and progress.outcomes[-1].stand_ins:
        view["prompt"] = progress.outcomes[-1].words().to_dict()
    about = _about(room, can_undo=offers.undo_point(room, seat) is not None)
    return {"version": room.version, "revision": room.revision, "seat": seat, **shown, "room": about}


def _clocks(service: RoomService, room: Header) -> Data | None:
    if room.clocks is None:
        return None
    readings = zip(room.seats, room.clocks.read(service.clock.uptime()), strict=True)
    return {"left": [round(s, 2) if each.is_human else None for each, s in readings], "running": room.clocks.running}
