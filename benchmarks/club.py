"""How well ratings rank players of known strength, and the club's pages with few rated games and with many."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from statistics import median
from typing import Any

from benchmarks.size import Size
from deadhand.club import ratings, tables
from deadhand.server.storage.store import SqlStore
from harness.club import enrol, fill, rank_correlation
from harness.server.archive import copy_room
from harness.server.client import Guest, Site, ok
from harness.server.databases import each_database
from harness.server.servers import Forked

Samples = dict[str, list[float]]


def run(size: Size) -> None:
    players, games = size.pick((12, 5), (200, 50), (200, 50))
    for game, seats in {"lawn": [2], "troublez": [3, 4, 5, 6]}.items():
        found = []
        for seed in range(size.pick(1, 1, 5)):
            with _amending("sqlite://") as amend:
                found.append(rank_correlation(amend, game, players, games, seats, seed))
        shown = ", ".join(f"{each:.3f}" for each in found)
        print(f"{players} players, {games} games each at tables of {seats}: rank correlation {shown}", flush=True)
    counts, members = size.pick([20], [1_000, 10_000], [10_000, 100_000]), size.pick(5, 100, 200)
    for name, new_database in each_database():
        _compare(name, {new_database(): count for count in counts}, members, size.pick(1, 30, 100))


def _compare(name: str, counts: dict[str, int], members: int, visits: int) -> None:
    samples: dict[str, Samples] = {database: defaultdict(list) for database in counts}
    with ExitStack() as stack:
        clubs = {database: stack.enter_context(_club(database, count, members)) for database, count in counts.items()}
        for visit in range(visits):  # The clubs take turns, so that all meet the same noise of the machine.
            for database, (people, ids) in clubs.items():
                _visit(people, ids[visit % members], samples[database])
    for database, count in counts.items():
        with _amending(database) as amend:
            with _timed(samples[database], "removing the first"):
                assert amend(tables.remove_room, f"{0:020x}")
            for _ in range(min(visits, count // ratings.STEP)):
                with _timed(samples[database], "a step of rating again"):
                    amend(ratings.take_step)
    print(f"{name}, {members} members, medians with {' / '.join(f'{n:,}' for n in counts.values())} rated games:")
    for what in next(iter(samples.values())):
        times = [median(each[what]) for each in samples.values()]
        shown = " / ".join(f"{1000 * seconds:.1f}" for seconds in times)
        print(f"  {what:24} {shown} ms, {times[-1] / times[0]:.2f}× at the largest", flush=True)


@contextmanager
def _amending(database: str) -> Iterator[Callable[..., Any]]:
    with closing(SqlStore(database)) as store:
        yield lambda *work: asyncio.run(store.amend(*work))


@contextmanager
def _club(database: str, count: int, members: int) -> Iterator[tuple[list[Site], list[str]]]:
    """A server with so many rated games, each with its room. Gives two of its members' clients, and all ids."""
    with Forked.serving(database) as process, Site(process.url) as ann, Site(process.url) as bo:
        for site in (ann, bo):
            ok(site.post("/api/player"))
        ok((model := ann.room().sit("Ann")).post("/seats", name="Bo"))
        ok(model.post("/resignation"))
        own = [ok(site.put("/api/club/me", json={"name": "Own"}))["member"]["id"] for site in (ann, bo)]
        copy_room(database, model.id, range(count))
        with _amending(database) as amend:
            ids = amend(enrol, members)
            amend(fill, "lawn", [*ids, *own], [f"{number:020x}" for number in range(count)])
        yield [ann, bo], ids


def _visit(people: list[Site], member: str, samples: Samples) -> None:
    with _timed(samples, "leaderboard"):
        assert ok(people[0].get("/api/club/leaders/lawn"))["players"]
    with _timed(samples, "a player's page"):
        for part in ("", "/games", "/opponents"):
            ok(people[0].get(f"/api/club/players/{member}/lawn{part}"))
    room = people[0].room(rated=True)
    ann, bo = (Guest(site, room.id).sit() for site in people)
    state = ann.state
    with _timed(samples, "a move"):
        ok(ann.post("/moves", move=state["view"]["legal_moves"][0], version=state["version"]))
    with _timed(samples, "a result with its rating"):
        assert ok(bo.post("/resignation"))["room"]["places"]


@contextmanager
def _timed(samples: Samples, what: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    samples[what].append(time.perf_counter() - began)
