"""Rooms in the browser's database, which `web/net/site/database.js` opens."""

import json
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any

from deadhand.core.message import say
from deadhand.rooms.entries import Entry
from deadhand.rooms.errors import Unavailable
from deadhand.rooms.room import Header, Room
from deadhand.rooms.states import Data
from deadhand.rooms.stored import header_data, read_header

Line = Callable[[str], Awaitable[str]]
"""A line to the other side of the worker: `[method, *arguments]` goes out as JSON, and JSON comes back."""


async def call(line: Line, method: str, *arguments: Any) -> Any:
    return json.loads(await line(json.dumps([method, *arguments])))


class BrowserStore:
    def __init__(self, database: Line, uptime: Callable[[], float]) -> None:
        self._database, self._uptime = database, uptime

    async def create(self, room: Room) -> bool:
        return await self.write([change(room, room.unsaved, over=None)])

    async def save(self, draft: Room) -> bool:
        sequel = [change(draft.sequel, draft.sequel.unsaved, over=None)] if draft.sequel else []
        return await self.write([change(draft, draft.unsaved, draft.revision - 1, draft.is_erased), *sequel])

    async def write(self, changes: list[Data]) -> bool:
        """All or none. The uptime goes with them, so that no stored clock was started later than it."""
        return bool(await self._ask("write", changes, self._uptime()))

    async def load(self, room_id: str, known: Header | None) -> tuple[Header, list[Entry]] | None:
        if (found := await self._ask("read", room_id, known.entries if known else 0)) is None:
            return None
        if known and known.revision == found["header"]["revision"]:
            return known, []
        return read_header(found["header"]), [Entry(*entry) for entry in found["entries"]]

    async def all(self) -> list[Header]:
        return sorted(map(read_header, await self._ask("headers")), key=lambda room: -room.updated)

    async def stored_uptime(self) -> float:
        return float(await self._ask("uptime"))

    async def find_code(self, code: str) -> str | None:
        return next((room.id for room in await self.all() if room.code == code), None)

    async def headers(self, ids: Sequence[str]) -> list[Header]:
        return [room for room in await self.all() if room.id in ids]

    async def held(self, player: Sequence[str], before: float, limit: int) -> list[Header]:
        return [room for room in await self.all() if room.updated < before and {*room.owners} & {*player}][:limit]

    async def listed(self, since: float, limit: int) -> list[Header]:
        """None, since nobody could come."""
        return []

    async def local(self, limit: int) -> list[Header]:
        return (await self.all())[:limit]

    async def _ask(self, method: str, *arguments: Any) -> Any:
        answer = await call(self._database, method, *arguments)
        if "fault" in answer:
            raise Unavailable(503, say(f"site.store.{answer['fault']}"))
        return answer.get("result")


def change(room: Header, added: Iterable[Entry], over: int | None, erase: bool = False) -> Data:
    """A room with its last entries, to be written only `over` that revision; for None, only if it is new."""
    return {"header": header_data(room), "added": list(added), "over": over, "erase": erase}
