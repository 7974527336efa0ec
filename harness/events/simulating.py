"""Whole events with no store, in which people come and go, held to what docs/events.md promises."""

import random
from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations

from deadhand.club.events import entry, results, rounds, states
from deadhand.club.events.event import Event
from deadhand.club.events.pairing import pair
from harness.events.recount import recount, shown

SIZES = {"lawn": {2}, "troublez": {3, 4, 5}}


def new_event(game, people, **terms):
    event = Event(
        id="0" * 20, code="AAAAAA", name="", game=game, options={}, organisers=["o"], real_cards=True, **terms
    )
    for _ in range(people):
        arrive(event)
    return event


def arrive(event):
    """The name is not checked against the others', which is most of the cost of a large field."""
    others, event.entrants = event.entrants, []
    entry.add(event, f"Guest {event.entered}", None, 1)
    event.entrants = others + event.entrants


def random_places(rng, seats):
    """With some shared places, and some people who did not come."""
    places = rng.sample(range(1, seats + 1), seats)
    return [None if rng.random() < 0.03 else rng.randint(1, seats) if rng.random() < 0.1 else it for it in places]


@dataclass
class Evening:
    """An event beside its own account of what has happened in it."""

    event: Event
    rng: random.Random
    results: list = field(default_factory=list)
    byes: list = field(default_factory=list)
    met: set = field(default_factory=set)
    lead: Counter = field(default_factory=Counter)
    """Starts, less a fair share of them."""
    repeats: int = 0

    def play_round(self):
        event, present = self.event, self.event.present
        assert rounds.is_due(event, len(event.rounds) + 1)
        rounds.begin(None, event, pair(event))
        tables, byes = event.rounds[-1].tables, event.rounds[-1].byes
        seated = [each for table in tables for each in table.seats]
        assert sorted(seated + byes) == sorted(present), "someone is paired twice, or not at all"
        assert {len(table.seats) for table in tables} <= (SIZES[event.game] if len(present) > 2 else {2})
        assert len(byes) == (len(present) % 2 if event.game == "lawn" else 0)
        rested = [each for each in present if self.byes.count(each) == min(map(self.byes.count, present))]
        assert set(byes) <= set(rested), "a second bye while another has had none"
        meetings = {frozenset(two) for table in tables for two in combinations(table.seats, 2)}
        if again := len(meetings & self.met):
            fields = [[it for it in present if it != bye] for bye in rested] if byes else [present]
            assert not any(can_seat(it, SIZES[event.game], self.met) for it in fields), "a repeat that could be avoided"
        self.repeats, self.met, self.byes = self.repeats + again, self.met | meetings, self.byes + byes
        for table in tables:
            self.results.append((table.seats, places := random_places(self.rng, len(table.seats))))
            results.decide(table, places)
            for seat, each in enumerate(table.seats):
                self.lead[each] += (seat == 0) - Fraction(1, len(table.seats))

    def come_and_go(self):
        for _ in range(self.rng.choice([0, 0, 1, 2])):
            arrive(self.event)
        for each in self.rng.sample(self.event.entrants, self.rng.choice([0, 1, 2])):
            if not each.present:
                entry.come_back(self.event, each)
            elif len(self.event.present) > 2:
                entry.leave(self.event, each)

    def correct(self):
        index = self.rng.randrange(len(self.results))
        seats = self.results[index][0]
        self.results[index] = seats, random_places(self.rng, len(seats))
        results.decide(list(self.event.tables)[index], self.results[index][1])

    def check_standings(self):
        stored = Event.from_json(self.event.to_json())
        counted = recount([each.number for each in stored.entrants], self.results, self.byes)
        assert shown(states.public(stored)) == counted, "the standings differ from the recount"


def can_seat(people, sizes, met):
    """Whether all can sit at tables of any of these sizes without a repeat. It tries every way."""
    if not people:
        return True
    first, *rest = people
    strangers = [each for each in rest if frozenset((first, each)) not in met]
    for size in sizes:
        for table in combinations(strangers, size - 1):
            is_fresh = met.isdisjoint(map(frozenset, combinations(table, 2)))
            if is_fresh and can_seat([each for each in rest if each not in table], sizes, met):
                return True
    return False


def simulate(game, people, seed=0, is_steady=False, **terms):
    """Play all its planned rounds. Unless it `is_steady`, people come and go and results are corrected."""
    evening = Evening(new_event(game, people, **terms), random.Random(f"{game} {people} {seed}"))
    while len(evening.event.rounds) < max(evening.event.planned, 1):
        evening.play_round()
        if not is_steady:
            evening.come_and_go()
            evening.correct()
    evening.check_standings()
    return evening
