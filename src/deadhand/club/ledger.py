"""What the club keeps, and what it asks of the store that it is handed."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar

from deadhand.club.events.ledger import EventLedger
from deadhand.rooms.parts import Store
from deadhand.rooms.room import Room

P = ParamSpec("P")
T = TypeVar("T")


class Member(NamedTuple):
    """A player who has given a name."""

    id: str
    """Public and random: it opens nothing."""
    player: str
    """The id that stands among the digests of their seats. It is never shown."""
    name: str
    listed: bool = False


class Skill(NamedTuple):
    mu: float
    sigma: float


class Placing(NamedTuple):
    """One seat of a rated game. It outlives the room and the member, since others' ratings follow from it."""

    number: int
    """Counts the club's rated games, in the order in which they were rated."""
    seat: int
    room_id: str
    game: str
    ended: float
    member: str
    place: int
    has_left: bool
    before: Skill
    after: Skill


class Rating(NamedTuple):
    member: str
    game: str
    mu: float
    played: int
    won: int
    is_established: bool


class Score(NamedTuple):
    """The games in which a member finished ahead of an opponent, level and behind."""

    won: int = 0
    drawn: int = 0
    lost: int = 0


class Wish(NamedTuple):
    """The game that someone waits for. `seconds` is 0 for no clock."""

    game: str
    seats: int
    rated: bool
    seconds: int = 0
    increment: int = 0
    per_turn: bool = False


class Seek(NamedTuple):
    member: str
    wish: Wish
    mu: float
    since: float
    seen: float
    party: str | None = None
    """Shared by those who have been picked to play together."""
    is_confirmed: bool = False
    """They have called since they were picked."""
    room_id: str | None = None


class Ledger(Protocol):
    """The store, within one transaction."""

    @property
    def events(self) -> EventLedger: ...

    def members(self, ids: Collection[str]) -> dict[str, Member]: ...

    def member_of(self, player: Sequence[str]) -> Member | None:
        """That of the first of a key's ids to have one."""

    def count_members(self) -> int: ...
    def listed_namesakes(self, name: str) -> list[Member]: ...
    def put_member(self, member: Member) -> None: ...

    def is_barred(self, player: Sequence[str], name: str) -> bool:
        """Whether the operator has taken a name like this from them, even before they last joined."""

    def drop_member(self, member: str) -> None:
        """With their ratings, their seek, and the scores of and against them."""

    def open_room(self, room: Room) -> None:
        """Store a new room of people. Its `code` may change."""

    def change_rooms_of(self, member: str, action: Callable[[Room], None]) -> None:
        """Change the header of each room in which a member has sat. The drafts have no table."""

    def drop_room(self, room_id: str) -> bool:
        """Whoever watches or asks for it is told that it was removed. False if there is none."""

    def next_number(self) -> int: ...
    def put_placings(self, placings: Sequence[Placing], /) -> None: ...
    def drop_placings(self, number: int) -> None: ...
    def placings_in(self, room_id: str) -> list[Placing]: ...

    def placings_of(self, member: str, game: str, limit: int, before: int | None = None) -> list[Placing]:
        """The latest first, from below a number."""

    def games_numbered(self, numbers: Collection[int]) -> list[list[Placing]]: ...
    def rooms_among(self, ids: Collection[str]) -> set[str]: ...

    def skill_of(self, member: str, game: str, before: int | None = None) -> Skill | None:
        """After their latest game, or their latest below a number."""

    def backlogs(self) -> dict[str, int]:
        """For each game whose ratings are being redone after a removal, the number from which that is still due."""

    def put_backlog(self, game: str, number: int | None) -> None: ...

    def ratings(self, members: Collection[str], game: str) -> dict[str, Rating]: ...
    def put_ratings(self, ratings: Sequence[Rating], /) -> None:
        """One of no games is dropped."""

    def leaders(self, game: str, start: int, limit: int) -> list[tuple[Member, Rating]]:
        """Listed members: the established before the provisional, and then by `mu`."""

    def count_ahead(self, rating: Rating) -> int: ...
    def add_scores(self, game: str, scores: Mapping[tuple[str, str], Score], /) -> None: ...

    def scores_of(self, member: str, game: str, start: int, limit: int) -> list[tuple[Member, Score]]:
        """The opponents met most often first."""

    def seeks(self) -> list[Seek]: ...
    def put_seeks(self, seeks: Sequence[Seek], /) -> None: ...
    def drop_seeks(self, members: Collection[str]) -> None: ...


class ClubStore(Store, Protocol):
    """It also calls `ratings.record` within the transaction that saves a room which `is_decided_now`."""

    async def consult(self, work: Callable[Concatenate[Ledger, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Read."""

    async def amend(self, work: Callable[Concatenate[Ledger, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Write, whole or not at all. Amendments take turns, across all processes."""
