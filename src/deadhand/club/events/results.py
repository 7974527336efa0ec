"""How a table comes by its result: from its room, from its players, or from the organiser. Each changes a draft."""

from collections.abc import Collection, Sequence

from deadhand.club.events.entry import require_running
from deadhand.club.events.event import Event, Places, Report, Table
from deadhand.core.message import say
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Header


def played(event: Event, room: Header) -> None:
    """Whoever left a game that went on without them has no place, however the bot did."""
    for table in event.tables:
        if table.room == room.id and table.source != "organiser":
            left = room.leavers if len(table.seats) > 2 else ()
            table.places = [None if seat in left else place for seat, place in enumerate(room.places)]
            table.source = "played"


def report(event: Event, round: int, table: Table, player: Collection[str], places: Places) -> None:
    """One report is enough. While two differ there is no result, until one is changed or the organiser decides."""
    entrant = next((it for it in map(event.entrant, table.seats) if it.player in player), None)
    if entrant is None:
        raise Refusal(403, say("event.not-your-table"))
    require_running(event)
    if table.source in ("organiser", "played") or round < len(event.rounds):
        raise Refusal(409, say("event.settled"))
    if table.room:
        raise Refusal(409, say("event.has-room"))
    places = _ranked(table, places)
    table.reports = [*(each for each in table.reports if each.by != entrant.number), Report(entrant.number, places)]
    is_agreed = all(each.places == places for each in table.reports)
    table.places, table.source = (places, "reported") if is_agreed else (None, None)


def decide(table: Table, places: Places) -> None:
    """In any round, and after the end. A game that is still going loses its room."""
    table.room = table.room if table.places else None
    table.places, table.source, table.reports = _ranked(table, places), "organiser", []


def _ranked(table: Table, places: Sequence[int | None]) -> Places:
    """1, 1, 2 and 1, 1, 3 say the same."""
    if len(places) != len(table.seats) or any(it is not None and not 0 < it <= len(places) for it in places):
        raise Refusal(422, say("event.bad-places", n=len(table.seats)))
    return [it and 1 + sum(other < it for other in places if other) for it in places]
