"""A room at one revision."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self

from deadhand.core.copying import shallow_copy
from deadhand.core.game import Game
from deadhand.core.message import Message, say
from deadhand.games import ruleset_of
from deadhand.rooms import tokens
from deadhand.rooms.clocks import Clocks, TimeControl
from deadhand.rooms.entries import Entry, clock_readings
from deadhand.rooms.errors import Refusal
from deadhand.rooms.places import places
from deadhand.table.outcomes import Absence, Outcome
from deadhand.table.table import Seat as RecordedSeat
from deadhand.table.table import Table

HUMAN = "human"
FORMAT = 2
_LOG_KEPT, _REQUESTS_KEPT, _MOVES_KEPT = 40, 24, 3
_BOT_COMES, _PERSON_COMES = ("lent", "resign", "timeout", "bot-seated"), ("returned", "sat")

Status = Literal["lobby", "playing", "between", "over"]
OfferKind = Literal["undo", "next", "rematch"]


@dataclass(frozen=True)
class Seat:
    """`digests` are those of its tokens, and its players' ids. A person whom a bot has replaced keeps theirs."""

    kind: str = HUMAN
    name: str | None = None
    digests: tuple[str, ...] = ()
    absence: Absence | None = None
    """Why a bot plays a person's seat."""
    request: str | None = None
    """The digest of the request by which it was taken."""
    member: str | None = None
    """The club's id of whoever sits here, in a contest."""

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


class Seen(NamedTuple):
    """Cards have been shown that the rules hide: those of a seat, or all in a game's record."""

    cause: Literal["seat", "record", "import"]
    game: int
    seat: int | None = None


class Change(NamedTuple):
    """Something has happened to a seat, after so many moves of a game."""

    what: str
    seat: int
    game: int = 0
    move: int = 0

    def words(self) -> Message:
        return say(f"server.notice.{self.what}", seat=self.seat, number=self.seat + 1)


@dataclass(frozen=True)
class Progress:
    """How play stands. It is stored, so that listing rooms replays none."""

    status: Status = "lobby"
    to_act: int | None = None
    game_index: int = 0
    sheet: tuple[tuple[int, ...], ...] = ()
    totals: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    outcome: Outcome | None = None

    def after(self, table: Table, absent: dict[int, Absence]) -> Self:
        """A game's outcome is fixed as it ends, with those who are `absent` then."""
        game, index = table.game, len(table.games) - 1
        if not game.is_over and self.status == "playing" and self.game_index == index:
            return replace(self, to_act=game.to_act)
        status: Status = "over" if table.is_over else "between" if game.is_over else "playing"
        sheet, kept = tuple(map(tuple, table.sheet)), self.outcomes[:index]
        new = (table.outcome_of(at).without(absent if at == index else {}) for at in range(len(kept), len(sheet)))
        outcome = table.outcome and table.outcome.without(absent)
        scores = sheet, tuple(table.totals), outcome.winners if outcome else ()
        return type(self)(status, game.to_act, index, *scores, (*kept, *new), outcome)


