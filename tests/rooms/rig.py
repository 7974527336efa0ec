"""Rooms with no server, thread, event loop or real time: nothing happens but what a test asks for."""

import json
import random
import secrets
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from inspect import signature
from unittest.mock import patch

from deadhand.bots.registry import COMPILED, LEVELS, bot_for
from deadhand.core.errors import InputError
from deadhand.rooms import play as moves
from deadhand.rooms import tokens
from deadhand.rooms.answers import history, play, seats
from deadhand.rooms.bot_turns import move_for_bot
from deadhand.rooms.callers import Caller
from deadhand.rooms.errors import as_refusal
from deadhand.rooms.feed import Feed
from deadhand.rooms.parts import Clock
from deadhand.rooms.service import RoomService
from deadhand.rooms.stored import header_data, read_header
from deadhand.rooms.watchers import Watcher

AWAY = 30
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


@contextmanager
def seeded(seed):
    """Deals, ids, codes and tokens all come from `secrets`, and so follow from `seed` in here."""
    rng = random.Random(seed)
    with patch.multiple(secrets, randbits=rng.getrandbits, choice=rng.choice, token_bytes=rng.randbytes):
        yield


def done(coroutine):
    """The result of a coroutine that never has to wait."""
    try:
        while True:
            assert coroutine.send(None) is None
    except StopIteration as stop:
        return stop.value


def plain(data):
    return json.loads(json.dumps(data))


class MemoryStore:
    """It holds headers as JSON text, as a real store does."""

    def __init__(self):
        self.texts, self.entries = {}, defaultdict(list)

    @staticmethod
    @lru_cache
    def read(text):
        return read_header(json.loads(text))

    def all(self):
        return sorted(map(self.read, self.texts.values()), key=lambda room: -room.updated)

    async def create(self, room):
        if await self.find_code(room.code):
            return False
        self._write(room)
        return True

    async def save(self, draft):
        if draft.id not in self.texts or json.loads(self.texts[draft.id])["revision"] != draft.revision - 1:
            return False
        if draft.sequel and not await self.create(draft.sequel):
            return False
        self._write(draft)
        if draft.is_erased:
            del self.texts[draft.id], self.entries[draft.id]
        return True

    def _write(self, room):
        self.texts[room.id] = json.dumps(header_data(room))
        self.entries[room.id] += room.unsaved

    async def load(self, room_id, known):
        if room_id not in self.texts:
            return None
        header = self.read(self.texts[room_id])
        if known and known.revision == header.revision:
            return known, []
        return header, self.entries[room_id][known.entries if known else 0 :]

    async def find_code(self, code):
        return next((room.id for room in self.all() if room.code == code), None)

    async def headers(self, ids):
        return [room for room in self.all() if room.id in ids]

    async def held(self, player, before, limit):
        return [room for room in self.all() if room.owners & set(player) and room.updated < before][:limit]

    async def listed(self, since, limit):
        return [room for room in self.all() if room.listed and room.open_seats and room.updated > since][:limit]

    async def local(self, limit):
        return [room for room in self.all() if room.local][:limit]


class InlineBots:
    """The levels that need compiling never become ready."""

    def __init__(self):
        self.names = list(LEVELS)

    def ready(self, game, level):
        return level not in COMPILED

    async def think(self, kind, view):
        return bot_for(view.game, kind, seed=secrets.randbits(32)).choose(view)


class InlineWork:
    async def run(self, work, *args):
        return work(*args)

    run_now = run


