"""How long `deadhand --help` takes, beside a Python that imports only Typer. The target is 3x or less."""

import statistics
import subprocess
import sys
import time

from benchmarks.size import Size

BASELINE = [sys.executable, "-c", "import typer"]
HELP = [sys.executable, "-m", "deadhand", "--help"]


def run(size: Size) -> None:
    """The two take turns, so that a busy machine slows both alike."""
    pairs = [(_seconds(BASELINE), _seconds(HELP)) for _ in range(size.pick(1, 9, 40))]
    baseline, ours = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"import typer     {baseline * 1000:6.0f} ms")
    print(f"deadhand --help  {ours * 1000:6.0f} ms  {ours / baseline:.2f}x (medians of {len(pairs)} runs)")


def _seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start