@dataclass(kw_only=True, eq=False)
class Header:
    """All that is stored of a room beside its entries. `stored` writes every field: give a new one a default."""

    format: int = FORMAT
    id: str
    code: str
    game: str
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    games: int = 1
    control: TimeControl | None = None
    listed: bool = False
    hints: bool = False
    takeover: bool = False
    """All have agreed that an absent player's seat may be given to another person."""
    rated: bool = False
    event: str | None = None
    """The id of the club's event at which this is a table."""
    leavers: tuple[int, ...] = ()
    """The seats that were left before a contest was decided."""
    places: tuple[int, ...] = ()
    """Each seat's place in a contest, counted from 1. It is set once, and then stands whatever happens."""
    awaited_since: float | None = None
    """The uptime at which an undecided contest last moved on, by play or by an offer of the next game."""
    local: bool = False
    """Made on a private server."""
    host: int | None = None
    host_digests: tuple[str, ...] = ()
    """Digests of the tokens that stand for the host in a room of bots alone."""
    offer: Offer | None = None
    rematch: str | None = None
    clocks: Clocks | None = None
    progress: Progress = Progress()
    unseen: tuple[int, ...] = ()
    """The seats whose clocks wait until their players have seen this game."""
    seen: tuple[Seen, ...] = ()
    log: tuple[Change, ...] = ()
    removed: tuple[str, ...] = ()
    """The digests whose seats were taken from them. They are told so."""
    requests: tuple[str, ...] = ()
    """Digests of the last requests, which are not carried out again. Moves, being many, have their own."""
    move_requests: tuple[str, ...] = ()
    notices: tuple[dict[str, Any], ...] = ()
    """What the change to this revision has to say, as messages' data."""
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
        """A seat that is lent still counts: its player may be back."""
        return sum(each.is_human or each.absence == "lent" for each in self.seats) > 1

    @property
    def owners(self) -> set[str]:
        """The players in whose lists this room is."""
        held = [digest for each in self.seats for digest in each.digests]
        return set(filter(tokens.is_player, (*held, *self.host_digests, *self.removed)))

    @property
    def is_contest(self) -> bool:
        """Its result counts for something, so each seat stays with the person who was dealt in."""
        return self.rated or self.event is not None

    @property
    def is_undecided(self) -> bool:
        """A contest that has been dealt, and has no result yet."""
        return self.is_contest and self.progress.status != "lobby" and not self.places

    @property
    def together(self) -> list[list[int]]:
        """The groups of seats that one player holds, and whose cards they therefore all see."""
        held = [digest for each in self.seats for digest in each.digests]
        return [list(each) for each in sorted({(*self.seats_of([it]),) for it in held if held.count(it) > 1})]

    @property
    def hints_allowed(self) -> bool:
        return not self.rated and (self.hints or not self.is_shared)

    @property
    def bot_is_due(self) -> bool:
        """A bot must move, or a match that no person plays must go on."""
        if self.progress.to_act is not None:
            return not self.seats[self.progress.to_act].is_human
        return self.progress.status == "between" and all(not each.is_human for each in self.seats)

    @property
    def deadline(self) -> float | None:
        return self.clocks.deadline if self.clocks else None

    def seats_of(self, digests: Collection[str]) -> list[int]:
        wanted = set(digests)
        return [seat for seat, each in enumerate(self.seats) if not wanted.isdisjoint(each.digests)]

    def made_by_others(self, index: int, movers: Iterable[int]) -> set[int]:
        """The moves of a game that a bot made for a person, or that were made before a person took the seat over."""

        def is_others(number: int, seat: int) -> bool:
            changes = [(each.what, (each.game, each.move) <= (index, number)) for each in self.log if each.seat == seat]
            past = [what for what, is_past in changes if is_past and what in (*_BOT_COMES, *_PERSON_COMES)]
            return ("took-over", False) in changes or (bool(past) and past[-1] in _BOT_COMES)

        return {number for number, seat in enumerate(movers) if is_others(number, seat)}

    def knows(self, digests: Collection[str]) -> bool:
        return bool(self.seats_of(digests)) or any(each in self.host_digests for each in digests)

    def has_removed(self, digests: Collection[str]) -> bool:
        return any(each in self.removed for each in digests) and not self.knows(digests)

    def has_done(self, request: str | None) -> bool:
        return request in self.move_requests or request in self.requests


