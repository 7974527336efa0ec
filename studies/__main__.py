"""Run a study: `python -m studies NAME [--scale X] [--plots FOLDER]`. It prints its tables as Markdown."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from studies import lawn, starting, troublez
from studies.findings import Finding

STUDIES: dict[str, Callable[[float], Iterator[Finding]]] = {
    "starting-lawn": starting.lawn,
    "starting-troublez": starting.troublez,
    "specials": lawn.specials,
    "drawing": lawn.drawing,
    "turn-orders": lawn.turn_orders,
    "readings": troublez.readings,
    "stopping": troublez.stopping,
}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m studies")
    parser.add_argument("name", choices=STUDIES)
    parser.add_argument("--scale", type=float, default=1.0, help="play this many times the usual number of games")
    parser.add_argument("--plots", type=Path, metavar="FOLDER", help="write the plots here, as SVG")
    asked = parser.parse_args(arguments)
    for finding in STUDIES[asked.name](asked.scale):
        print(finding.markdown(), end="\n\n", flush=True)
        if asked.plots and finding.plot:
            finding.plot.save(asked.plots)


if __name__ == "__main__":
    main()
