"""Two servers killed at random moments during events, on each database."""

from benchmarks.size import Size
from harness.events.kills import EVENTS, FAULTS, kill_run
from harness.server.databases import each_database


def run(size: Size) -> None:
    kills, events, rounds = size.pick((1, EVENTS[:1], 1), (10, EVENTS, 3), (100, EVENTS, 3))
    for name, new_database in each_database():
        tally = kill_run(new_database(), kills, events, rounds)
        done, faults = (
            ", ".join(f"{tally[each]} {each}" for each in names)
            for names in (("events", "rounds", "results", "cut off"), FAULTS)
        )
        print(f"{name}, {kills} kills among 2 processes: {done}; {faults}", flush=True)
        assert not any(tally[each] for each in FAULTS)
