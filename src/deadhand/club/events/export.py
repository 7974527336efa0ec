"""The standings as a CSV file for a spreadsheet."""

import csv
import io

from deadhand.club.events.event import Event
from deadhand.club.events.standings import figure, standings
from deadhand.core.spreadsheet import as_text
from deadhand.text.speaker import Speaker

_COLUMNS = ("place", "name", "points", "opponents", "direct", "wins", "played", "byes")


def standings_csv(event: Event, language: str) -> str:
    """With a byte-order mark, without which Excel misreads Chinese and Russian names."""
    words, file, rounds = Speaker(language), io.StringIO(), range(1, len(event.rounds) + 1)
    writer = csv.writer(file)
    writer.writerow([*(words(f"event.column.{it}") for it in _COLUMNS), *(words("event.round", n=n) for n in rounds)])
    for row in standings(event):
        name = as_text(row.entrant.name or words("game.player", number=row.entrant.number))
        figures = [*map(figure, (row.points, row.opponents, row.direct)), row.wins, row.played, row.byes]
        writer.writerow(
            [row.place, name, *figures, *(figure(row.rounds[n]) if n in row.rounds else "" for n in rounds)]
        )
    return "\ufeff" + file.getvalue()
