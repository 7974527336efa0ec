"""Reviews and deep rankings as server-sent events, within limits that keep them from crowding out the games."""

import asyncio
import time
from collections.abc import AsyncIterator

from pydantic_core import to_json

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.rooms.errors import Refusal, error_data
from deadhand.rooms.states import Data
from deadhand.server.rates import Rate

AT_ONCE = 4
AT_ONCE_EACH = 2
PER_HOUR_EACH = 60
MAX_MOVES = 2_000
MAX_SECONDS = 300
_WARMING_POLL = 0.5


class Reviews:
    """A private server has only its owner to serve, and no limits."""

    def __init__(self, *, is_limited: bool) -> None:
        self._is_limited, self._rate = is_limited, Rate(PER_HOUR_EACH, 3_600)
        self._readers: dict[object, tuple[str, float]] = {}

    async def stream(self, address: str, events: AsyncIterator[Data], kind: str = "review") -> AsyncIterator[bytes]:
        """What can be refused before the stream begins is raised here. Later it is the stream's last event.

        All kinds share the places, and each has its own ration for the hour.
        """
        start = await anext(events)
        if self._is_limited:
            self._check(address, kind, start["total"])
        return self._lines(address, kind, start, events)

    def _check(self, address: str, kind: str, moves: int) -> None:
        if moves > MAX_MOVES:
            raise InputError(say("coach.error.too-long", limit=MAX_MOVES))
        # A reader who stalls holds a place only until its deadline.
        served = [reader for reader, deadline in self._readers.values() if deadline > time.monotonic()]
        if len(served) >= AT_ONCE or served.count(address) >= AT_ONCE_EACH:
            raise Refusal(503, say("coach.error.busy"), retry_after=5)
        self._rate.forget_the_quiet()
        self._rate.check(f"{kind} {address}")

    async def _lines(self, address: str, kind: str, event: Data, events: AsyncIterator[Data]) -> AsyncIterator[bytes]:
        deadline = time.monotonic() + MAX_SECONDS
        try:
            if self._is_limited:
                self._check(address, kind, event["total"])
                self._rate.use(f"{kind} {address}")
                self._readers[events] = address, deadline
            while event["type"] not in ("review", "done"):
                yield b"data: %b\n\n" % to_json(event)
                if event["type"] == "warming":
                    await asyncio.sleep(_WARMING_POLL)
                if self._is_limited and time.monotonic() > deadline:
                    raise InputError(say("coach.error.busy"))
                event = await anext(events)
        except InputError as error:
            event = {"type": "error", **error_data(error.reason)}
        finally:
            self._readers.pop(events, None)
        yield b"data: %b\n\n" % to_json(event)
