"""The parts of one running server, put together."""

from collections.abc import Sequence

from deadhand.core.message import say
from deadhand.rooms.errors import Refusal
from deadhand.rooms.registry import Registry
from deadhand.rooms.watchers import Audience
from deadhand.server.background import Background
from deadhand.server.bots import Bots
from deadhand.server.metrics import Metrics
from deadhand.server.rates import Rates
from deadhand.server.settings import Settings
from deadhand.server.storage import attendance
from deadhand.server.storage.attendance import Attendance
from deadhand.server.storage.database import Database
from deadhand.server.storage.news import News
from deadhand.server.storage.uptime import Uptime


class Server:
    def __init__(self, settings: Settings) -> None:
        """Opens and migrates the database."""
        self.settings = settings
        self.database = Database(settings.database)
        self.news = News(self.database.engine)
        self.uptime = Uptime()
        self.audience = Audience(settings.limits.away_seconds)
        self.registry = Registry(self.database, self.news, self.uptime, self.audience)
        self.bots = Bots(settings.limits, settings.plugins)
        self.background = Background()
        self.rates = Rates(settings.limits)
        self.active_rooms = 0
        """Rooms changed in the last hour, as last counted, and those made here since."""
        self.metrics = metrics = Metrics()
        metrics.watch("sockets", "Open sockets", lambda: self.rates.sockets)
        metrics.watch("rooms_in_memory", "Rooms held by this process", lambda: len(self.registry))
        metrics.watch("rooms_active", "Rooms changed in the last hour, by any process", lambda: self.active_rooms)
        metrics.watch("bot_searches", "Searches running or waiting", lambda: self.bots.searches)
        metrics.watch("background_jobs", "Hints, reviews and imports waiting", lambda: self.background.waiting)
        metrics.watch("database_failures", "Failed transactions since the start", lambda: self.database.failures)

    def admit_room(self, address: str) -> None:
        if self.active_rooms >= self.settings.limits.rooms:
            raise Refusal(503, say("server.too-many-rooms"), retry_after=60)
        self.rates.rooms.use(address)
        self.active_rooms += 1

    async def elsewhere(self, room_ids: Sequence[str]) -> dict[str, Attendance]:
        """Who is connected to these rooms through other processes. The sockets here are told of any change."""
        if not self.database.is_shared:
            return dict.fromkeys(room_ids, Attendance())
        found = await self.database.run(attendance.read, self.news.process_id, room_ids)
        self.audience.set_elsewhere(found)
        return found

    def close(self) -> None:
        for part in (self.news, self.bots, self.background, self.database):
            part.close()
