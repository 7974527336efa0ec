"""A room's header as it is stored: JSON data, in which seats are `chairs`, and digests `keys` or `keepers`."""

from dataclasses import fields, replace
from typing import Any

from deadhand.games import stored_options
from deadhand.rooms.clocks import Clocks, TimeControl
from deadhand.rooms.room import FORMAT, Change, Header, Offer, Progress, Room, Seat, Seen
from deadhand.table.outcomes import Outcome

_NAMES = {each.name: each.name for each in fields(Header)} | {"seats": "chairs", "host_digests": "keepers"}
_PARTS = {"control": TimeControl, "offer": Offer, "clocks": Clocks, "progress": Progress}


def header_data(room: Header) -> dict[str, Any]:
    data = {stored: getattr(room, name) for name, stored in _NAMES.items()}
    data["chairs"] = [
        {"kind": it.kind, "name": it.name, "keys": it.digests, "absence": it.absence, "request": it.request}
        | ({"member": it.member} if it.member else {})
        for it in room.seats
    ]
    return data | {name: vars(data[name]) for name in _PARTS if data[name]}


def read_header(data: dict[str, Any]) -> Header:
    """A room from before an option was added keeps the rule that it was made under."""
    given = {name: _frozen(data[stored]) for name, stored in _NAMES.items() if stored in data}
    given["seats"] = tuple(
        Seat(it["kind"], it["name"], tuple(it["keys"]), it.get("absence"), it.get("request"), it.get("member"))
        for it in data["chairs"]
    )
    given["seen"] = tuple(Seen(*each) for each in data.get("seen", ()))
    given["log"] = tuple(Change(*each) for each in data.get("log", ()))
    if "format" not in data:
        given |= {"format": 1, "notices": (data["notice"],) if data.get("notice") else ()}
    given["options"] = stored_options(data["game"], data["options"])
    for name, part in _PARTS.items():
        if given.get(name):
            given[name] = part(**{field: _frozen(value) for field, value in given[name].items()})
    header = Header(**given)
    if outcomes := tuple(map(Outcome._make, header.progress.outcomes)):
        outcome = header.progress.outcome and Outcome._make(header.progress.outcome)
        header.progress = replace(header.progress, outcomes=outcomes, outcome=outcome)
    return header


def needs_upgrade(room: Header) -> bool:
    """Format 1 has no outcomes, and does not say why a bot has a person's seat. Both are in the room's entries."""
    return room.format < FORMAT and bool(room.progress.sheet or room.held_seats != room.players)


def upgrade(room: Room) -> None:
    """Bring a room that has just been loaded to the present format. Its next change stores that."""
    if room.format < FORMAT and room.table:
        replaced = room.table.replaced(len(room.table.games))
        room.seats = tuple(
            each if each.is_human else replace(each, absence=replaced.get(seat, "lent" if each.digests else None))
            for seat, each in enumerate(room.seats)
        )
        status, room.progress = room.progress.status, Progress()
        room.take_stock()
        room.offer = room.offer if room.progress.status == status else None
    room.format = FORMAT


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
