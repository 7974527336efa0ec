"""The rooms' state machine in a club: all its rules apply to rated rooms, and to those that pairing deals.

Its account of ratings is kept with openskill alone, from what callers did and were answered.
"""

import random
from dataclasses import dataclass

from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule
from openskill.models import PlackettLuce

from deadhand.club import answers, seeking, tables
from deadhand.rooms.answers import seats
from tests.club.rig import Club
from tests.rooms.machine import CLOCKS, TABLES, Rooms
from tests.rooms.rig import AWAY, NAMES, Person, seeded

WISHES = [
    {"game": "lawn", "seats": 2, "clock": None, "rated": True},
    {"game": "lawn", "seats": 2, "clock": {"seconds": 60, "increment": 30, "per_turn": False}, "rated": True},
    {"game": "troublez", "seats": 3, "clock": None, "rated": True},
]
CROWD = st.sets(st.sampled_from(NAMES), min_size=1).map(sorted)


@dataclass
class Waiter:
    wish: dict
    called: float
    has_said_yes: bool = False
    """They have called while they were known to be picked."""


class ClubRooms(Rooms):
    @initialize(
        table=st.sampled_from(TABLES[:4]),
        deal=st.integers(0, 99),
        games=st.sampled_from([1, 1, 2]),
        clock=st.sampled_from([None, *CLOCKS]),
        missing=st.sampled_from([0, 0, 0, 1]),
    )
    def open(self, table, deal, games, clock, missing):
        self.stack.enter_context(seeded(deal))
        self.site, self.rng, (self.game, count), self.takeover = Club(), random.Random(deal), table, False
        self.results, self.waiters, self.dealt, self.members, self.checked = {}, {}, {}, set(), None
        self.enter(self.site.room(self.game, ["human"] * count, games=games, clock=clock, rated=True).id, {})
        for _ in range(count - missing):
            self.sit("player")

    def enter(self, room_id, holders):
        super().enter(room_id, holders)
        if holders and len(holders) == len(self.room["seats"]):
            assert self.room["rated"], "a rematch is not rated"
        self.left, self.keys, self.game = set(), {}, self.room["game"]

    def ask(self, person, answer, **fields):
        before, seat = self.room, self.acts_for(person)
        if answer is seats.take_seat and self.seats_of(person):  # Unless they name another, they are given their own.
            fields["seat"] = next(n for n in range(7) if n not in self.seats_of(person) and n not in self.holders)
        granted = super().ask(person, answer, **fields)
        if granted and before["rated"]:
            assert fields.get("kind") != "undo", "a move was taken back in a rated game"
            assert "hints" not in (self.answer or {}), "a hint was given in a rated game"
            if answer is seats.take_seat:
                assert person.key and not self.seats_of(person), "a rated seat has no player of its own"
            if answer is seats.leave_room and before["status"] not in ("lobby", "over") and seat is not None:
                self.left.add(seat)
        return granted

    def step(self, person=None, cause=None):
        """A result is due at the end, or when all but one have left."""
        self.keys |= {seat: each.key for seat, each in self.holders.items()}
        super().step(person, cause)
        self.members |= {*self.keys.values()} - {None}
        if not (room := self.room) or not room["rated"] or room["status"] == "lobby" or self.id in self.results:
            return
        self.left |= self.gone.keys()
        count, outcome = len(room["seats"]), room["outcome"]
        if outcome or len(self.left) == count - 1:
            winners, scores = (outcome["winners"], outcome["scores"]) if outcome else (range(count), ())
            order = [(n in self.left, n not in self.left and n not in winners) for n in range(count)]
            order = [(left, lost, -scores[n] if lost else 0) for n, (left, lost) in enumerate(order)]
            places = [1 + sorted(order).index(each) for each in order]
            assert room["places"] == places, "a wrong place"
            self.results[self.id] = self.game, [self.keys[n] for n in range(count)], places, {*self.left}
        else:
            assert not room["places"], "a game was rated before it was decided"

    @rule()
    def hold_up(self):
        """Whoever is to act stays away for long enough, and is replaced."""
        if self.room and (seat := self.room["to_act"]) in self.holders and len(self.holders) > 1:
            self.disconnect()
            self.wait(4 * AWAY, bots=False)
            for who in range(len(self.holders)):
                if seat not in self.gone:
                    self.assign(who, seat, "random")

    def all_resign(self):
        for who in range(len(self.holders)):
            self.resign(who)

    @rule(after_a_rematch=st.booleans())
    def remove_an_earlier_game(self, after_a_rematch):
        """A rematch makes sure of a later game that it bore on."""
        if after_a_rematch:
            self.all_resign()
            self.all_agree("rematch")
            self.all_resign()
        if earlier := [each for each in self.results if each != self.id]:
            del self.results[room_id := self.rng.choice(earlier)]
            assert self.site.amend(tables.remove_room, room_id)

    # Pairing

    @rule(names=CROWD, wish=st.sampled_from([WISHES[0], *WISHES]))
    def wait_for_a_game(self, names, wish):
        self.begin_waiting(names, wish)
        self.call(names, 2)

    def begin_waiting(self, names, wish):
        for name in names:
            self.site.seek(name, **wish)
            self.dealt.pop(name, None)
            if not (own := self.waiters.get(name)) or own.wish != wish or not self.is_there(own):
                self.waiters[name] = Waiter(wish, self.site.seconds)

    @rule(names=CROWD)
    def stop_waiting(self, names):
        for name in names:
            assert self.site.ask(answers.stop_waiting, name)["room"] in (self.dealt.get(name), None)
            self.waiters.pop(name, None)

    @rule(names=CROWD, rounds=st.integers(1, 4))
    def call(self, names, rounds):
        """The others are silent meanwhile."""
        for _ in range(rounds):
            self.wait(2, bots=False)
            self.site.seconds += 2 * (not self.room)
            for name in names:
                self.call_once(name)

    @rule(silent=st.sets(st.sampled_from(NAMES), max_size=2))
    def keep_calling(self, silent):
        self.call(sorted(self.waiters.keys() - silent), 6)
        there = [each.wish for each in self.waiters.values() if self.is_there(each)]
        assert all(there.count(wish) < wish["seats"] for wish in WISHES), "enough wait unpaired"

    @rule()
    def come_together(self):
        """Three wait, of whom the first falls silent; and then three, of whom the first wants another clock."""
        for wish in WISHES[:2]:
            first, *others = self.rng.sample(NAMES, 3)
            self.begin_waiting([first], WISHES[0])
            self.call([first], 1)
            self.begin_waiting(others, wish)
            self.keep_calling({first} if wish is WISHES[0] else set())

    def is_there(self, waiter):
        return self.site.seconds - waiter.called <= seeking.SILENCE

    def call_once(self, name):
        answer, own = self.site.ask(answers.keep_waiting, name), self.waiters.get(name)
        if own is None or answer["status"] == "idle":
            assert answer["room"] in (self.dealt.get(name), None), "someone was dealt in twice"
            assert own is None or self.site.seconds - own.called > seeking.FORGOTTEN, "a wait was dropped"
            self.waiters.pop(name, None)
            return
        own.called, own.has_said_yes = self.site.seconds, answer["status"] != "waiting"
        if answer["room"]:
            room = Person(self.site, answer["room"]).room
            names = [each["name"] for each in room["seats"]]
            asked = {"game": room["game"], "seats": len(names), "clock": room["clock"], "rated": room["rated"]}
            for each in names:
                waiter, self.dealt[each] = self.waiters.pop(each, None), room["id"]
                assert waiter and self.is_there(waiter) and waiter.has_said_yes, "someone who had left was paired"
                assert waiter.wish == asked, "someone was dealt a game that they did not ask for"
            people = {n: Person(self.site, room["id"], f"seat:{n}", n, each) for n, each in enumerate(names)}
            self.enter(room["id"], people)
            self.step()
        shown = {each["name"] for each in answer["waiting"]}
        assert shown == {key for key, each in self.waiters.items() if self.is_there(each)}, "a wrong list of waiters"

    # What always holds

    @invariant()
    def ratings_are_those_of_a_recount(self):
        if self.checked == (stamp := ([*self.results], self.room and (self.room["status"], self.room["places"]))):
            return
        self.checked, model, ratings, played = stamp, PlackettLuce(), {}, []
        for game, keys, places, left in self.results.values():
            before = [ratings.get((key, game), model.rating()) for key in keys]
            for seat, (new,) in enumerate(model.rate([[each] for each in before], ranks=places)):
                new.mu = min(new.mu, before[seat].mu) if seat in left else new.mu
                ratings[keys[seat], game] = new
                played.append((keys[seat], game))
        for key in self.members:
            for game in {self.game, *(game for game, *_ in self.results.values())}:
                page, rating = self.site.page(key, game), ratings.get((key, game))
                due = rating and round(1500 + 30 * (rating.mu - 25)), played.count((key, game))
                assert (page["rating"], page["played"]) == due, "a rating is not that of the games played"
