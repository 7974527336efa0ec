"""What the rounds so far mean for the next: who has met, started and sat out."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import permutations

from deadhand.club.events.event import Event
from deadhand.club.events.standings import standings


class History:
    def __init__(self, event: Event) -> None:
        rows = [row for row in standings(event) if row.entrant.present]
        self.field = [row.entrant.number for row in rows]
        """Those to be paired, best first."""
        self.points = {row.entrant.number: row.points for row in rows}
        self.byes = Counter(entrant for each in event.rounds for entrant in each.byes)
        self.games = Counter(entrant for table in event.tables for entrant in table.seats)
        self.met = Counter(pair for table in event.tables for pair in permutations(table.seats, 2))
        self.lead: dict[int, Fraction] = defaultdict(Fraction)
        """By how many starts each is ahead of their share."""
        self.last_start: Counter[int] = Counter()
        for number, each in enumerate(event.rounds, 1):
            for table in each.tables:
                self.last_start[table.seats[0]] = number
                for seat, entrant in enumerate(table.seats):
                    self.lead[entrant] += (seat == 0) - Fraction(1, len(table.seats))

    def gap(self, one: int, other: int) -> int:
        """The square of the difference in points, which come in 24ths at tables of up to five."""
        return round(24 * (self.points[one] - self.points[other])) ** 2
