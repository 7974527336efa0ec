"""The arena's memory for ten times the games, and its speed beside a bare loop that plays as many."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.size import Size

_BARE = """
import sys, deadhand
bot = deadhand.make_bot("random", seed=1)
for seed in range(int(sys.argv[1])):
    game = deadhand.new_game("lawn", seed=seed)
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_act)))
"""


def run(size: Size) -> None:
    few = size.pick(2, 100, 1000)
    _, bare = _measure(["-c", _BARE, str(10 * few)])
    print(f"a bare loop        {10 * few:6} games  {bare:6.1f} s of CPU")
    with tempfile.TemporaryDirectory() as folder:
        (small, _), (large, seconds) = (_measure(_arena(games, Path(folder))) for games in (few, 10 * few))
    print(f"arena, 2 workers   {few:6} games  peak {small / 1e6:4.0f} MB in all processes")
    print(
        f"arena, 2 workers   {10 * few:6} games  peak {large / 1e6:4.0f} MB, {large / small:.2f}x; "
        f"{seconds:.1f} s of CPU, {seconds / bare:.2f}x the bare loop"
    )


def _arena(games: int, folder: Path) -> list[str]:
    command = f"-m deadhand arena lawn --seats random,random --games {games} --seed 1 --workers 2 --json"
    return [*command.split(), "--results", str(folder / f"{games}.jsonl"), "--csv", str(folder / f"{games}.csv")]


def _measure(arguments: list[str]) -> tuple[int, float]:
    """The peak resident bytes of a Python and its children together, and their CPU seconds."""
    peak, seconds = 0, dict[int, float]()
    with psutil.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            try:
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
                seconds |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.1)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, arguments)
    return peak, sum(seconds.values())
