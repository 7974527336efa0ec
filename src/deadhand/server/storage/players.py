"""What each player's key holds, remembered so that a move needs no query for it."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from deadhand.rooms import tokens
from deadhand.server.storage import grants
from deadhand.server.storage.database import Database

_REMEMBERED = 50_000
_OVERLAP = 15.0
"""Seconds by which each look at the changes goes back before the last, for slow commits and others' clocks."""


class Players:
    """A change holds at once in the process that makes it, and in the others when they next `catch_up`."""

    def __init__(self, database: Database) -> None:
        self._database, self._looked = database, time.time()
        self._known: grants.Grants = {}
        self._followers: dict[asyncio.Future[None], tuple[str, tuple[str, ...]]] = {}

    async def of(self, key: str) -> tuple[str, ...]:
        holder = tokens.player_id(key)
        if (players := self._known.get(holder)) is None:
            if len(self._known) >= _REMEMBERED:
                self._known.clear()
            players = self._known[holder] = await self._database.run(grants.read, holder)
        return players

    async def catch_up(self) -> None:
        now = time.time()
        self.note(await self._database.run(grants.changed, self._looked - _OVERLAP))
        self._looked = now

    def note(self, changes: grants.Grants) -> None:
        for holder in changes:
            self._known.pop(holder, None)
        for change, (holder, players) in self._followers.items() if changes else ():
            if changes.get(holder, players) != players and not change.done():
                change.set_result(None)

    @contextmanager
    def follow(self, key: str | None, players: tuple[str, ...]) -> Iterator[asyncio.Future[None]]:
        """A future that is done when the key no longer holds just these players."""
        change = asyncio.get_running_loop().create_future()
        if key:
            self._followers[change] = tokens.player_id(key), players
        try:
            yield change
        finally:
            self._followers.pop(change, None)
