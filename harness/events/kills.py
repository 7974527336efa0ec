"""Whole events while two servers are killed in turn, and then every answer held against what is stored."""

import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from sqlalchemy import func, select

from deadhand.server.storage.schema import placings, rooms
from harness.events.phones import Phone, play_out
from harness.events.recount import places_in, recount, shown
from harness.events.simulating import random_places
from harness.server.client import Site, ok
from harness.server.databases import execute
from harness.server.servers import Forked, eventually

_THIN_DECK = {"deck": {"R1": 2, "G2": 2, "B3": 2}}
EVENTS = [
    (7, {"game": "lawn", "rated": True}),
    (7, {"game": "troublez", "options": _THIN_DECK}),
    (9, {"game": "lawn", "real_cards": True}),
]
FAULTS = "lost", "miscounted", "paired twice", "stray rooms", "misrated"
_UNHURRIED = [f"--limit={name}=1000000" for name in ("events_per_hour", "players_per_hour")]


class Evening:
    """Each round is asked for twice at once, and its tables end at once. One guest is late and one leaves."""

    def __init__(self, sites, rng, tally):
        self.sites, self.rng, self.tally = sites, rng, tally
        self.paired, self.results, self.guests = [], {}, {}

    def hold(self, people, terms, rounds):
        self.organiser, self.terms = Phone(self.sites).organise(**terms), terms
        for number in range(people):
            self.invite(f"Guest {number}")
        with ThreadPoolExecutor(people) as threads:
            for number in range(1, rounds + 1):
                taps = [threads.submit(self.organiser.ask, "POST", "/rounds", round=number) for _ in range(2)]
                self.paired.append([tap.result()["rounds"][number - 1] for tap in taps])
                tables = enumerate(self.paired[-1][0]["tables"], 1)
                for ended in [threads.submit(self.end_table, number, *each) for each in tables]:
                    ended.result()
                if number == 1:
                    self.invite("Late")
                    self.guests[1].ask("PATCH", "/entrants/1", present=False)
        self.audit(self.organiser.ask("PATCH", over=True))

    def invite(self, name):
        guest = self.organiser.invite(name)
        self.guests[guest.entrant] = guest

    def end_table(self, round, number, table):
        phones, room = [self.guests[each] for each in table["seats"]], table["room"]
        if not room:
            places = random_places(self.rng, len(phones))
            phones[0].ask("PUT", f"/rounds/{round}/tables/{number}/report", places=places)
        elif len(phones) == 2:
            ok(phones[loser := self.rng.randrange(2)].request("POST", f"/api/rooms/{room}/resignation"))
            places = [2 - loser, 1 + loser]
        else:
            places = places_in(play_out(room, phones, self.rng))
        self.results[round, number] = table["seats"], places

    def audit(self, state):
        tally, stored = self.tally, state["rounds"]
        for (round, number), (_, places) in self.results.items():
            tally["lost"] += stored[round - 1]["tables"][number - 1]["places"] is None
            tally["rated"] += len(places) * self.terms.get("rated", False)
        tally["paired twice"] += len(stored) - len(self.paired)
        for taps, kept in zip(self.paired, stored, strict=False):
            tally["paired twice"] += any(_seating(tap) != _seating(kept) for tap in taps)
            tally["rooms"] += sum(bool(table["room"]) for table in kept["tables"])
        byes = [each for taps in self.paired for each in taps[0]["byes"]]
        tally["miscounted"] += shown(state) != recount(list(self.guests), list(self.results.values()), byes)
        tally.update(events=1, rounds=len(stored), results=len(self.results))
        tally["cut off"] += sum(phone.cut_off for phone in (self.organiser, *self.guests.values()))


def _seating(round):
    return [(table["seats"], table["room"]) for table in round["tables"]]


def kill_run(database, kills, events=EVENTS, rounds=3, seed=0):
    """SIGKILL either of two servers at a random moment, `kills` times, and then let every event finish."""
    rng, calm, tallies = random.Random(seed), threading.Event(), [Counter() for _ in events]

    def hold_events(people, terms, tally):
        while not (calm.is_set() and tally):
            Evening(sites, random.Random(rng.random()), tally).hold(people, terms, rounds)

    with ExitStack() as stack:
        servers = [stack.enter_context(Forked.serving(database, *_UNHURRIED)) for _ in range(2)]
        sites = [stack.enter_context(Site(server.url)) for server in servers]
        with ThreadPoolExecutor(len(events)) as threads:
            held = [threads.submit(hold_events, *each, tally) for each, tally in zip(events, tallies, strict=True)]
            try:
                eventually(lambda: execute(database, select(rooms.c.id).limit(1)) or any(it.done() for it in held))
                for _ in range(kills):
                    time.sleep(rng.uniform(0.0, 0.3))
                    (victim := rng.choice(servers)).kill()
                    victim.start()
            finally:
                calm.set()
            for each in held:
                each.result()
        assert not any("traceback" in server.log.lower() for server in servers), [server.log for server in servers]
    tally = sum(tallies, Counter())
    (opened,), (rated,) = (execute(database, select(func.count()).select_from(it))[0] for it in (rooms, placings))
    tally["stray rooms"], tally["misrated"] = opened - tally["rooms"], abs(rated - tally["rated"])
    return tally
