"""A player's move, hint and bot replies on a quiet server, and beside an address that asks all that it may."""

import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median, quantiles

from benchmarks.size import Size
from harness.server.client import Guest, Site, ok
from harness.server.databases import each_database
from harness.server.greed import greedy_neighbour
from harness.server.servers import Forked, eventually

Samples = dict[str, list[float]]


def run(size: Size) -> None:
    rounds, connections = size.pick((2, 2), (4, 20), (10, 20))
    for name, new_database in each_database():
        flags = size.pick(["--limit", "think_ms=50"], [], [])
        with Forked.serving(new_database(), *flags) as server, Site(server.url) as site:
            (asker,) = site.table("lawn", ["human", "master"])
            eventually(lambda asker=asker: ok(asker.call("GET", "/hint"))["hints"], 600)  # The bots have compiled.
            quiet = _play(site, asker, rounds)
            began = time.monotonic()
            with greedy_neighbour(server.url, connections) as answers:
                beside = _play(site, asker, rounds)
            seconds = time.monotonic() - began
        print(f"{name}, quiet and beside the neighbour (target: medians within 3×):")
        for what in quiet:
            shown = [
                f"{label} {1000 * before:.1f} and {1000 * after:.1f} ms, {after / before:.1f}×"
                for label, measure in (("median", median), ("p90", _ninetieth))
                for before, after in [(measure(quiet[what]), measure(beside[what]))]
            ]
            print(f"  {what:15} {'; '.join(shown)}")
        got = ", ".join(f"{count} {kind} ({status})" for (kind, status), count in sorted(answers.items()))
        print(f"  In {seconds:.0f} s the neighbour was answered: {got}", flush=True)


def _ninetieth(times: list[float]) -> float:
    return quantiles(times, n=10, method="inclusive")[-1]


def _play(site: Site, asker: Guest, rounds: int) -> Samples:
    samples: Samples = defaultdict(list)

    @contextmanager
    def timed(what: str) -> Iterator[None]:
        time.sleep(random.uniform(0.02, 0.06))  # So as not to fall in step with the neighbour.
        began = time.perf_counter()
        yield
        samples[what].append(time.perf_counter() - began)

    for _ in range(rounds):
        people = site.table("lawn")
        for _ in range(10):
            state = (guest := people[people[0].room["to_act"]]).state
            with timed("move"):
                ok(guest.post("/moves", move=state["view"]["legal_moves"][0], version=state["version"]))
        with timed("hint"):
            assert ok(asker.call("GET", "/hint"))["hints"]
        for bot in ("medium", "medium", "medium", "master"):
            with (room := site.room("lawn", [bot, "human"])).socket() as socket:
                socket.next()
                with timed(f"{bot}'s reply"):
                    room.sit()
                    socket.next(where=lambda frame: frame["version"] > 0)
    return samples
