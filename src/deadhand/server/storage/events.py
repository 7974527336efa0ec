"""Events in SQL. `club.events.ledger.EventLedger` says what each method must do."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Select, delete, func, insert, select, update

from deadhand.club.events.event import Event
from deadhand.server.storage.database import batches
from deadhand.server.storage.schema import event_holders, events

_DATA = select(events.c.data)


class SqlEvents:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def find(self, id_or_code: str) -> Event | None:
        return next(iter(self._read(_DATA.where((events.c.id == id_or_code) | (events.c.code == id_or_code)))), None)

    def held(self, holders: Collection[str], limit: int | None = None) -> list[Event]:
        theirs = select(event_holders.c.event_id).where(event_holders.c.holder.in_(holders))
        return self._read(_DATA.where(events.c.id.in_(theirs)).order_by(events.c.updated.desc()).limit(limit))

    def count_running(self, since: float) -> int:
        return self._connection.scalar(select(func.count()).where(events.c.updated > since, ~events.c.is_over)) or 0

    def put(self, event: Event, holders_before: set[str]) -> None:
        run, holders = self._connection.execute, event.holders
        row = {"data": event.to_json(), **{name: getattr(event, name) for name in ("revision", "updated", "is_over")}}
        if event.revision == 1:
            run(insert(events).values(id=event.id, code=event.code, **row))
        else:
            run(update(events).filter_by(id=event.id).values(row))
        if gone := holders_before - holders:
            run(delete(event_holders).filter_by(event_id=event.id).where(event_holders.c.holder.in_(gone)))
        if new := holders - holders_before:
            run(insert(event_holders).values(event_id=event.id), [{"holder": each} for each in new])

    def drop(self, event_id: str) -> None:
        self._connection.execute(delete(events).filter_by(id=event_id))

    def revisions(self, ids: Sequence[str]) -> dict[str, int]:
        query = select(events.c.id, events.c.revision)
        found = (self._connection.execute(query.where(events.c.id.in_(batch))) for batch in batches(ids))
        return {row.id: row.revision for rows in found for row in rows}

    def purge(self, before: float) -> None:
        self._connection.execute(delete(events).where(events.c.updated < before))

    def _read(self, query: Select[Any]) -> list[Event]:
        return [Event.from_json(data) for data in self._connection.scalars(query)]
