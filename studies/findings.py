"""What a study hands back: a table, perhaps with a plot."""

import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from deadhand.arena.statistics import Estimate, Z
from deadhand.arena.summary import interval
from deadhand.core.files import write_atomically


@dataclass(frozen=True)
class Plot:
    name: str
    estimates: Mapping[str, Estimate]
    label: str
    mark: float | None = None

    def save(self, folder: Path) -> None:
        from deadhand.arena.plots import dots

        write_atomically(folder / f"{self.name}.svg", dots(self.estimates, self.label, self.mark))


@dataclass(frozen=True)
class Finding:
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    plot: Plot | None = None

    def markdown(self) -> str:
        lines = [f"| {' | '.join(map(str, row))} |" for row in (self.headings, *self.rows)]
        return "\n".join([lines[0], "|" + "---|" * len(self.headings), *lines[1:]])


def mean(values: Sequence[float]) -> Estimate:
    """Of independent games."""
    middle, margin = statistics.fmean(values), Z * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(middle, middle - margin, middle + margin)


def percent(rate: Estimate) -> str:
    return f"{rate.value:.1%} ({interval(rate).removesuffix('%')})"


def about(estimate: Estimate, digits: int = 1) -> str:
    return f"{estimate.value:.{digits}f} ± {estimate.high - estimate.value:.{digits}f}"
