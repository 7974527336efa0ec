"""A room's header as it is stored: JSON data, in which a few fields have other names than in the code."""

from dataclasses import fields
from typing import Any

from deadhand.rooms.clocks import Clocks, TimeControl
from deadhand.rooms.room import Chair, Header, Offer, Progress

_FIELDS = [each.name for each in fields(Header)]
_PARTS = {"control": TimeControl, "offer": Offer, "clocks": Clocks, "progress": Progress}


def header_data(room: Header) -> dict[str, Any]:
    data = {name: getattr(room, name) for name in _FIELDS}
    data.update({name: data[name] and vars(data[name]) for name in _PARTS})
    data["chairs"] = [vars(chair) for chair in room.chairs]
    return data


def read_header(data: dict[str, Any]) -> Header:
    given = {name: _frozen(data[name]) for name in _FIELDS if name in data}
    for name, part in _PARTS.items():
        if given.get(name):
            given[name] = part(**{field: _frozen(value) for field, value in given[name].items()})
    given["chairs"] = tuple(Chair(each["kind"], each["name"], tuple(each["keys"])) for each in data["chairs"])
    return Header(**given)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
