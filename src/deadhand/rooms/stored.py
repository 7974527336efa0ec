"""A room's header as it is stored: JSON data, in which seats are `chairs`, and digests `keys` or `keepers`."""

from dataclasses import fields
from typing import Any

from deadhand.games import stored_options
from deadhand.rooms.clocks import Clocks, TimeControl
from deadhand.rooms.room import Header, Offer, Progress, Seat

_NAMES = {each.name: each.name for each in fields(Header)} | {"seats": "chairs", "host_digests": "keepers"}
_PARTS = {"control": TimeControl, "offer": Offer, "clocks": Clocks, "progress": Progress}


def header_data(room: Header) -> dict[str, Any]:
    data = {stored: getattr(room, name) for name, stored in _NAMES.items()}
    data["chairs"] = [{"kind": each.kind, "name": each.name, "keys": each.digests} for each in room.seats]
    return data | {name: vars(data[name]) for name in _PARTS if data[name]}


def read_header(data: dict[str, Any]) -> Header:
    """A room from before an option was added keeps the rule that it was made under."""
    given = {name: _frozen(data[stored]) for name, stored in _NAMES.items() if stored in data}
    given["seats"] = tuple(Seat(each["kind"], each["name"], tuple(each["keys"])) for each in data["chairs"])
    given["options"] = stored_options(data["game"], data["options"])
    for name, part in _PARTS.items():
        if given.get(name):
            given[name] = part(**{field: _frozen(value) for field, value in given[name].items()})
    return Header(**given)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
