"""An event at one revision, and how it is stored."""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from deadhand.core.message import say
from deadhand.games import stored_options
from deadhand.rooms.clocks import TimeControl
from deadhand.rooms.errors import Refusal

FORMAT = 1

Places = list[int | None]
"""For each seat its place from 1, which equals share; None for someone who did not come, or did not stay."""
System = Literal["round-robin", "swiss"]


@dataclass
class Entrant:
    number: int
    name: str
    """Empty once it has been erased."""
    player: str | None = None
    """None for someone without a phone, whom the organiser has entered."""
    member: str | None = None
    present: bool = True


@dataclass
class Report:
    by: int
    places: Places


@dataclass
class Table:
    seats: list[int]
    """Entrants' numbers in the order of play: the first starts."""
    room: str | None = None
    """None at a table with real cards."""
    places: Places | None = None
    source: Literal["played", "reported", "organiser"] | None = None
    reports: list[Report] = field(default_factory=list)


@dataclass
class Round:
    tables: list[Table]
    byes: list[int] = field(default_factory=list)


@dataclass(kw_only=True)
class Event:
    format: int = FORMAT
    id: str
    code: str
    name: str
    game: str
    options: dict[str, Any]
    control: TimeControl | None = None
    real_cards: bool = False
    rated: bool = False
    organisers: list[str]
    """Players' ids."""
    length: int | None = None
    """The number of rounds, if the organiser has chosen it."""
    planned: int = 0
    """The number of rounds, as it was foreseen when the last was paired."""
    system: System | None = None
    is_open: bool = True
    is_over: bool = False
    entrants: list[Entrant] = field(default_factory=list)
    entered: int = 0
    """How many numbers have been given out."""
    rounds: list[Round] = field(default_factory=list)
    requests: list[str] = field(default_factory=list)
    """Digests of the last requests, which are not carried out again."""
    revision: int = 0
    created: float = 0.0
    updated: float = 0.0

    @property
    def present(self) -> list[int]:
        return [each.number for each in self.entrants if each.present]

    @property
    def tables(self) -> Iterator[Table]:
        return (table for each in self.rounds for table in each.tables)

    @property
    def holders(self) -> set[str]:
        """The ids of the players and members by which it is found."""
        return {*self.organisers, *(it for each in self.entrants for it in (each.player, each.member) if it)}

    def entrant(self, number: int) -> Entrant:
        if found := next((each for each in self.entrants if each.number == number), None):
            return found
        raise Refusal(404, say("event.no-entrant"))

    def entrant_of(self, player: Collection[str]) -> Entrant | None:
        """Linked devices may have entered twice. Then it is the one who is still here."""
        return max((each for each in self.entrants if each.player in player), key=lambda it: it.present, default=None)

    def is_run_by(self, player: Collection[str]) -> bool:
        return any(each in player for each in self.organisers)

    def table(self, round: int, table: int) -> Table:
        """Both count from 1."""
        if 0 < round <= len(self.rounds) and 0 < table <= len(self.rounds[round - 1].tables):
            return self.rounds[round - 1].tables[table - 1]
        raise Refusal(404, say("event.no-table"))

    def table_of(self, entrant: int) -> tuple[int, Table] | None:
        """Where someone sits in the latest round, with the table's number."""
        tables = self.rounds[-1].tables if self.rounds else []
        return next(((number, it) for number, it in enumerate(tables, 1) if entrant in it.seats), None)

    def to_json(self) -> str:
        return json.dumps(self, default=vars, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> Self:
        data = json.loads(text)
        data["control"] = data["control"] and TimeControl(**data["control"])
        data["entrants"] = [Entrant(**each) for each in data["entrants"]]
        data["rounds"] = [Round([*map(_table, each["tables"])], each["byes"]) for each in data["rounds"]]
        return cls(**data | {"options": stored_options(data["game"], data["options"])})


def _table(data: dict[str, Any]) -> Table:
    data["reports"] = [Report(**each) for each in data["reports"]]
    return Table(**data)
