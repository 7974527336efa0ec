"""Making and reaching into databases of both kinds."""

import tempfile
from itertools import count

from sqlalchemy import create_engine, update

from deadhand.server.storage.schema import uptime
from harness.server.postgres import MISSING, find_programs, running_cluster


def execute(database, statement):
    """Run a statement behind the servers' backs."""
    engine = create_engine(database)
    with engine.begin() as connection:
        result = connection.execute(statement)
        rows = result.all() if result.returns_rows else None
    engine.dispose()
    return rows


def spend_uptime(site, seconds):
    """Move every running clock on, as that much play would."""
    execute(site.server.settings.database, update(uptime).values(seconds=uptime.c.seconds + seconds))


def each_database():
    """Each kind's name, with a function that gives the URL of a new, empty one."""
    with tempfile.TemporaryDirectory(prefix="deadhand-sqlite-") as folder:
        numbers = count()
        yield "SQLite", lambda: f"sqlite:///{folder}/rooms{next(numbers)}.db"
    if find_programs() is None:
        print(MISSING)
        return
    with running_cluster() as cluster:
        yield "PostgreSQL", cluster.new_database
