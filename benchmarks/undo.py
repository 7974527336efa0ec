"""An undo beside a move, at a table and in a room's journal."""

import random
import time
import timeit

from benchmarks.size import Size
from deadhand.rooms.entries import Entry, replay
from deadhand.table.table import Seat, Table

MOVES = 90


def _least(work, repeats: int) -> float:
    return min(timeit.repeat(work, timer=time.process_time, number=1, repeat=repeats))


def run(size: Size) -> None:
    table, rng, repeats = Table.start("lawn", [Seat(), Seat()], seed=1), random.Random(1), size.pick(1, 5, 20)
    journal = [Entry("table", text=table.record())]
    journal += [Entry("move", text=table.play(rng.choice(table.game.legal_moves()))) for _ in range(MOVES)]
    plain = _least(lambda: replay(None, journal), repeats * 4)
    print(f"  {MOVES} moves load in {plain * 1e3:.1f} ms")
    again = [Entry("undo", text=str(MOVES - 1)), journal[-1]]
    for undos in size.pick((100,), (1_000, 10_000), (1_000, 10_000)):
        long = journal + again * undos
        cost, loaded = _least(lambda long=long: replay(None, long), repeats), replay(None, long)
        ratio = (cost / len(long)) / (plain / len(journal))
        undo = _least(lambda it=loaded: [it.copy().rewind(MOVES - 1) for _ in range(100)], repeats)
        loaded.rewind(MOVES - 1)
        move = _least(lambda it=loaded: [it.copy().play(journal[-1].text) for _ in range(100)], repeats)
        print(
            f"  with {undos:,} undos, each played again: {cost * 1e3:.0f} ms, {ratio:.1f}× as much for each entry;"
            f" one more undo costs {undo / move:.1f}× a move"
        )
