"""What `deadhand judge --batch` costs for a batch, and for one ten times as long."""

import io
import json
import os
import random
import time

from benchmarks.size import Size
from deadhand.cli.terminal.lawn.batch import judge_batch
from deadhand.games.lawn.cards import TROOPS
from deadhand.text.speaker import Speaker


def run(size: Size) -> None:
    short = size.pick(100, 1_000, 10_000)
    _judge(_batch(100))  # Loads the catalogue.
    costs = []
    for lines in (short, 10 * short):
        batch = _batch(lines)
        seconds = min(_judge(batch) for _ in range(3))
        costs.append(seconds)
        print(f"{lines:7,} claims  {seconds:6.2f} s of CPU  {lines / seconds:7,.0f} a second")
    print(f"ten times the batch costs {costs[1] / costs[0]:.1f}x")


def _batch(lines: int) -> bytes:
    """Seeded claims against a side of 0 to 3 cards, with up to 40 other troops face up."""
    rng = random.Random(1)
    claims = []
    for _ in range(lines):
        cards = rng.sample(TROOPS, 6 + rng.randrange(41))
        theirs = cards[3 : 3 + rng.randrange(4)]
        claims.append(
            json.dumps({"mine": cards[:3], "theirs": theirs, "visible": cards[6:], "completed_first": "mine"})
        )
    return "\n".join(claims).encode()


def _judge(batch: bytes) -> float:
    with open(os.devnull, "w", encoding="utf-8") as out:  # noqa: PTH123
        start = time.process_time()
        if not judge_batch(io.BytesIO(batch), out, Speaker()):
            raise RuntimeError("the batch has a line that cannot be judged")
        return time.process_time() - start
