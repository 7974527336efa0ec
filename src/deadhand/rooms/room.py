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
from deadhand.table.table import Seat, Table

HUMAN = "human"

Status = Literal["lobby", "playing", "between", "over"]
OfferKind = Literal["undo", "next", "rematch"]


@dataclass(frozen=True)
class Chair:
    """A seat. `keys` are digests of its tokens; a person whom a bot has replaced keeps theirs, and can watch."""

    kind: str = HUMAN
    name: str | None = None
    keys: tuple[str, ...] = ()

    @property
    def is_human(self) -> bool:
        return self.kind == HUMAN

    @property
    def has_player(self) -> bool:
        return self.is_human and bool(self.keys)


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


@dataclass(kw_only=True)
class Header:
    """All that is stored of a room beside its journal. Its fields are a stored format: give a new one a default."""

    id: str
    code: str
    game: str
    options: dict[str, Any]
    chairs: tuple[Chair, ...]
    games: int = 1
    control: TimeControl | None = None
    listed: bool = False
    hints: bool = False
    local: bool = False
    """Made on a private server."""
    host: int | None = None
    keepers: tuple[str, ...] = ()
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
    """Roughly the journal's characters, with which the memory of a loaded room grows."""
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
        return [seat for seat, chair in enumerate(self.chairs) if chair.has_player]

    @property
    def open_seats(self) -> list[int]:
        if self.progress.status == "over":
            return []
        return [seat for seat, chair in enumerate(self.chairs) if chair.is_human and not chair.keys]

    @property
    def is_shared(self) -> bool:
        return sum(chair.is_human for chair in self.chairs) > 1

    @property
    def hints_allowed(self) -> bool:
        return self.hints or not self.is_shared

    @property
    def is_abandoned(self) -> bool:
        """Everyone has given up their token."""
        return not self.keepers and not any(chair.keys for chair in self.chairs)

    @property
    def bot_is_due(self) -> bool:
        """A bot must move, or a match that no person plays must go on."""
        if self.progress.to_act is not None:
            return not self.chairs[self.progress.to_act].is_human
        return self.progress.status == "between" and all(not chair.is_human for chair in self.chairs)

    @property
    def deadline(self) -> float | None:
        return self.clocks.deadline if self.clocks else None

    def seat_of(self, key: str | None) -> int | None:
        for seat, chair in enumerate(self.chairs):
            if key in chair.keys:
                return seat
        return None

    def seats_of(self, keys: Iterable[str]) -> list[int]:
        return sorted({seat for key in keys if (seat := self.seat_of(key)) is not None})

    def knows(self, key: str | None) -> bool:
        return key in self.keepers or self.seat_of(key) is not None


@dataclass(kw_only=True)
class Room(Header):
    """A header with its table. Only a `draft` is ever changed, so a room can be read without a lock."""

    table: Table | None = None
    unsaved: list[Entry] = field(default_factory=list)
    sequel: "Room | None" = None
    """The rematch that this revision creates."""
    is_erased: bool = False
    rendered: dict[int | None, bytes] = field(default_factory=dict)
    """Each seat's state as JSON, made when first asked for."""

    def draft(self) -> Self:
        """The next revision, for an action to change."""
        draft = shallow_copy(self)
        draft.table, draft.revision = self.table and self.table.copy(), self.revision + 1
        draft.notice, draft.unsaved, draft.sequel, draft.rendered = None, [], None, {}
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
        table.seats = [Seat(chair.name, None if chair.is_human else chair.kind) for chair in self.chairs]
        return table.record()

    # For drafts

    def note(self, entry: Entry) -> None:
        """Add to the journal what has just been done to the table."""
        self.unsaved.append(entry)
        self.entries += 1
        self.size += len(entry.kind) + len(entry.text)
        self.offer = None
        self.progress = Progress.of(self.started())
        if entry.kind in ("table", "deal", "undo"):
            self.epoch += 1
        if entry.kind in ("table", "deal") and self.control:
            self.clocks = Clocks((self.control.seconds,) * len(self.chairs))

    def announce(self, notice: Message) -> None:
        self.notice = notice.to_dict()

    def set_chair(self, seat: int, chair: Chair) -> None:
        self.chairs = (*self.chairs[:seat], chair, *self.chairs[seat + 1 :])
        if self.host is None or not self.chairs[self.host].has_player:
            holders = [seat for seat, chair in enumerate(self.chairs) if chair.keys]
            self.host = next(iter(self.players or holders), None)

    def settle(self, uptime: float, now: float) -> None:
        """Finish a draft: date it, and run the clock of the person to act."""
        self.created, self.updated = self.created or now, now
        if self.clocks and self.control:
            due = self.progress.to_act if self.progress.to_act in self.players else None
            self.clocks = self.clocks.pass_to(due, self.control, uptime)
