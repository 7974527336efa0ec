"""The compiled bots under Pyodide against native: their chances, `master`'s speed, memory and size."""

import zlib

from benchmarks.size import Size
from deadhand.bots.registry import COMPILED
from deadhand.games import GAMES
from harness.wasm.sides import TOLERANCE, choice_gap, courses, gap, native, under_pyodide

_BUDGET = 100_000
"""The positions for one move: about what a phone visits in the time that it has at a table."""


def run(size: Size) -> None:
    with under_pyodide(print) as (wasm, folder):
        files = [path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()]
        print(f"NumPy and the kernels are {len(zlib.compress(b''.join(files))) / 1e6:.1f} MB compressed")
        for game in GAMES:
            _compare(wasm, game, size.pick(4, 100, 1000))
            _race(wasm, game, size.pick(1, 10, 30), size.pick(1, 3, 5))
            last = wasm("think", courses(game, size.pick(1, 4, 10), 2))
        print(
            f"Memory with every bot loaded, and `master` given a table's time: {last.peak / 1e6:.0f} MB for all of "
            f"Node at its peak, of which Pyodide's is {last.heap / 1e6:.0f} MB (target: under 400 MB)"
        )


def _compare(wasm, game: str, positions: int) -> None:
    asked = courses(game, positions, each_game=25)
    both = list(zip(native("opinions", asked).result, wasm("opinions", asked).result, strict=True))
    for level in COMPILED:
        pairs = [(here[level], there[level]) for here, there in both]
        gaps = [gap(*pair) for pair in pairs]
        others = [choice_gap(here, there) for here, there in pairs if here["choice"] != there["choice"]]
        print(
            f"{game:9}{level:7} chances within {TOLERANCE:g} in {sum(each <= TOLERANCE for each in gaps)} of "
            f"{len(gaps)} positions, at worst {max(gaps):.1e} apart; another move in {len(others)}"
            + (f", worth at most {max(others):.1e} more or less" if others else "")
        )


def _race(wasm, game: str, positions: int, repeats: int) -> None:
    asked = courses(game, positions, each_game=5)
    # Taking turns, and keeping the best of each, is fair on a machine that has other things to do.
    trials = [[side("search", asked, _BUDGET) for side in (native, wasm)] for _ in range(repeats)]
    here, there = (max(answer.result / answer.seconds for answer in side) for side in zip(*trials, strict=True))
    print(
        f"{game:9}master  {there / 1e3:.0f} thousand positions a second, {there / max(here, 1):.2f}x native "
        f"({here / 1e3:.0f} thousand; target: 0.25x)"
    )
