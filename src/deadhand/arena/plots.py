"""Plots of estimates with their intervals, as SVG."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, cast

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, PercentFormatter, ScalarFormatter

from deadhand.arena.statistics import Estimate

_GREEN = "#2e7d32"
_STYLE: Any = {
    "svg.fonttype": "none",  # The reader's own fonts draw the text, in any script.
    "svg.hashsalt": "deadhand",
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": "#e4e4e4",
    "axes.axisbelow": True,
}


def dots(estimates: Mapping[str, Estimate], label: str, mark: float | None = None, percent: bool = True) -> str:
    """A row for each estimate, from the top down. `mark` draws a line, such as an even share."""
    with _axes(0.75 + 0.26 * len(estimates)) as axes:
        values, lows, highs = zip(*estimates.values(), strict=True)
        rows = range(len(estimates))
        axes.hlines(rows, lows, highs, color=_GREEN, linewidth=2)
        axes.plot(values, rows, "o", color=_GREEN)
        axes.set_yticks(rows, list(estimates))
        axes.set(ylim=(len(rows) - 0.5, -0.5), xlabel=label)
        axes.grid(axis="x")
        if mark is not None:
            axes.axvline(mark, color="grey", linestyle="--", linewidth=1)
        if percent:
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        return _svg(axes)


def curves(steps: Sequence[int], lines: Mapping[str, Sequence[Estimate]], x_label: str, y_label: str) -> str:
    """Rates as the games add up, each within its band."""
    with _axes(3) as axes:
        drawn = []
        for estimates in lines.values():
            values, lows, highs = zip(*estimates, strict=True)
            drawn += axes.plot(steps, values, marker=".", markersize=3)
            axes.fill_between(steps, lows, highs, alpha=0.15, color=drawn[-1].get_color(), linewidth=0)
        axes.set(xscale="log", xlabel=x_label, ylabel=y_label, ylim=(-0.02, 1.02))
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 3)))
        axes.xaxis.set_major_formatter(ScalarFormatter())
        axes.tick_params(axis="x", which="minor", labelbottom=False)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.legend(drawn, list(lines), frameon=False, loc="upper left", bbox_to_anchor=(1, 1))
        return _svg(axes)


@contextmanager
def _axes(height: float) -> Iterator[Axes]:
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield Figure(figsize=(5.5, height)).subplots()


def _svg(axes: Axes) -> str:
    out, metadata = io.StringIO(), dict.fromkeys(("Date", "Creator", "Format", "Type"))
    cast(Figure, axes.figure).savefig(out, format="svg", bbox_inches="tight", metadata=metadata)
    return out.getvalue()[out.getvalue().index("<svg") :]
