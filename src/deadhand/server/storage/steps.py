"""Storing a room with one new entry, which is what nearly every change is. For `Database.run_on_driver`.

It has the effect of `queries.save`, at a third of the cost.
"""

import re
import sqlite3
from typing import Any

from deadhand.rooms.room import Room
from deadhand.server.storage.news import CHANNEL, News
from deadhand.server.storage.queries import Outdated, columns

_UPDATE = """
    UPDATE rooms SET revision = :revision, header = :header, updated = :updated, listed_at = :listed_at,
        deadline = :deadline, lease = :lease
    WHERE id = :room AND revision = :revision - 1"""
_APPEND = "INSERT INTO entries (room_id, number, kind, seat, text) SELECT :room, :number, :kind, :seat, :text"
_ALL_AT_ONCE = re.sub(
    r":(\w+)",
    r"%(\1)s",
    f"""WITH changed AS ({_UPDATE} RETURNING id), appended AS ({_APPEND} FROM changed)
    SELECT CASE WHEN EXISTS (SELECT FROM presence WHERE room_id = changed.id AND process_id <> :process)
        THEN pg_notify('{CHANNEL}', :news) END
    FROM changed""",
)


def is_step(room: Room) -> bool:
    return len(room.unsaved) == 1 and not room.sequel and not room.is_erased


def save(driver: Any, room: Room, news: News) -> None:
    """Store a draft if the stored room is still the revision before it.

    On PostgreSQL news is sent only if another process has a socket in the room: commits that notify take turns, and
    each wakes every process.
    """
    values = {"room": room.id, "number": room.entries - 1, **columns(room), **room.unsaved[0]._asdict()}
    if isinstance(driver, sqlite3.Connection):
        with driver:
            if driver.execute(_UPDATE, values).rowcount != 1:
                raise Outdated
            driver.execute(_APPEND, values)
        return
    values.update(process=news.process_id, news=news.payload("changed", room.id))
    driver.autocommit = True  # One statement is a transaction by itself, and saves two round trips.
    try:
        if driver.execute(_ALL_AT_ONCE, values).rowcount != 1:
            raise Outdated
    finally:
        if not driver.closed:
            driver.autocommit = False
