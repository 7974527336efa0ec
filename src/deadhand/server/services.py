"""The rooms of one running server: on SQL, with threads, within limits, and beside other processes."""

import time
from collections.abc import Sequence
from typing import Any

from deadhand.club.service import ClubService
from deadhand.core.message import say
from deadhand.rooms.errors import Refusal
from deadhand.rooms.parts import Clock
from deadhand.rooms.service import Privilege, Quota
from deadhand.rooms.watchers import Attendance
from deadhand.server.background import BackgroundThreads
from deadhand.server.bots import BotThreads
from deadhand.server.club_word import ClubWord
from deadhand.server.event_news import EventNews
from deadhand.server.metrics import Metrics
from deadhand.server.rates import Rates
from deadhand.server.reviews import Reviews
from deadhand.server.settings import Settings
from deadhand.server.storage.health import Health
from deadhand.server.storage.store import SqlStore


class Server(ClubService):
    store: SqlStore
    bots: BotThreads
    background: BackgroundThreads

    def __init__(self, settings: Settings) -> None:
        """Opens and migrates the database."""
        store, limits, metrics = SqlStore(settings.database), settings.limits, Metrics()
        self.rates, self.reviews = Rates(limits), Reviews(is_limited=not settings.private)
        clock, bots = Clock(store.now, time.monotonic, store.uptime), BotThreads(settings, metrics, self.rates.company)
        super().__init__(store, clock, bots, BackgroundThreads(self.rates.company), limits.away_seconds)
        self.settings, self.private, self.address = settings, settings.private, settings.address
        self.most_members, self.lists_publicly = limits.players, settings.listing
        self.metrics, self.health = metrics, Health(store)
        word = settings.club_word
        self.club_word = None if word is None else ClubWord(word, store, self.rates.quotas["wrong_words"])
        self.active_rooms = 0
        """Rooms changed in the last hour, as last counted, and those made here since."""
        self.most_events, self.most_entrants = limits.events, limits.entrants
        self.event_news = EventNews(store)
        metrics.watch("sockets", "Open sockets", lambda: self.rates.sockets)
        metrics.watch("rooms_in_memory", "Rooms held by this process", lambda: len(self.registry))
        metrics.watch("rooms_active", "Rooms changed in the last hour, by any process", lambda: self.active_rooms)
        metrics.watch("bot_searches", "Searches running or waiting", lambda: bots.searches)
        metrics.watch("background_jobs", "Hints, reviews and imports waiting", lambda: self.background.waiting)
        metrics.watch("database_failures", "Failed transactions since the start", lambda: store.failures)

    async def permit(self, privilege: Privilege, address: str, player: tuple[str, ...]) -> None:
        if privilege == "list" and not self.lists_publicly:
            raise Refusal(403, say("operator.no-listing"))
        if self.club_word:
            await self.club_word.require(player)

    def check_quota(self, quota: Quota, who: str) -> None:
        self.rates.quotas[quota].check(who)

    def use_quota(self, quota: Quota, who: str) -> None:
        if quota == "rooms" and self.active_rooms >= self.settings.limits.rooms:
            raise Refusal(503, say("server.too-many-rooms"), retry_after=60)
        self.rates.quotas[quota].use(who)
        self.active_rooms += quota == "rooms"

    async def player_of(self, key: str) -> tuple[str, ...]:
        return await self.store.players.of(key)

    async def elsewhere(self, room_ids: Sequence[str]) -> dict[str, Attendance]:
        """The sockets here are told of any change."""
        self.watchers.set_elsewhere(found := await self.store.read_attendance(room_ids))
        return found

    async def broadcast(self, room_id: str, frame: dict[str, Any]) -> None:
        await super().broadcast(room_id, frame)
        await self.store.announce("reaction", room_id, frame=frame)

    def close(self) -> None:
        for part in (self.bots, self.background, self.store):
            part.close()
