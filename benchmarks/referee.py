"""The referee's dialogue on lanes from real play: its agreement with the full proof, and how much it asks.

Only lanes with an unfinished rival are taken, since the others need no question about cards.
"""

import statistics

from benchmarks.size import Size
from harness.bot_games import disputes, interview


def run(size: Size) -> None:
    counts, agreed = [], 0
    for view, lane, seat in disputes(size.pick(40, 2_000, 20_000)):
        verdict, asked = interview(view, lane, seat)
        agreed += verdict.claim == lane.verdict(seat, view.unseen).claim
        counts.append(len(asked))
    ninth_decile = statistics.quantiles(counts, n=10)[-1]
    print(f"  {agreed} of {len(counts)} verdicts agree with the full proof")
    print(f"  questions: median {statistics.median(counts):g}, mean {statistics.mean(counts):.2f}, ", end="")
    print(f"nine in ten at most {ninth_decile:g}, most {max(counts)}")
