"""Writing and loading a record, beside one ten times as long."""

import random
import time
import timeit

from benchmarks.size import Size
from deadhand.table.replay import load_table
from deadhand.table.table import Seat, Table


def _played(name: str, games: int, options: dict[str, object]) -> Table:
    table, rng = Table.start(name, [Seat(), Seat()], options, seed=1, length=games), random.Random(1)
    while not table.is_over:
        if table.game.is_over:
            table.next_game()
        table.play(rng.choice(table.game.legal_moves()))
    return table


def _cost(table: Table, repeats: int) -> float:
    return min(timeit.repeat(lambda: load_table(table.record()), timer=time.process_time, number=1, repeat=repeats))


def run(size: Size) -> None:
    pairs = {
        "a Lawn match of 9 and of 90 games": [_played("lawn", games, {}) for games in (9, 90)],
        "a Troublez game of 100 and of 1,000 cards": [
            _played("troublez", 1, {"deck": dict.fromkeys(("R1", "G2", "B3", "R4", "NET"), each)}) for each in (20, 200)
        ],
    }
    repeats = size.pick(1, 5, 20)
    for title, (short, tenfold) in pairs.items():
        length = len(tenfold.record()) / len(short.record())
        cost = _cost(tenfold, repeats) / _cost(short, repeats)
        print(f"  {title}: {length:.1f}× the text, {cost:.1f}× the time")