@dataclass(kw_only=True, eq=False)
class Room(Header):
    """A header with its table. Only a `draft` is ever changed, so a room can be read without a lock."""

    table: Table | None = None
    unsaved: list[Entry] = field(default_factory=list)
    sequel: "Room | None" = None
    """The rematch that this revision creates."""
    readings: tuple[str, ...] = ()
    """The clocks at each move of this game."""
    is_erased: bool = False
    is_unchanged: bool = False
    """The action found nothing to do, so this draft is not stored."""
    keeps_date: bool = False
    """The change is no news, and leaves the room where it is in lists."""
    has_new_owners: bool = False
    is_decided_now: bool = False
    """This revision sets the `places`."""
    erasure: Message | None = None
    """Why it is erased, if that was not its players' doing."""

    def draft(self) -> Self:
        """The next revision, for an action to change."""
        draft = shallow_copy(self)
        draft.table, draft.revision = self.table and self.table.copy(), self.revision + 1
        draft.notices, draft.unsaved, draft.sequel = (), [], None
        draft.keeps_date = draft.has_new_owners = draft.is_decided_now = False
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
        self.awaited_since = None
        self.drop_offer()
        self.take_stock()
        if entry.kind in ("table", "deal", "undo"):
            self.epoch += 1
        if entry.kind in ("table", "deal") and self.control:
            self.clocks = Clocks((self.control.seconds,) * len(self.seats))
            self.unseen = tuple(self.held_seats)

    def take_stock(self) -> None:
        absent = {seat: each.absence for seat, each in enumerate(self.seats) if each.absence}
        self.progress = self.progress.after(self.started(), absent)

    def note_leaver(self, seat: int) -> None:
        if self.is_undecided and seat not in self.leavers:
            self.leavers += (seat,)

    def drop_offer(self) -> None:
        if self.offer and self.offer.kind == "undo":
            self.announce(say("server.notice.lapsed", seat=self.offer.by))
        self.offer = None

    def announce(self, notice: Message) -> None:
        self.notices += (notice.to_dict(),)

    def announce_seat(self, what: str, seat: int) -> None:
        change = Change(what, seat, self.progress.game_index, len(self.table.game.history) if self.table else 0)
        self.announce(change.words())
        if self.table:
            self.log = (*self.log, change)[-_LOG_KEPT:]

    def note_seen(self, cause: Literal["seat", "record", "import"], seat: int | None = None) -> None:
        if (seen := Seen(cause, self.progress.game_index, seat)) not in self.seen:
            self.seen += (seen,)

    def note_hand_seen(self, seat: int) -> None:
        if self.progress.status == "playing" and ruleset_of(self.game).secret_hands:
            self.note_seen("seat", seat)

    def remember(self, request: str | None) -> None:
        if request and self.unsaved and self.unsaved[0].kind == "move":
            self.move_requests = (*self.move_requests, request)[-_MOVES_KEPT:]
        elif request:
            self.requests = (*self.requests, request)[-_REQUESTS_KEPT:]

    def set_seat(self, seat: int, taken: Seat) -> None:
        self.seats = (*self.seats[:seat], taken, *self.seats[seat + 1 :])
        if self.host is None or not self.seats[self.host].has_player:
            self.host = next(iter(self.players or self.held_seats), None)

    def settle(self, uptime: float, now: float) -> None:
        """Finish a draft: date it, and run the clock of the person to act."""
        self.created, self.updated = self.created or now, self.updated if self.keeps_date else now
        if self.is_contest and not self.places:
            self.places = places(len(self.seats), self.progress.outcome, self.leavers)
            self.is_decided_now = bool(self.places)
            self.awaited_since = uptime if self.awaited_since is None else self.awaited_since
        if not (self.clocks and self.control):
            return
        if has_moved := any(entry.kind == "move" for entry in self.unsaved):
            reading = " ".join(f"{left:.3f}" for left in self.clocks.read(uptime))
            self.unsaved = [entry._replace(clocks=reading) for entry in self.unsaved]
        self.readings = clock_readings(self.readings, self.unsaved)
        due = self.progress.to_act
        if due is not None and (not self.seats[due].is_human or (due in self.unseen and self.seats[due].digests)):
            due = None
        self.clocks = self.clocks.pass_to(due, self.control, uptime, has_moved=has_moved)
