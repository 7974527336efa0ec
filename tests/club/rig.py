"""A club with no server, thread or real time, on the real SQL store in memory."""

from functools import cache
from unittest.mock import patch

from sqlalchemy import select

from deadhand.club import answers, seeking
from deadhand.club.service import ClubService
from deadhand.rooms.answers import play
from deadhand.server.storage import database, schema
from deadhand.server.storage.store import SqlStore
from tests.rooms.rig import MemoryStore, Person, Site, done

_COMPILED = {}


@cache
def _migrated():
    return database.Database("sqlite://").engine


def _copy_schema(engine):
    with _migrated().connect() as source, engine.connect() as target:
        source.connection.driver_connection.backup(target.connection.driver_connection)


class InlineStore(SqlStore):
    read, all = staticmethod(MemoryStore.read), MemoryStore.all

    def __init__(self):
        _migrated()
        with patch.object(database, "migrate", _copy_schema):
            super().__init__("sqlite://")
        self.engine.dialect = _migrated().dialect  # So that statements are compiled once for all tests.
        self.engine.update_execution_options(compiled_cache=_COMPILED)
        self._commits.save = self._save_alone

    async def _save_alone(self, draft):
        return bool(await self._update([draft]))

    async def run(self, work, /, *args, **kwargs):
        with self.engine.begin() as connection:
            return work(connection, *args, **kwargs)

    @property
    def texts(self):
        return dict(self.rows(schema.rooms.c.id, schema.rooms.c.header))

    def rows(self, *what):
        with self.engine.connect() as connection:
            return [tuple(row) for row in connection.execute(select(*what))]


class Club(Site):
    """Each person's name is also their key."""

    new_store, new_service = InlineStore, ClubService

    def __init__(self, store=None):
        super().__init__(store)
        self.service.most_members = 1_000
        self.store.now, self.store.uptime = self.service.clock.now, self.service.clock.uptime

    def amend(self, work, *args, **kwargs):
        return done(self.store.amend(work, *args, **kwargs))

    def join(self, name, listed=True):
        return self.ask(answers.change_member, name, name=name, listed=listed)["member"]["id"]

    def id_of(self, key):
        return self.ask(answers.own_member, key)["member"]["id"]

    def rated(self, *names, game="lawn", **more):
        """These people, in a rated room that has been dealt."""
        room = self.room(game, ["human"] * len(names), rated=True, **more)
        return [room.sit(name, name) for name in names]

    def win(self, winner, *losers, game="lawn"):
        """Gives the room's id."""
        first, *others = self.rated(winner, *losers, game=game)
        for person in others:
            person.ask(play.resign)
        return first.id

    def page(self, key, game="lawn", answer=answers.player_page, **more):
        """Someone's own."""
        return self.ask(answer, key, member=self.id_of(key), game=game, **more)

    def seek(self, name, game="lawn", **wish):
        self.ask(answers.begin_waiting, name, game=game, name=name, **wish)

    def calls(self, *names, rounds=4):
        """These go on calling, a second apart. Gives the room that each has been told of, or None."""
        for _ in range(rounds):
            self.seconds += seeking.GATHERING / 3
            told = [self.ask(answers.keep_waiting, name)["room"] for name in names]
        return told

    def seat_of(self, key, room_id):
        seat = Person(self, room_id, key=key).state["seat"]
        return Person(self, room_id, f"seat:{seat}", seat, key)