class Site:
    """A new one on the same `store` is a restart, or a second process."""

    new_store, new_service = MemoryStore, RoomService

    def __init__(self, store=None, private=False):
        self.store, self.seconds = store or self.new_store(), 0.0
        clock = Clock(lambda: 1_790_000_000 + self.seconds, lambda: self.seconds, lambda: self.seconds)
        self.service = self.new_service(self.store, clock, InlineBots(), InlineWork(), AWAY)
        self.service.private = private

    def player(self, key):
        return done(self.service.player_of(key)) if key else ()

    def ask(self, answer, key=None, request=None, **fields):
        return plain(done(answer(Caller(self.service, "", self.player(key), request), **fields)))

    def wait(self, seconds=0):
        """Let time pass, and then call time and move for bots until a person is due in every room."""
        self.seconds += seconds
        for room in self.store.all():
            if room.deadline is not None and room.deadline <= self.seconds:
                self.call_time(room.id)
        while due := [room.id for room in self.store.all() if room.bot_is_due]:
            self.move_for_bot(due[0])

    def call_time(self, room_id):
        done(self.service.call_time(room_id))

    def move_for_bot(self, room_id):
        done(move_for_bot(self.service, room_id))

    def room(self, game="lawn", kinds=("human", "human"), **more):
        """A spectator in a new room."""
        return Person(self, self.ask(seats.make_room, game=game, seats=kinds, **more)["id"])

    def table(self, game="lawn", kinds=("human", "human"), players=False, **more):
        """The people of a new room in which play has begun. As `players`, each has their name for a key."""
        room = self.room(game, kinds, **more)
        return [room.sit(name, name if players else None) for name in NAMES[: kinds.count("human")]]

    def imported(self, record, key=None, **more):
        opened = self.ask(
            history.import_record, key, record=record if isinstance(record, bytes) else record.encode(), **more
        )
        return [Person(self, opened["id"], key=key, **each) for each in opened["keys"]]


@dataclass
class Person:
    site: Site
    id: str
    token: str | None = None
    seat: int | None = None
    key: str | None = None

    def arrive(self, answer, request=None):
        kind = signature(answer).parameters["caller"].annotation
        return done(kind.arrive(self.site.service, "", self.id, self.token, self.site.player(self.key), request))

    def ask(self, answer, request=None, **fields):
        return plain(done(answer(self.arrive(answer, request), **fields)))

    def at(self, site):
        return replace(self, site=site)

    @property
    def spectator(self):
        return Person(self.site, self.id)

    @property
    def state(self):
        return self.ask(play.get_state)

    @property
    def room(self):
        return self.state["room"]

    def sit(self, name=None, key=None, **more):
        """With a `key`, as that player."""
        if name is None:
            name = NAMES[sum(bool(seat["name"]) for seat in self.spectator.room["seats"])]
        guest = Person(self.site, self.id, key=key)
        return replace(guest, **guest.ask(seats.take_seat, name=name, **more))

    def move(self):
        """Make the first legal move."""
        state = self.state
        return self.ask(play.make_move, move=state["view"]["legal_moves"][0], version=state["version"])

    def hurry(self, move, version):
        """Make a move without asking for the state that follows."""
        caller = self.arrive(play.make_move)
        done(caller.change(lambda room, seat: moves.move(room, seat, move, version, self.site.seconds)))
        done(self.site.service.show_table(caller.room, caller.digests))

    def finish_turn(self):
        while (state := self.move())["view"]["to_act"] == self.seat:
            pass
        return state

    @contextmanager
    def watching(self):
        """A function that gives the frames which have become due since it was last called."""
        service = self.site.service
        watcher = Watcher(self.site.player(self.key) or ([tokens.digest(self.token)] if self.token else []))
        service.watchers.join(done(service.registry.get(self.id)), watcher)
        feed = Feed(service, watcher)
        try:
            yield lambda: plain(list(feed.frames()))
        finally:
            service.watchers.leave(self.id, watcher)


def refused(who, answer, **fields):
    try:
        who.ask(answer, **fields)
    except InputError as error:
        return as_refusal(error)
    raise AssertionError(f"{answer.__name__} was not refused")


def refusal(who, answer, **fields):
    """The status and the code of the reason."""
    error = refused(who, answer, **fields)
    return error.status, error.reason.code


def play_out(people, seed=0, after_each=lambda: None):
    """Make random moves for these people until the game ends, and return every state that they were answered."""
    rng, by_seat, states = random.Random(seed), {person.seat: person for person in people}, []
    while True:
        people[0].site.wait()
        person = by_seat.get(people[0].room["to_act"], people[0])
        states.append(state := person.state)
        if state["view"]["is_over"]:
            return states
        move = rng.choice(state["view"]["legal_moves"])
        states.append(person.ask(play.make_move, move=move, version=state["version"]))
        after_each()
