"""A room at one revision."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from deadhand.core.copying import shallow_copy
from deadhand.core.game import Game
from deadhand.core.message import Message, say
from deadhand.rooms.clocks import Clocks, TimeControl
from deadhand.rooms.entries import Entry
from deadhand.rooms.errors import Refusal
from deadhand.table.table import Seat as RecordedSeat
from deadhand.table.table import Table

HUMAN = "human"

Status = Literal["lobby", "playing", "between", "over"]
OfferKind = Literal["undo", "next", "rematch"]


@dataclass(frozen=True)
class Seat:
    """`digests` are those of its tokens. A person whom a bot has replaced keeps theirs, and can watch."""

    kind: str = HUMAN
    name: str | None = None
    digests: tuple[str, ...] = ()

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN

    @property
    def has_player(self) -> bool:
        return self.is_human and bool(self.digests)


@dataclass(frozen=True)
class Offer:
    kind: OfferKind
    by: int
    agreed: tuple[int, ...]


@dataclass(frozen=True)
class Progress:
    """How play stands. It is stored, so that listing rooms replays none."""

    status: Status = "lobby"
    to_act: int | None = None
    game_index: int = 0
    sheet: tuple[tuple[int, ...], ...] = ()
    totals: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()

    @classmethod
    def of(cls, table: Table) -> Self:
        status: Status = "over" if table.is_over else "between" if table.game.is_over else "playing"
        sheet = tuple(map(tuple, table.sheet))
        return cls(status, table.game.to_act, len(table.games) - 1, sheet, tuple(table.totals), tuple(table.winners))


@dataclass(kw_only=True, eq=False)
class Header:
    """All that is stored of a room beside its entries. `stored` writes every field: give a new one a default."""

    id: str
    code: str
    game: str
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    games: int = 1
    control: TimeControl | None = None
    listed: bool = False
    hints: bool = False
    local: bool = False
    """Made on a private server."""
    host: int | None = None
    host_digests: tuple[str, ...] = ()
    """Digests of the tokens that stand for the host in a room of bots alone."""
    offer: Offer | None = None
    rematch: str | None = None
    clocks: Clocks | None = None
    progress: Progress = Progress()
    notice: dict[str, Any] | None = None
    """What the change to this revision has to say, as a message's data."""
    revision: int = 0
    entries: int = 0
    size: int = 0
    """Roughly the entries' characters, with which the memory of a loaded room grows."""
    epoch: int = 0
    """Counts deals and undoes, after which the events that a screen has shown no longer hold."""
    created: float = 0.0
    updated: float = 0.0

    @property
    def version(self) -> int:
        return max(self.entries - 1, 0)

    @property
    def players(self) -> list[int]:
        """The seats that people are playing."""
        return [seat for seat, each in enumerate(self.seats) if each.has_player]

    @property
    def held_seats(self) -> list[int]:
        """The seats to which someone holds a token, even if a bot plays there now."""
        return [seat for seat, each in enumerate(self.seats) if each.digests]

    @property
    def open_seats(self) -> list[int]:
        if self.progress.status == "over":
            return []
        return [seat for seat, each in enumerate(self.seats) if each.is_human and not each.digests]

    @property
    def is_shared(self) -> bool:
        return sum(each.is_human for each in self.seats) > 1

    @property
    def hints_allowed(self) -> bool:
        return self.hints or not self.is_shared

    @property
    def bot_is_due(self) -> bool:
        """A bot must move, or a match that no person plays must go on."""
        if self.progress.to_act is not None:
            return not self.seats[self.progress.to_act].is_human
        return self.progress.status == "between" and all(not each.is_human for each in self.seats)

    @property
    def deadline(self) -> float | None:
        return self.clocks.deadline if self.clocks else None

    def seat_of(self, digest: str | None) -> int | None:
        return next((seat for seat, each in enumerate(self.seats) if digest in each.digests), None)

    def seats_of(self, digests: Iterable[str]) -> list[int]:
        return sorted({seat for digest in digests if (seat := self.seat_of(digest)) is not None})

    def knows(self, digest: str | None) -> bool:
        return digest in self.host_digests or self.seat_of(digest) is not None


@dataclass(kw_only=True, eq=False)
class Room(Header):
    """A header with its table. Only a `draft` is ever changed, so a room can be read without a lock."""

    table: Table | None = None
    unsaved: list[Entry] = field(default_factory=list)
    sequel: "Room | None" = None
    """The rematch that this revision creates."""
    is_erased: bool = False

    def draft(self) -> Self:
        """The next revision, for an action to change."""
        draft = shallow_copy(self)
        draft.table, draft.revision = self.table and self.table.copy(), self.revision + 1
        draft.notice, draft.unsaved, draft.sequel = None, [], None
        return draft

    def started(self) -> Table:
        if self.table is None:
            raise Refusal(409, say("server.not-begun"))
        return self.table

    def finished_game(self, index: int | None = None) -> Game:
        """A game that has no secrets left: by default the last such."""
        finished = [game for game in self.started().games if game.is_over]
        if not finished or (index is not None and not 0 <= index < len(finished)):
            raise Refusal(409, say("server.not-over"))
        return finished[-1 if index is None else index]

    def record(self) -> str:
        table = self.started().copy()
        if not table.is_over:
            raise Refusal(409, say("server.not-over"))
        table.seats = [RecordedSeat(each.name, None if each.is_human else each.kind) for each in self.seats]
        return table.record()

    # For drafts

    def note(self, entry: Entry) -> None:
        """Add an entry for what has just been done to the table."""
        self.unsaved.append(entry)
        self.entries += 1
        self.size += len(entry.kind) + len(entry.text)
        self.offer = None
        self.progress = Progress.of(self.started())
        if entry.kind in ("table", "deal", "undo"):
            self.epoch += 1
        if entry.kind in ("table", "deal") and self.control:
            self.clocks = Clocks((self.control.seconds,) * len(self.seats))

    def announce(self, notice: Message) -> None:
        self.notice = notice.to_dict()

    def set_seat(self, seat: int, taken: Seat) -> None:
        self.seats = (*self.seats[:seat], taken, *self.seats[seat + 1 :])
        if self.host is None or not self.seats[self.host].has_player:
            self.host = next(iter(self.players or self.held_seats), None)

    def settle(self, uptime: float, now: float) -> None:
        """Finish a draft: date it, and run the clock of the person to act."""
        self.created, self.updated = self.created or now, now
        if self.clocks and self.control:
            due = self.progress.to_act if self.progress.to_act in self.players else None
            self.clocks = self.clocks.pass_to(due, self.control, uptime)
