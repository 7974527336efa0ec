"""What rooms are handed by the program that runs them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from deadhand.core.game import View
from deadhand.rooms.entries import Entry
from deadhand.rooms.room import Header, Room

T = TypeVar("T")


class Clock(NamedTuple):
    """Three readings in seconds: Unix time; one that never jumps; one that stands still while nobody can play."""

    now: Callable[[], float]
    steady: Callable[[], float]
    uptime: Callable[[], float]


class Store(Protocol):
    """Each call happens whole or not at all, and may raise `Unavailable`. Lists have the latest change first."""

    async def create(self, room: Room) -> bool:
        """Keep a header and its `unsaved` entries. False if the code is taken."""

    async def save(self, draft: Room) -> bool:
        """Likewise, with its `sequel`, or erase it. False too unless the revision before it is the one stored."""

    async def load(self, room_id: str, known: Header | None) -> tuple[Header, list[Entry]] | None:
        """The header, which is `known` itself if that is up to date, and the entries that `known` lacks.

        It may raise `Removed` in place of giving None.
        """

    async def find_code(self, code: str) -> str | None: ...
    async def headers(self, ids: Sequence[str]) -> list[Header]: ...

    async def held(self, player: Sequence[str], before: float, limit: int) -> list[Header]:
        """The rooms last changed `before` a time that have one of these ids among their `owners`."""

    async def listed(self, since: float, limit: int) -> list[Header]: ...
    async def local(self, limit: int) -> list[Header]: ...


class Bots(Protocol):
    names: list[str]

    def ready(self, game: str, level: str) -> bool:
        """Whether a bot can be made at once. If not, preparing it begins."""

    async def think(self, kind: str, view: View) -> str: ...


class Background(Protocol):
    async def run(self, work: Callable[..., T], *args: Any) -> T:
        """Do slow work that nobody's move waits for. It may queue, or be refused."""

    async def run_now(self, work: Callable[..., T], *args: Any) -> T: ...
