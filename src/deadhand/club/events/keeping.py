"""Reading and storing events. Each function runs within one transaction, and those that write take turns."""

from collections.abc import Callable

from deadhand.club.events import entry, results
from deadhand.club.events.event import Event
from deadhand.club.ledger import Ledger
from deadhand.core.message import say
from deadhand.rooms import tokens
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Header

Action = Callable[[Ledger, Event], object]

_REQUESTS_KEPT = 48
_DAY = 86_400


def find(ledger: Ledger, id_or_code: str) -> Event | None:
    """A table whose room has been erased or removed is one with real cards."""
    name = id_or_code if tokens.is_id(id_or_code) else tokens.read_code(id_or_code[:100])
    if event := ledger.events.find(name) if name else None:
        rooms = ledger.rooms_among([table.room for table in event.tables if table.room])
        for table in event.tables:
            table.room = table.room if table.room in rooms else None
    return event


def require(ledger: Ledger, id_or_code: str) -> Event:
    if event := find(ledger, id_or_code):
        return event
    raise Refusal(404, say("event.no-event"))


def create(ledger: Ledger, event: Event, most: int) -> Event:
    """A request that is sent again brings the same id, and gets the same event."""
    if known := find(ledger, event.id):
        return known
    if ledger.events.count_running(event.created - _DAY) >= most:
        raise Refusal(503, say("event.too-many", limit=most), retry_after=600)
    while ledger.events.find(event.code):
        event.code = tokens.new_code()
    _store(ledger, event, set(), event.created)
    return event


def change(ledger: Ledger, event_id: str, request: str | None, action: Action, now: float) -> tuple[Event, set[str]]:
    """Act, unless this request has done so. Gives the event, and the rooms that are no longer its tables."""
    event = require(ledger, event_id)
    if request in event.requests:
        return event, set()
    before, holders, rooms = event.to_json(), event.holders, {table.room for table in event.tables if table.room}
    action(ledger, event)
    if event.to_json() != before:
        event.requests = [*event.requests, request][-_REQUESTS_KEPT:] if request else event.requests
        _store(ledger, event, holders, now)
    return event, rooms - {table.room for table in event.tables}


def record(ledger: Ledger, room: Header) -> None:
    """Count a room that has just been decided, if it is a table."""
    if room.event and (event := ledger.events.find(room.event)):
        results.played(event, room)
        _store(ledger, event, event.holders, room.updated)


def follow_member(ledger: Ledger, member: str, name: str | None) -> None:
    for event in ledger.events.held([member]):
        holders = event.holders
        entry.follow_member(event, member, name)
        _store(ledger, event, holders, event.updated)


def remove(ledger: Ledger, id_or_code: str) -> bool:
    """Its rooms stay, as their players' own. False if there is no such event."""
    if event := find(ledger, id_or_code):
        ledger.events.drop(event.id)
    return bool(event)


def _store(ledger: Ledger, event: Event, holders_before: set[str], now: float) -> None:
    event.revision, event.updated = event.revision + 1, now
    ledger.events.put(event, holders_before)
