"""The HTML report: one file, with no scripts and nothing to fetch."""

from collections.abc import Iterator, Sequence
from html import escape

from deadhand.arena import plots, summary
from deadhand.arena.statistics import MEAN_RATING
from deadhand.arena.tally import Tally
from deadhand.text.speaker import Speaker

_MOST_CURVES = 10
_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1d261d; background: #fff; max-width: 52rem; margin: 2rem auto;
  padding: 0 1rem; }
h1 { font-size: 1.4rem; } h2 { font-size: 1.1rem; margin-top: 2rem; }
div { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .7rem; text-align: right; border-bottom: 1px solid #d5ddd5; white-space: nowrap; }
tr > :first-child { text-align: left; padding-left: 0; }
figure { margin: 0; } svg { max-width: 100%; height: auto; }
"""


def html_report(tally: Tally, speaker: Speaker) -> str:
    title = escape(speaker.word(summary.title(tally)))
    head = [
        f'<!doctype html>\n<html lang="{speaker.language}">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n<h1>{title}</h1>",
        _table(summary.standings(tally, speaker)),
        *(f"<p>{escape(speaker.word(note))}</p>" for note in (*summary.notes(tally), *summary.forfeits(tally))),
    ]
    parts = [f"<h2>{escape(speaker(f'arena.report.{name}'))}</h2>\n{body}" for name, body in _parts(tally, speaker)]
    return "\n".join([*head, *parts, "</html>\n"])


def _parts(tally: Tally, speaker: Speaker) -> Iterator[tuple[str, str]]:
    labels, order, even = tally.contest.labels, summary.ranking(tally), 1 / tally.contest.players
    rate_label, rates, rated = speaker("arena.column.rate"), tally.rates(), tally.ratings()
    if summary.is_tournament(tally):
        by_rating = {labels[each]: rated[each] for each in order}
        yield "ratings", _figure(plots.dots(by_rating, speaker("arena.column.rating"), MEAN_RATING, percent=False))
        if tally.contest.players == 2:
            yield "pairs", _table(_head_to_head(tally, order))
    yield "rates", _figure(plots.dots({labels[each]: rates[each] for each in order}, rate_label, even))
    if tally.trace:
        lines = {labels[each]: [then[each] for _, then in tally.trace] for each in order[:_MOST_CURVES]}
        steps = [games for games, _ in tally.trace]
        yield "trace", _figure(plots.curves(steps, lines, speaker("arena.column.games"), rate_label))
    turns = {str(place): turn.estimate() for place, turn in enumerate(tally.by_turn, 1)}
    yield "turns", _figure(plots.dots(turns, rate_label, even))


def _head_to_head(tally: Tally, order: Sequence[int]) -> list[list[str]]:
    def cell(one: int, other: int) -> str:
        if one == other:
            return ""
        wins = tally.by_lineup[min(one, other), max(one, other)]
        return " : ".join(map(summary.count, wins if one < other else reversed(wins)))

    names = [tally.contest.labels[each] for each in order]
    rows = ([name, *(cell(one, other) for other in order)] for name, one in zip(names, order, strict=True))
    return [["", *names], *rows]


def _table(rows: Sequence[Sequence[str]]) -> str:
    lines = [
        "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"
        for tag, row in zip(["th", *["td"] * len(rows)], rows, strict=False)
    ]
    return "\n".join(["<div><table>", *lines, "</table></div>"])


def _figure(svg: str) -> str:
    return f"<figure>{svg}</figure>"
