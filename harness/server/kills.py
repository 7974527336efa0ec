"""Playing whole games while the servers are killed, then holding every answer against the records."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field

import httpx

from deadhand import load_record
from harness.server.client import Guest, Site, ok
from harness.server.servers import Forked, eventually

TABLES = [
    ("lawn", ["human", "human"]),
    ("troublez", ["human", "easy", "human"]),
    ("lawn", ["human", "random"]),
    ("troublez", ["human", "human"]),
]
_STUCK_SECONDS = 120


@dataclass
class Tally:
    games: int = 0
    answered: int = 0
    unanswered: int = 0
    """Moves that were sent to a live server which then died; it may or may not have stored them."""
    lost: int = 0
    repeated: int = 0

    def __add__(self, other):
        return Tally(*(mine + theirs for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))


@dataclass
class Player:
    """Plays one table after another through any of the servers, sending a move again if it gets no answer."""

    sites: list
    rng: random.Random
    calm: threading.Event
    tally: Tally = field(default_factory=Tally)
    moves: int = 0

    def play(self, game, seats):
        while not (self.calm.is_set() and self.tally.games):
            people = self._seated(game, seats)
            self._audit(people, *self._play_out(people))
        return self.tally

    def _seated(self, game, seats):
        while True:
            try:
                return {guest.seat: guest for guest in self.rng.choice(self.sites).table(game, seats)}
            except httpx.TransportError:
                time.sleep(0.05)

    def _call(self, guest: Guest, method, path="", **body):
        give_up = time.monotonic() + _STUCK_SECONDS
        while time.monotonic() < give_up:
            try:
                if (response := guest.at(self.rng.choice(self.sites)).call(method, path, **body)).status_code != 503:
                    return response
            except httpx.TransportError as error:
                self.tally.unanswered += path == "/moves" and not isinstance(error, httpx.ConnectError)
            time.sleep(0.1)
        raise AssertionError("no server came back")

    def _play_out(self, people):
        sent, answered, guest = {}, set(), people[0]
        state, progressed = ok(self._call(guest, "GET")), time.monotonic()
        while not state["view"]["is_over"]:
            version, guest = state["version"], people.get(state["view"]["to_act"], guest)
            if moves := state["view"]["legal_moves"]:
                assert version not in sent, "the game went back to a move that had been stored"
                sent[version] = guest.seat, self.rng.choice(moves)
                response = self._call(guest, "POST", "/moves", move=sent[version][1], version=version)
                progressed = time.monotonic()
                if response.status_code != 409:
                    state = ok(response)
                    answered.add(version)
                    self.moves += 1
                    continue
            elif state["view"]["to_act"] not in people:
                assert time.monotonic() < progressed + _STUCK_SECONDS, "no process moves for the bot"
                time.sleep(0.05)
            state = ok(self._call(guest, "GET"))
        return sent, answered

    def _audit(self, people, sent, answered):
        """In a game without undo, a move sent with version n must be move n of the record, and no other."""
        history = load_record(self._call(people[0], "GET", "/record").text).history
        stored = {number: move for number, move in enumerate(history) if move[0] in people}
        self.tally += Tally(
            games=1,
            answered=len(answered),
            lost=sum(stored.get(version) != sent[version] for version in answered),
            repeated=sum(sent.get(number) != move for number, move in stored.items()),
        )


def _wait_for_play(players, results):
    """So that a kill lands among moves, however slow the machine."""
    before = sum(player.moves for player in players)
    eventually(lambda: sum(player.moves for player in players) > before + 8 or any(r.done() for r in results), 120)


def kill_run(database, kills, processes=1, seed=0, tables=TABLES):
    """SIGKILL a random server at a random moment, `kills` times, and then let every game finish."""
    rng, calm = random.Random(seed), threading.Event()
    with ExitStack() as stack:
        servers = [stack.enter_context(Forked.serving(database)) for _ in range(processes)]
        sites = [stack.enter_context(Site(server.url)) for server in servers]
        with ThreadPoolExecutor(len(tables)) as threads:
            players = [Player(sites, random.Random(rng.random()), calm) for _ in tables]
            results = [threads.submit(player.play, *table) for player, table in zip(players, tables, strict=True)]
            try:
                for _ in range(kills):
                    _wait_for_play(players, results)
                    time.sleep(rng.uniform(0.0, 0.1))
                    victim = rng.choice(servers)
                    victim.kill()
                    victim.start()
            finally:
                calm.set()
            tally = sum((result.result() for result in results), Tally())
        assert not any("traceback" in server.log.lower() for server in servers), [server.log for server in servers]
        return tally
