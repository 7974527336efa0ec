"""Reviews as streams of events, and the limits that keep them from crowding out the games.

A review is graded one move at a time on the background thread, and only as fast as it is read. So other work gets
its turn after every move, and a review ends when its reader goes away.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any

from pydantic_core import to_json

from deadhand.coach.chances import LEVEL
from deadhand.coach.review import Graded, Step, review_steps, summarise
from deadhand.core.errors import InputError
from deadhand.core.game import Game
from deadhand.core.message import say
from deadhand.rooms import states
from deadhand.rooms.errors import Refusal, error_data
from deadhand.server.rates import Rate
from deadhand.server.services import Server

AT_ONCE = 4
AT_ONCE_EACH = 2
PER_HOUR_EACH = 60
MAX_MOVES = 2_000
MAX_SECONDS = 300

_WARMING_POLL = 0.5


@dataclass(frozen=True, eq=False)
class _Place:
    address: str
    deadline: float


class Desk:
    """Who is being served. A private server has only its owner to serve, and no limits."""

    def __init__(self) -> None:
        self._places: set[_Place] = set()
        self._rate = Rate(PER_HOUR_EACH, 3_600)

    def check(self, address: str, game: Game) -> None:
        """Raise unless there is room for this review."""
        if len(game.history) > MAX_MOVES:
            raise InputError(say("coach.error.too-long", limit=MAX_MOVES))
        # A reader who stalls holds a place only until its deadline.
        served = [place.address for place in self._places if place.deadline > time.monotonic()]
        if len(served) >= AT_ONCE or served.count(address) >= AT_ONCE_EACH:
            raise Refusal(503, say("coach.error.busy"), retry_after=5)
        self._rate.check(address)

    @contextmanager
    def place(self, address: str, game: Game) -> Iterator[float]:
        """Hold a place, and give the time by which it must be left."""
        self.check(address, game)
        self._rate.forget_the_quiet()
        self._rate.use(address)
        place = _Place(address, time.monotonic() + MAX_SECONDS)
        self._places.add(place)
        try:
            yield place.deadline
        finally:
            self._places.remove(place)


async def review_events(server: Server, game: Game, deadline: float) -> AsyncIterator[bytes]:
    """`warming` while the bot compiles, a `move` for each move, and then the `review`."""
    while not server.bots.ready(game.name, LEVEL):
        _keep_to(deadline)
        yield event("warming")
        await asyncio.sleep(_WARMING_POLL)
    steps = review_steps(game)
    moves: list[Graded] = []
    for _ in game.history:
        _keep_to(deadline)
        yield await server.background.run(_grade_next, steps, moves)
    yield await server.background.run(_conclude, game, moves)


def event(kind: str, **fields: Any) -> bytes:
    """One server-sent event."""
    return b"data: " + to_json({"type": kind, **fields}) + b"\n\n"


def failure(error: InputError) -> bytes:
    return event("error", **error_data(error.reason))


def _keep_to(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise InputError(say("coach.error.busy"))


def _grade_next(steps: Iterator[Step], moves: list[Graded]) -> bytes:
    graded, view, played, better = next(steps)
    moves.append(graded)
    shown = (
        {"played": played.to_dict(), "better": better and better.to_dict(), **states.picture(view)} if played else {}
    )
    return event("move", index=len(moves) - 1, **asdict(graded), **shown)


def _conclude(game: Game, moves: list[Graded]) -> bytes:
    return event("review", **summarise(game, moves), **states.picture(game.view(None)))
