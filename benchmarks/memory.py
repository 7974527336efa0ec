"""The memory of a process in which every bot has played both games, beside one that has only imported Numba."""

import os
import subprocess
import sys
import tempfile

from benchmarks.size import Size

_REPORT = """
import resource, sys
for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN):
    print(resource.getrusage(who).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""

_EVERY_BOT = """
import deadhand

bots = [deadhand.make_bot(name, seed=1, think={think}) for name in ("random", "easy", "medium", "hard", "master")]
for name, players in (("lawn", 2), ("lawn", 3), ("troublez", 2), ("troublez", 6)):
    game, turn = deadhand.new_game(name, players, seed=1), 0
    while not game.is_over:
        game.play(bots[turn % len(bots)].choose(game.view(game.to_act)))
        turn += 1
"""


def run(size: Size) -> None:
    baseline, *_ = _measure("import numba")
    print(f"{'only Numba imported':34} peak {baseline / 1e6:4.0f} MB")
    with tempfile.TemporaryDirectory() as empty:
        cache = {"NUMBA_CACHE_DIR": empty} if size is Size.LONG else {}
        as_it_is, cached = "every bot, with the cache as it is", "every bot, from the cache"
        for label in size.pick([as_it_is], [as_it_is, cached], ["every bot, compiling", cached]):
            peak, child, seconds = _measure(_EVERY_BOT.format(think=size.pick(0.001, 0.05, 0.05)), **cache)
            print(f"{label:34} peak {peak / 1e6:4.0f} MB, {peak / baseline:.1f}x the baseline; {seconds:.0f} s of CPU")
            if child:
                print(f"{'  its largest compiling child':34} peak {child / 1e6:4.0f} MB")


def _measure(program: str, **environment: str) -> tuple[int, int, float]:
    """The peak resident bytes of a fresh process and of its largest child, and their CPU seconds."""
    before = os.times()
    output = subprocess.check_output([sys.executable, "-c", program + _REPORT], env=os.environ | environment)
    after = os.times()
    own, child = map(int, output.split())
    return own, child, after.children_user + after.children_system - before.children_user - before.children_system
