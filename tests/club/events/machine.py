"""The rooms' state machine at an event: all its rules apply to one table at a time, while the event goes on around it.

Its account of the event is made only of what callers did and were answered.
"""

import random

from hypothesis import strategies as st
from hypothesis.stateful import initialize, invariant, rule

from deadhand.club import tables
from deadhand.club.events import answers
from deadhand.core.errors import InputError
from deadhand.rooms.answers import seats
from harness.events.recount import recount, shown
from harness.events.simulating import random_places
from tests.club.events.rig import ORGANISER, Evening, Venue
from tests.rooms.machine import CLOCKS, OPTIONS, Rooms, is_worded
from tests.rooms.rig import NAMES, Person, seeded

GUESTS = st.sampled_from([*NAMES, ORGANISER])


class EventRooms(Rooms):
    @initialize(
        game=st.sampled_from(["lawn", "troublez"]),
        people=st.integers(2, 6),
        deal=st.integers(0, 99),
        clock=st.sampled_from(CLOCKS),
    )
    def open(self, game, people, deal, clock):
        self.stack.enter_context(seeded(deal))
        self.site, self.rng, self.game, self.takeover = Venue(), random.Random(deal), game, False
        self.evening = Evening(self.site, game=game, options=OPTIONS[game], clock=clock)
        self.numbers, self.present, self.byes, self.round = {}, set(), [], 0
        self.seats, self.rooms, self.results, self.reports, self.ruled = {}, {}, {}, {}, set()  # By round and table.
        for name in NAMES[:people]:
            self.arrive(name)
        self.next_round(settle=False)

    def granted(self, answer, who=ORGANISER, **fields):
        """Each request is sent twice, as when its answer is lost."""
        self.count += 1
        self.evening.club = self.site
        before = self.evening.state(), self.stored()
        try:
            self.told = self.evening.ask(answer, who, f"request {self.count}", **fields)
        except InputError as refusal:
            assert is_worded(refusal.reason.to_dict())
            assert (self.evening.state(), self.stored()) == before, "a refusal changed something"
            return False
        after = self.stored()
        again = self.evening.ask(answer, who, f"request {self.count}", **fields)
        assert (again, self.stored()) == (self.told, after), "a request was carried out twice"
        return True

    def name_of(self, number):
        return next(name for name, each in self.numbers.items() if each == number)

    def enter(self, room_id, holders):
        super().enter(room_id, holders)
        self.left = set()

    def turn_to(self, spot):
        if room_id := self.rooms.get(spot):
            names = map(self.name_of, self.seats[spot])
            self.enter(room_id, {n: Person(self.site, room_id, f"seat:{n}", n, name) for n, name in enumerate(names)})

    def ask(self, person, answer, **fields):
        seat = self.acts_for(person)
        if (granted := super().ask(person, answer, **fields)) and answer is seats.leave_room:
            self.left.add(seat)
        return granted

    def step(self, person=None, cause=None):
        super().step(person, cause)
        self.left |= self.gone.keys()
        spot = next((spot for spot, room_id in self.rooms.items() if room_id == self.id), None)
        if spot and spot not in self.results and self.room and (places := self.room["places"]):
            self.results[spot] = [None if n in self.left and places[2:] else it for n, it in enumerate(places)]

    def room_is_gone(self, spot):
        if self.rooms.pop(spot, None) == self.id:
            self.disconnect()
            self.holders, self.sent = {}, []
            self.step()
            assert self.room is None, "a table plays on that counts for nothing"

    def open_spots(self):
        return [spot for spot in self.seats if spot not in self.results]

    def decide(self, spot):
        places = random_places(self.rng, len(self.seats[spot]))
        assert self.granted(answers.set_result, round=spot[0], table=spot[1], places=places)
        if spot not in self.results:
            self.room_is_gone(spot)
        self.results[spot] = places
        self.ruled.add(spot)

    # What people do at an event

    @rule(name=GUESTS)
    def arrive(self, name):
        assert self.granted(answers.enter_event, name, name=name)
        number = self.told["you"]["entrant"]
        assert self.numbers.setdefault(name, number) == number, "someone entered twice"
        self.present.add(number)

    @rule(name=GUESTS, by_organiser=st.booleans())
    def go_home(self, name, by_organiser):
        if (number := self.numbers.get(name)) not in self.present:
            return
        spot = next((spot for spot in self.open_spots() if number in self.seats[spot]), None)
        if spot in self.rooms and self.rooms[spot] != self.id:
            self.decide(spot)
        who = ORGANISER if by_organiser else name
        assert self.granted(answers.change_entrant, who, entrant=number, present=False) or not self.was_paired(number)
        self.present.remove(number)
        if not self.was_paired(number):
            del self.numbers[name]
        if (
            spot in self.rooms
            and spot not in self.results
            and (seat := self.seats[spot].index(number)) not in self.gone
        ):
            self.conceded(seat, "resign")
            self.sent = []
            self.step()

    def was_paired(self, number):
        return number in self.byes or any(number in each for each in self.seats.values())

    @rule(settle=st.sampled_from([True, True, False]))
    def next_round(self, settle):
        for spot in self.open_spots() if settle else ():
            self.decide(spot)
        is_due = not self.open_spots() and len(self.present) > 1
        assert self.granted(answers.pair_round, round=self.round + 1) == is_due, "a round was paired, or not, wrongly"
        if not is_due:
            return
        self.round, paired = self.round + 1, self.told["rounds"][-1]
        assert self.granted(answers.pair_round, round=self.round) and self.told["round"] == self.round, "paired twice"
        self.byes += paired["byes"]
        for number, table in enumerate(paired["tables"], 1):
            self.seats[self.round, number], self.rooms[self.round, number] = table["seats"], table["room"]
        assert sorted(sum((table["seats"] for table in paired["tables"]), paired["byes"])) == sorted(self.present)
        self.turn_to(self.rng.choice(self.open_spots()))

    @rule()
    def correct(self):
        self.decide(self.rng.choice(sorted(self.seats)))

    @rule(by_operator=st.booleans(), deal_again=st.booleans())
    def lose_a_room(self, by_operator, deal_again):
        if not (playing := [spot for spot in self.open_spots() if spot in self.rooms]):
            return
        round, table = spot = self.rng.choice(playing)
        if by_operator:
            assert self.site.amend(tables.remove_room, self.rooms[spot])
        else:
            assert self.granted(answers.choose_cards, round=round, table=table, real_cards=True)
        self.room_is_gone(spot)
        if deal_again and self.granted(answers.choose_cards, round=round, table=table, real_cards=False):
            self.rooms[spot] = self.told["rounds"][-1]["tables"][table - 1]["room"]
            self.turn_to(spot)

    @rule(wins=st.lists(st.booleans(), min_size=1, max_size=3))
    def report(self, wins):
        with_cards = [spot for spot in self.seats if spot not in self.rooms]
        round, table = spot = max(with_cards or self.seats)
        for first_wins in wins:
            number, count = self.rng.choice(self.seats[spot]), len(self.seats[spot])
            places = sorted(range(1, count + 1), reverse=not first_wins)
            may = spot in with_cards and spot not in self.ruled and round == self.round
            fields = {"round": round, "table": table, "places": places}
            assert self.granted(answers.report_result, self.name_of(number), **fields) == may
            if may:
                self.reports.setdefault(spot, {})[number] = self.results[spot] = places
                if any(each != places for each in self.reports[spot].values()):
                    del self.results[spot]

    # What always holds

    @invariant()
    def standings_are_those_of_a_recount_and_each_phone_knows_its_table(self):
        self.evening.club = self.site
        name, number = self.rng.choice(sorted(self.numbers.items()))
        state, results = self.evening.state(name), [(self.seats[spot], it) for spot, it in self.results.items()]
        assert shown(state) == recount(list(self.numbers.values()), results, self.byes), "the standings are wrong"
        due = [self.rooms.get(spot) for spot in self.open_spots() if number in {*self.seats[spot]} & self.present]
        assert [state["you"]["room"]] == (due or [None]), "a phone is sent to the wrong table"
