"""Filling a database with finished games, by copying real ones."""

import random

from sqlalchemy import create_engine, insert, select, text

from deadhand.rooms import tokens
from deadhand.server.storage.schema import rooms

_COPY_ENTRIES = text(
    "INSERT INTO entries SELECT rooms.id, number, kind, seat, text, clocks FROM rooms, entries"
    " WHERE entries.room_id = :model AND rooms.id BETWEEN :first AND :last ORDER BY rooms.id, number"
)


def copy_room(database, model_id, numbers):
    """Store a copy of a room, with all its entries, for each of a range of numbers."""
    engine, rng = create_engine(database), random.Random(numbers.start)
    ids = [f"{number:020x}" for number in numbers]
    assert all(map(tokens.is_id, ids))
    with engine.begin() as connection:
        if engine.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL session_replication_role = replica")  # No key checks, for speed.
        model = connection.execute(select(rooms).where(rooms.c.id == model_id)).mappings().one()
        copies = [
            {
                **model,
                "id": room_id,
                "code": f"o{room_id[-5:]}",  # Small letters, so that it is no real room's.
                "header": model["header"].replace(model_id, room_id),
                "updated": model["updated"] - rng.uniform(0, 365 * 86_400),
            }
            for room_id in ids
        ]
        connection.execute(insert(rooms), copies)
        connection.execute(_COPY_ENTRIES, {"model": model_id, "first": ids[0], "last": ids[-1]})
    engine.dispose()
