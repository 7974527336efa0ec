"""Both kinds of database, for the benchmarks."""

import tempfile
from itertools import count

from tests.server.rig.postgres import MISSING, find_programs, running_cluster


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
