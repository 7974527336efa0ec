"""Who is connected to the other processes of a shared database."""

import time
from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, Text, any_, bindparam, delete, func, insert, select, update

from deadhand.rooms.watchers import Attendance
from deadhand.server.storage.database import batches
from deadhand.server.storage.news import News
from deadhand.server.storage.schema import presence, processes

_SILENCE = 8.0
"""Seconds without a beat after which a process's sockets count as gone."""

_READ = select(presence).where(
    presence.c.process_id != bindparam("process"),
    presence.c.room_id == any_(func.string_to_array(bindparam("ids", type_=Text), ",")),
)


def beat(connection: Connection, process_id: str) -> bool:
    """Show that this process lives, and sweep up after the dead. False if it had been taken for dead, or is new."""
    now = time.time()
    known = connection.execute(update(processes).where(processes.c.id == process_id).values(beat=now)).rowcount == 1
    if not known:
        connection.execute(insert(processes).values(id=process_id, beat=now))
    dead = select(processes.c.id).where(processes.c.beat < now - _SILENCE).with_for_update(skip_locked=True)
    connection.execute(delete(processes).where(processes.c.id.in_(dead)))
    return known


def retire(connection: Connection, process_id: str) -> None:
    connection.execute(delete(processes).where(processes.c.id == process_id))


def write(connection: Connection, news: News, changed: Mapping[str, Attendance], left: Mapping[str, int]) -> None:
    """Store who is here now. `left` has a bit for each seat that has just gone, for the others to note."""
    if connection.scalar(select(processes.c.id).where(processes.c.id == news.process_id).with_for_update()) is None:
        return  # Taken for dead: the next beat will have everything written afresh.
    mine = presence.c.process_id == news.process_id
    for batch in batches(list(changed)):
        connection.execute(delete(presence).where(mine, presence.c.room_id.in_(batch)))
    for room_id, here in changed.items():
        if any(here):
            connection.execute(insert(presence), {"room_id": room_id, "process_id": news.process_id, **here._asdict()})
        news.send(connection, "presence", room_id, left=left[room_id])


def read(connection: Connection, process_id: str, ids: Sequence[str]) -> dict[str, Attendance]:
    """For each of the rooms, the sum over all processes but this one."""
    found = dict.fromkeys(ids, Attendance())
    for row in connection.execute(_READ, {"process": process_id, "ids": ",".join(ids)}):
        found[row.room_id] = found[row.room_id].plus(Attendance(row.seats, row.spectators))
    return found
