"""Start-up, the home page and a move, with no stored games and with many, on each database."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from statistics import median

from benchmarks.size import Size
from harness.server.archive import copy_room
from harness.server.client import Site, ok, play_out
from harness.server.databases import each_database
from harness.server.servers import Forked, Process

Samples = dict[str, list[float]]


def run(size: Size) -> None:
    counts = size.pick([10], [0, 1_000], [0, 10_000, 100_000])
    for name, new_database in each_database():
        archives: dict[str, Samples] = {_archive(new_database(), count): defaultdict(list) for count in counts}
        for _ in range(size.pick(1, 2, 15)):  # The archives take turns, so that all meet the same noise of the machine.
            for database, samples in archives.items():
                _visit(database, samples, size.pick(2, 30, 30))
        print(f"{name}, medians with {' / '.join(f'{count:,}' for count in counts)} stored games:", flush=True)
        for what in ("start-up", "home page", "move"):
            times = [median(samples[what]) for samples in archives.values()]
            shown = " / ".join(f"{1000 * seconds:.1f}" for seconds in times)
            print(f"  {what:9} {shown} ms, {times[-1] / times[0]:.2f}× at the largest")


def _archive(database: str, count: int) -> str:
    with Forked.serving(database) as process, Site(process.url) as site:
        play_out(people := site.table("lawn"))
    if count:
        copy_room(database, people[0].id, range(count))
    return database


def _visit(database: str, samples: Samples, moves: int) -> None:
    @contextmanager
    def timed(what: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        samples[what].append(time.perf_counter() - began)

    with ExitStack() as stack:
        with timed("start-up"):
            process = stack.enter_context(Process.serving(database))
        site = stack.enter_context(Site(process.url))
        people = site.table("troublez")
        site.room(listed=True)
        mine = {"rooms": [{"id": guest.id, "token": guest.token} for guest in people]}
        for _ in range(moves):
            with timed("home page"):
                for response in (site.get("/"), site.get("/api/rooms"), site.post("/api/my-rooms", json=mine)):
                    response.raise_for_status()
            guest = people[people[0].room["to_act"]]
            state = guest.state
            with timed("move"):
                ok(guest.post("/moves", move=state["view"]["legal_moves"][0], version=state["version"]))
