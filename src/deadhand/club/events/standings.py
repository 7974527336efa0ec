"""Points and tie-breaks. They are counted afresh from the results, in exact fractions."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction

from deadhand.club.events.event import Entrant, Event, Places


@dataclass
class Standing:
    entrant: Entrant
    place: int = 0
    points: Fraction = Fraction()
    opponents: Fraction = Fraction()
    """The first tie-break: the mean points of the opponents met."""
    direct: Fraction = Fraction()
    """The second: the points taken from those who are level on points and on the first."""
    wins: int = 0
    """The third: tables won outright."""
    played: int = 0
    byes: int = 0
    rounds: dict[int, Fraction] = field(default_factory=dict)
    """The points of each round that has brought a result or a bye."""

    @property
    def merit(self) -> tuple[Fraction, Fraction, Fraction, int]:
        return self.points, self.opponents, self.direct, self.wins


def standings(event: Event) -> list[Standing]:
    """Best first. Those who are level on everything share a place."""
    rows = {each.number: Standing(each) for each in event.entrants}
    taken: dict[int, list[tuple[Standing, Fraction]]] = defaultdict(list)
    for number, each in enumerate(event.rounds, 1):
        for entrant in each.byes:
            rows[entrant].rounds[number] = Fraction(1)
            rows[entrant].byes += 1
        for table in each.tables:
            for seat, place in enumerate(table.places or ()):
                row, shares = rows[table.seats[seat]], _shares(table.places or [], seat)
                taken[table.seats[seat]] += [(rows[table.seats[other]], share) for other, share in shares.items()]
                row.rounds[number] = sum(shares.values(), Fraction())
                row.played += 1
                row.wins += place == 1 and (table.places or []).count(1) == 1
    for row in rows.values():
        row.points = sum(row.rounds.values(), Fraction())
    for entrant, met in taken.items():
        rows[entrant].opponents = sum((other.points for other, _ in met), Fraction()) / len(met)
    for entrant, met in taken.items():
        row = rows[entrant]
        row.direct = sum((share for other, share in met if other.merit[:2] == row.merit[:2]), Fraction())
    ranked = sorted(rows.values(), key=lambda row: row.merit, reverse=True)
    for index, row in enumerate(ranked):
        row.place = ranked[index - 1].place if index and ranked[index - 1].merit == row.merit else index + 1
    return ranked


def figure(value: Fraction) -> int | float:
    """As it is shown: to two decimal places."""
    return int(value) if value.denominator == 1 else round(float(value), 2)


def _shares(places: Places, seat: int) -> dict[int, Fraction]:
    """What a seat takes from each other seat. A table of any size is worth one point to its sole winner."""
    mine = places[seat]
    halves = (0 if mine is None else 2 if it is None or mine < it else int(mine == it) for it in places)
    return {other: Fraction(half, 2 * (len(places) - 1)) for other, half in enumerate(halves) if other != seat}
