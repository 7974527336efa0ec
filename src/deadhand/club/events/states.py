"""What callers are told of an event. It is built up field by field, and holds no player's id."""

from collections.abc import Collection

from deadhand.club.events.event import Event, Table
from deadhand.club.events.pairing import foresee
from deadhand.club.events.standings import Standing, figure, standings
from deadhand.rooms.states import Data


def summary(event: Event) -> Data:
    system, planned = (event.system, event.planned) if event.rounds else foresee(event)
    return {
        "id": event.id,
        "code": event.code,
        "name": event.name,
        "game": event.game,
        "status": "over" if event.is_over else "playing" if event.rounds else "gathering",
        "system": system,
        "round": len(event.rounds),
        "planned": max(event.length or planned, len(event.rounds)),
        "present": len(event.present),
        "updated": event.updated,
    }


def public(event: Event) -> Data:
    """What everyone is told alike."""
    return summary(event) | {
        "revision": event.revision,
        "options": event.options,
        "clock": event.control and vars(event.control),
        "real_cards": event.real_cards,
        "rated": event.rated,
        "open": event.is_open,
        "length": event.length,
        "standings": [_row(event, row) for row in standings(event)],
        "rounds": [{"tables": [*map(_table, each.tables)], "byes": each.byes} for each in event.rounds],
    }


def own(event: Event, player: Collection[str]) -> Data:
    """`table` is the caller's in the latest round, and `room` is where they are due now."""
    entrant = event.entrant_of(player)
    number, table = (entrant and event.table_of(entrant.number)) or (None, None)
    return {
        "organiser": event.is_run_by(player),
        "entrant": entrant and entrant.number,
        "present": bool(entrant and entrant.present),
        "round": len(event.rounds),
        "over": event.is_over,
        "table": number,
        "room": table.room if entrant and entrant.present and table and not table.places else None,
    }


def state(event: Event, player: Collection[str]) -> Data:
    return public(event) | {"you": own(event, player)}


def _row(event: Event, row: Standing) -> Data:
    entrant = row.entrant
    return {
        "entrant": entrant.number,
        "name": entrant.name or None,
        "present": entrant.present,
        "phone": entrant.player is not None,
        "organiser": entrant.player in event.organisers,
        **{name: getattr(row, name) for name in ("place", "wins", "played", "byes")},
        **{name: figure(getattr(row, name)) for name in ("points", "opponents", "direct")},
    }


def _table(table: Table) -> Data:
    reports = [vars(each) for each in table.reports]
    return {
        "seats": table.seats,
        "room": table.room,
        "places": table.places,
        "source": table.source,
        "reports": reports,
    }
