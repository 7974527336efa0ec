"""Servers killed at random moments under play, and moves sent twice at once, on each database."""

from benchmarks.size import Size
from harness.server.client import Site
from harness.server.databases import each_database
from harness.server.kills import TABLES, kill_run
from harness.server.servers import Forked
from harness.server.twins import twin_run


def run(size: Size) -> None:
    kills, twins = size.pick((1, 2), (5, 50), (100, 500))
    for name, new_database in each_database():
        processes = 2 if name == "PostgreSQL" else 1
        tally = kill_run(new_database(), kills, processes, tables=size.pick(TABLES[:1], TABLES, TABLES))
        print(
            f"{name}, {kills} kills among {processes} process(es): {tally.games} games, all finished; "
            f"{tally.answered} moves answered, {tally.unanswered} cut off; {tally.lost} lost, {tally.repeated} repeated"
        )
        database = new_database()
        with Forked.serving(database) as a, Forked.serving(database) as b, Site(a.url) as one, Site(b.url) as two:
            for label, other in (("one process", one), ("two processes", two)):
                once = twin_run(one, other, twins)[200, 409, 1]
                print(f"{name}, {twins} moves sent twice at once to {label}: {once} applied exactly once")
