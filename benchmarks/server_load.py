"""One process under many live rooms, against a bare FastAPI echo that stores one row, on each database."""

import asyncio
import gc
import sys

from benchmarks.size import Size
from deadhand.server.listening import allow_open_files
from harness.server import echo
from harness.server.databases import each_database
from harness.server.load import Crowd
from harness.server.servers import Process


def run(size: Size) -> None:
    rooms, turns, period = size.pick((20, 1, 0.2), (500, 2, 5.0), (1_000, 4, 5.0))
    allow_open_files(20_000)
    for name, new_database in each_database():
        with Process.serving(new_database()) as real, Process([sys.executable, echo.__file__, new_database()]) as bare:
            ours, theirs = Crowd(real, rooms), Crowd(bare, rooms)
            asyncio.run(_take_turns(ours, theirs, turns, period))
        print(f"{name}, {rooms} rooms with two sockets and a move every {period:g} s:")
        for label, measured in (("Deadhand", ours.measured), ("bare echo", theirs.measured)):
            print(
                f"  {label:9} {len(measured.latencies)} moves, p50 {1000 * measured.percentile(0.5):.1f} ms, "
                f"p99 {1000 * measured.percentile(0.99):.1f} ms, {measured.peak_bytes / 1e6:.0f} MB, "
                f"{1000 * measured.cpu_a_move:.2f} ms of CPU a move"
            )
        cpu = ours.measured.cpu_a_move / theirs.measured.cpu_a_move
        p99 = ours.measured.percentile(0.99) / theirs.measured.percentile(0.99)
        print(f"  against the echo: CPU a move {cpu:.2f}× (target 2× or less), p99 {p99:.1f}× (target 5×)", flush=True)


async def _take_turns(ours: Crowd, theirs: Crowd, turns: int, period: float) -> None:
    """The two are measured in alternating stretches, so that both meet the same noise of the machine."""
    async with ours, theirs:
        await ours.advance(20)
        await theirs.advance(1)
        gc.disable()  # The driver's own pauses are no part of either server.
        try:
            for _ in range(turns):
                for crowd in (theirs, ours):
                    await crowd.play(2, period)
        finally:
            gc.enable()
