"""A state machine that does everything in a room, as every kind of caller, and keeps its own account of what is due.

The account is made only of what callers did and were answered. It never reads a `Room`.
"""

import random
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from deadhand import new_game
from deadhand.core.errors import InputError
from deadhand.rooms.answers import coaching, finding, history, play, players, seats
from deadhand.text.templates import template
from tests.rooms.rig import AWAY, NAMES, Person, Site, seeded

TABLES = [("lawn", 2), ("troublez", 2), ("lawn", 3), *(("troublez", count) for count in range(3, 7))]
OPTIONS = {"lawn": {}, "troublez": {"deck": {"R1": 2, "G2": 2, "B3": 2, "BARRICADE": 1, "NET": 1}}}
CLOCKS = [None, {"seconds": 60, "increment": 30}, {"seconds": 100, "per_turn": True}, {"seconds": 86_400}]
ANYONE = st.integers(0, 7)
LOOKS = [
    (play.get_state, {}),
    (play.get_events, {}),
    (play.check_move, {"move": "pass"}),
    (play.react, {"reaction": "nice"}),
    (coaching.hint, {}),
    (history.replay, {"seat": 0, "start": 10_000}),
    (history.export_record, {}),
    (finding.reopen_room, {}),
]


def is_worded(data):
    if isinstance(data, dict):
        return ("args" not in data or bool(template(data["code"], "en"))) and all(map(is_worded, data.values()))
    return not isinstance(data, list) or all(map(is_worded, data))


class Rooms(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack, self.sockets, self.sent, self.count = ExitStack(), {}, [], 0

    def teardown(self):
        self.disconnect()
        self.stack.close()

    @initialize(
        table=st.sampled_from(TABLES[:3]) | st.sampled_from(TABLES),
        deal=st.integers(0, 99),
        bots=st.sampled_from([0, 0, 0, 1]),
        games=st.sampled_from([1, 2]),
        clock=st.sampled_from(CLOCKS),
        takeover=st.booleans(),
        start=st.sampled_from(["full", "full", "full", "lobby", "import"]),
    )
    def open(self, table, deal, bots, games, clock, takeover, start):
        self.stack.enter_context(seeded(deal))
        self.site, self.rng, (self.game, count) = Site(), random.Random(deal), table
        self.takeover = takeover and start != "import"
        if start == "import":
            people = self.site.imported(new_game(self.game, count, deal, OPTIONS[self.game]).record(), "maker")
            self.enter(people[0].id, {each.seat: each for each in people})
            self.due_seen.add(("import", 1))
            return
        kinds = ["human"] * (count - bots) + ["random"] * bots
        asked = {"options": OPTIONS[self.game], "games": games, "clock": clock, "takeover": takeover}
        self.enter(self.site.room(self.game, kinds, **asked).id, {})
        for _ in range(count - bots - (start == "lobby")):
            self.sit(self.rng.choice(["token", "player"]))

    def enter(self, room_id, holders):
        self.disconnect()
        self.id, self.holders, self.former, self.sent = room_id, holders, [], []
        self.room = self.public()
        self.gone = {}  # The seats that bots play for their people, and why.
        self.looked, self.readings = set(), []
        self.viewers, self.due_seen = defaultdict(set), set()

    # Asking, and checking each answer

    def public(self):
        try:
            return Person(self.site, self.id).room
        except InputError:
            return None

    def caller(self, number):
        """Mostly someone with a seat; else someone who had one, a spectator, or one who claims another's seat."""
        holders = [each for _, each in sorted(self.holders.items())]
        if number < 6 and holders:
            return holders[number % len(holders)]
        return self.rng.choice(
            [*self.former, Person(self.site, self.id), Person(self.site, self.id, "seat:0", key="x")]
        )

    def seats_of(self, person):
        return [seat for seat, each in self.holders.items() if (each.key or each.token) == (person.key or person.token)]

    def acts_for(self, person):
        return person.seat if person.seat in self.seats_of(person) else None

    def ask(self, person, answer, **fields):
        """Whether it was granted. Anything raised but a refusal fails the test."""
        self.count += 1
        before, request = self.stored(), f"request {self.count}"
        try:
            self.answer = person.at(self.site).ask(answer, request, **fields)
        except InputError as refusal:
            assert is_worded(refusal.reason.to_dict())
            assert self.stored() == before, "a refusal changed something"
            return False
        if self.stored() != before and (answer, fields) not in LOOKS:
            self.sent = [*self.sent[-2:], (person, answer, request, fields, self.answer)]
            if self.rng.random() < 0.3:
                self.lose_answer(person, answer, request, fields)
        return True

    def lose_answer(self, person, answer, request, fields):
        """A request that is sent again at once changes nothing, and is answered as before."""
        before = self.stored()
        try:
            again = person.at(self.site).ask(answer, request, **fields)
        except InputError:
            assert answer is not seats.take_seat, "a guest lost their seat with the answer"
            assert self.id not in before, "a request was tried twice, and refused"
            return
        assert (self.stored(), again) == (before, self.answer), "a request was carried out twice"

    def stored(self):
        return dict(self.site.store.texts)

    def shown(self, person, state):
        """Note a state that someone has been given."""
        assert is_worded([state["room"], state["view"] and state["view"]["prompt"], state.get("notices", [])])
        seat, view, index = state["seat"], state["view"], state["room"]["game_index"]
        assert seat is None or seat in self.seats_of(person), "someone was shown a seat that is not theirs"
        if view and view.get("hand") and not view["is_over"]:
            assert seat is not None
            self.viewers[index, seat].add(person.key or person.token)

    def step(self, person=None, cause=None):
        """Compare the room with what it was before a change."""
        before, now = self.room, self.public()
        self.room = now
        if now is None:
            assert not self.holders, "a room was erased under its players"
            return
        if (before["game_index"], before["status"] == "lobby") != (now["game_index"], now["status"] == "lobby"):
            assert "free" not in now["standing"], "a game was dealt against an empty seat"
            self.looked, self.readings = set(), []
        elif before["clocks"] and cause != "move":
            limits = self.readings.pop() if cause == "undo" else before["clocks"]["left"]
            for seat, (then, left) in enumerate(zip(limits, now["clocks"]["left"], strict=True)):
                assert left is None or left <= (self.banked[seat] if then is None else then), "someone gained time"
        self.banked = {**getattr(self, "banked", {})} | {
            seat: left for seat, left in enumerate((now["clocks"] or {}).get("left", ())) if left is not None
        }
        if person and isinstance(self.answer, dict) and "revision" in self.answer:
            self.shown(person, self.answer)
            self.looked |= {*self.seats_of(person)}
        for index in range(len(before["outcomes"]), len(now["outcomes"])):
            self.check_outcome(now["outcomes"][index])
        if now["outcome"] and not before["outcome"]:
            self.check_outcome(now["outcome"])
        for watcher, frames, _ in self.sockets.values():
            for frame in frames():
                if frame["type"] == "state" and frame["revision"] == Person(self.site, self.id).state["revision"]:
                    self.shown(watcher, frame)

    def check_outcome(self, outcome):
        for seat in self.gone:
            assert outcome["results"][seat] not in ("won", "shared"), "someone won by leaving"

    def conceded(self, seat, cause):
        room = self.public()
        if len(room["seats"]) > 2:
            self.gone[seat] = cause
            return
        outcome = room["outcomes"][-1]
        assert (outcome["cause"], outcome["seat"], outcome["winners"]) == (cause, seat, [1 - seat]), "a wrong cause"
        if self.game == "troublez":
            assert room["winners"] == [1 - seat], "someone won a match by conceding"

    def lose_seat(self, seat):
        if seat in self.holders:
            self.former.append(self.holders.pop(seat))
            self.looked.discard(seat)

    def listing(self, person, room_id=None):
        if person.key:
            rooms = self.site.ask(players.player_rooms, person.key)["rooms"]
        else:
            rooms = self.site.ask(finding.my_rooms, rooms=[{"id": room_id or self.id, "token": person.token}])["rooms"]
        return next((room for room in rooms if room["id"] == (room_id or self.id)), None)

    # What people do

    @rule(kind=st.sampled_from(["token", "player", "same device"]))
    def sit(self, kind):
        keys = [each.key for each in self.holders.values() if each.key]
        key = None if kind == "token" else keys[0] if kind == "same device" and keys else f"key {self.count}"
        guest = Person(self.site, self.id, key=key)
        if self.ask(guest, seats.take_seat, name=f"{NAMES[self.count % 6]} {self.count}"):
            assert self.answer["seat"] not in self.holders
            self.holders[self.answer["seat"]] = guest = replace(guest, **self.answer)
            if self.room["status"] == "playing":
                self.looked.add(guest.seat)  # The clock of a free seat runs, or giving it up would stop it.
            self.step()
            if self.room["status"] == "playing" and self.room["log"]:
                self.look(sorted(self.holders).index(guest.seat), LOOKS[0])

    @rule(who=ANYONE, look=st.sampled_from(LOOKS))
    def look(self, who, look):
        person, (answer, fields) = self.caller(who), look
        if self.ask(person, answer, **fields):
            if answer is history.export_record:
                assert self.room["status"] == "over", "a record was read during play"
            if answer is play.get_events:
                self.looked |= {*self.seats_of(person)}
                assert self.seats_of(person) or self.answer == Person(self.site, self.id).ask(answer)
            self.step(person)

    @rule(moves=st.sampled_from([1, 1, 2, 5]))
    def play_on(self, moves):
        """The player who is awaited can always move."""
        for _ in range(moves):
            if not self.room or (seat := self.room["to_act"]) not in self.holders or seat in self.gone:
                return
            person = self.holders[seat]
            state = person.at(self.site).state
            self.looked |= {*self.seats_of(person)}
            move = self.rng.choice(state["view"]["legal_moves"])
            self.readings.append((state["room"]["clocks"] or {}).get("left"))
            assert self.ask(person, play.make_move, move=move, version=state["version"]), "the awaited cannot move"
            self.step(person, "move")

    @rule(who=ANYONE, stale=st.booleans())
    def move_wrongly(self, who, stale):
        if self.room:
            version = Person(self.site, self.id).state["version"] - stale
            assert not self.ask(self.caller(who), play.make_move, move="take 9", version=version)

    @rule()
    def finish_game(self):
        """Quickly, with no account of each move."""
        if not self.room:
            return
        self.disconnect()
        while (seat := (room := self.site.service.registry.cached(self.id)).progress.to_act) is not None:
            if room.bot_is_due:
                self.bots_move()
            elif seat in self.holders:
                person = self.holders[seat].at(self.site)
                self.looked |= {*self.seats_of(person)}
                self.readings.append(room.clocks and [round(it, 2) for it in room.clocks.read(self.site.seconds)])
                moves = room.table.game.legal_moves()
                move = next((it for it in moves if it.startswith("claim")), None) or self.rng.choice(moves)
                person.hurry(move, room.version)
            else:
                break
        self.sent = []
        self.step(cause="move")

    def bots_move(self):
        self.site.move_for_bot(self.id)
        self.readings.append(None)

    @rule(who=ANYONE)
    def resign(self, who):
        if self.ask(person := self.caller(who), play.resign):
            self.conceded(self.acts_for(person), "resign")
            self.step(person)

    @rule()
    def resign_in_mid_turn(self):
        self.play_on(1)
        if self.room and self.room["to_act"] in self.holders:
            self.resign(sorted(self.holders).index(self.room["to_act"]))

    @rule(who=ANYONE, kind=st.sampled_from(["undo", "next", "rematch"]), anyway=st.booleans())
    def agree(self, who, kind, anyway):
        self.agreed(self.caller(who), kind, anyway)

    def agreed(self, person, kind, anyway=False):
        before = self.room
        if not self.ask(person, play.agree, kind=kind, anyway=anyway):
            return False
        now, undone = self.answer["room"], kind == "undo" and not self.answer["room"]["offer"]
        if undone and before["status"] != "playing":
            assert "lent" not in self.gone.values(), "a game was reopened against someone's stand-in"
            self.due_seen.add(("record", before["game_index"] + 1))
        if undone:
            del self.readings[len(self.site.service.registry.cached(self.id).table.game.history) + 1 :]
        self.step(person, "undo" if undone else None)
        if now["rematch"]:
            agreed = {*(before["offer"]["agreed"] if before["offer"] else ()), person.seat}
            assert agreed >= self.holders.keys() - self.gone.keys(), "a rematch began without a player's consent"
            for seat in agreed:
                assert seat in (self.listing(self.holders[seat], now["rematch"]) or {}).get("mine", ()), "not listed"
            self.enter(now["rematch"], {seat: replace(self.holders[seat], id=now["rematch"]) for seat in agreed})
        return True

    @rule(kind=st.sampled_from(["undo", "next", "rematch"]))
    def all_agree(self, kind):
        """Those who are said to be awaited are enough, and those who are optional are not needed."""
        present = [each for seat, each in sorted(self.holders.items()) if seat not in self.gone]
        if not self.room or not (first := next((each for each in present if self.agreed(each, kind)), None)):
            return
        if self.room["offer"]:
            awaiting = self.room["awaiting"]
            assert awaiting["what"] in (kind, "seats"), "an offer waits for nobody"
            for person in present:
                if self.room["offer"] and person.seat not in self.room["offer"]["agreed"]:
                    assert awaiting["what"] == "seats" or person.seat in awaiting["seats"]
                    assert self.agreed(person, kind)
            if self.room["offer"]:
                assert self.agreed(first, kind, anyway=True)
            assert not self.room["offer"], "an offer waits for ever"

    @rule(who=ANYONE)
    def decline(self, who):
        if self.ask(person := self.caller(who), play.decline):
            self.step(person)

    @rule(who=ANYONE, listed=st.booleans())
    def list_room(self, who, listed):
        if self.ask(person := self.caller(who), seats.list_room, listed=listed):
            self.step(person)

    @rule(who=ANYONE, seat=st.integers(0, 6), kind=st.sampled_from(["human", "random"]))
    def assign(self, who, seat, kind):
        person, owner = self.caller(who), self.holders.get(seat)
        if not self.ask(person, seats.assign_seat, seat=seat, kind=kind):
            return
        is_own, in_lobby = seat in self.seats_of(person), self.room["status"] == "lobby"
        if self.answer["room"]["standing"][seat] == "lent":
            self.gone[seat] = "lent"
        elif owner:
            assert is_own or in_lobby or self.takeover, "a seat was taken from its owner"
            assert self.gone.pop(seat, "lent") == "lent", "a conceded seat was reopened"
            self.lose_seat(seat)
            if owner.key and not is_own and not self.seats_of(owner):
                assert (self.listing(owner) or {}).get("removed"), "someone was removed in silence"
        assert in_lobby or self.answer["room"]["log"][-1]["words"]["args"]["seat"] == seat, "a change was not logged"
        self.step(person)

    @rule(who=st.integers(0, 5), kind=st.sampled_from(["random", "random", "human"]))
    def stay_away(self, who, kind):
        """Someone is away for long enough, the host acts on it, and a stranger takes the seat if it is free."""
        if self.room and self.room["host"] in self.holders and len(self.holders) > 1:
            host, others = self.room["host"], sorted(self.holders.keys() - {self.room["host"]})
            self.disconnect()
            self.wait(AWAY, bots=False)
            self.assign(sorted(self.holders).index(host), others[who % len(others)], kind)
            self.sit("player")

    @rule(who=st.integers(0, 5))
    def remove_guest(self, who):
        """At once in a lobby; in play, after they have been away."""
        if self.room and self.room["status"] != "lobby":
            self.stay_away(who, "human")
        elif self.room and (guests := sorted(self.holders.keys() - {self.room["host"]})):
            self.assign(sorted(self.holders).index(self.room["host"]), guests[who % len(guests)], "human")

    @rule(who=ANYONE)
    def take_back(self, who):
        person = self.caller(who)
        why = self.gone.get(self.acts_for(person))
        granted = self.ask(person, seats.take_back)
        if why:
            assert granted == (why == "lent" and self.room["status"] != "over"), "a return was refused, or a resigner's"
        if granted:
            self.gone.pop(self.acts_for(person), None)
            self.step(person)

    @rule(who=ANYONE)
    def leave(self, who):
        person, before = self.caller(who), self.room
        seat = self.acts_for(person)
        said = None if seat is None or len(self.seats_of(person)) > 1 else self.listing(person)["leaving"]
        granted = self.ask(person, seats.leave_room)
        assert said is None or granted == (said != "resign-first"), "the list did not say what leaving means"
        if granted:
            self.lose_seat(seat)
            if (now := self.public()) and seat is not None:
                if before["status"] == "over":
                    assert now["updated"] == before["updated"], "deleting a game re-dated it"
                if before["status"] == "between" and now["standing"][seat] == "free":
                    assert not {"present", "away"} & {*now["standing"]}, "a player was left with an empty seat"
                if now["standing"][seat] == "resigned":
                    self.gone[seat] = "resign"
            self.step()

    @rule(who=st.integers(0, 5))
    def leave_after_the_game(self, who):
        if self.room and len(self.room["seats"]) == 2:
            self.resign(who)
        else:
            self.finish_game()
        self.wait(5, bots=False)
        self.leave(who)

    @rule(who=ANYONE)
    def adopt(self, who):
        person, key = self.caller(who), f"key {self.count} adopts"
        if self.room and not person.key and (seat := self.acts_for(person)) is not None:
            self.disconnect()
            self.site.ask(players.adopt, key, rooms=[{"id": self.id, "token": person.token}])
            self.holders[seat], self.count = replace(person, key=key, token=f"seat:{seat}"), self.count + 1
            for viewers in self.viewers.values():
                if person.token in viewers:
                    viewers ^= {person.token, key}
            self.sent = []
            self.step()

    # What befalls them

    @rule(seconds=st.sampled_from([0, 5, AWAY, 100, 86_400]), bots=st.booleans())
    def wait(self, seconds, bots):
        if not self.room:
            return
        clocks, self.site.seconds = self.room["clocks"], self.site.seconds + seconds
        if clocks and (seat := clocks["running"]) is not None and clocks["left"][seat] <= seconds:
            self.site.call_time(self.id)
            self.conceded(seat, "timeout")
        self.step()
        for _ in range(8 * bots):
            if self.site.service.registry.cached(self.id).bot_is_due:
                self.bots_move()
                self.step(cause="move")

    @rule(who=ANYONE)
    def connect(self, who):
        if self.room and who not in self.sockets:
            person, stack = self.caller(who).at(self.site), ExitStack()
            self.sockets[who] = person, stack.enter_context(person.watching()), stack
            self.step()

    def disconnect(self):
        while self.sockets:
            self.sockets.popitem()[1][2].close()

    @rule()
    def restart(self):
        self.disconnect()
        before, seconds = self.public(), self.site.seconds
        self.site = type(self.site)(self.site.store)
        self.site.seconds = seconds
        assert self.public() == before, "a restart changed the room"
        self.room = before

    @rule(back=st.integers(1, 3))
    def send_again(self, back):
        if self.room and self.sent:
            person, answer, request, fields, first = self.sent[-min(back, len(self.sent))]
            before = self.stored()
            try:
                again = person.at(self.site).ask(answer, request, **fields)
            except InputError:
                again = None
            if isinstance(again, dict) and "revision" in again:
                self.looked |= {*self.seats_of(person)}
                assert again["version"] == self.public_version(before), "a request was carried out twice"
                assert self.unchanged(again["room"]), "a request was carried out twice"
            else:
                assert self.stored() == before, "a request was carried out twice"
            if answer is seats.take_seat and self.holders.get(first["seat"]) == replace(person, **first):
                assert again == first, "a guest lost their seat with the answer"
            self.step()

    def public_version(self, stored):
        return self.site.store.read(stored[self.id]).version

    def unchanged(self, room):
        return all(room[name] == self.room[name] for name in ("offer", "seats", "log", "listed", "updated"))

    # What always holds

    @invariant()
    def whoever_is_awaited_is_named_and_can_answer(self):
        room = self.room
        if not room or (room["status"] == "over" and not room["offer"]):
            return
        if (awaiting := room["awaiting"]) is None:
            assert self.site.service.registry.cached(self.id).bot_is_due, "the room waits, and says not for whom"
            return
        assert awaiting["seats"], "the room waits, and says not for whom"
        for seat in awaiting["seats"]:
            is_bot = awaiting["what"] == "move" and room["seats"][seat]["kind"] != "human"
            assert is_bot or (seat in self.holders) != (awaiting["what"] == "seats")

    @invariant()
    def a_clock_runs_once_its_player_has_seen_the_table(self):
        if (
            self.room
            and self.room["clocks"]
            and (seat := self.room["to_act"]) in self.holders.keys() - self.gone.keys()
        ):
            is_running = self.room["clocks"]["running"] == seat
            assert is_running or seat not in self.looked, "a clock stands still"
            assert not is_running or seat in self.looked, "a clock runs unseen"

    @invariant()
    def seen_cards_are_announced(self):
        if self.room:
            told = {(each["code"].rpartition(".")[2], *each["args"].values()) for each in self.room["seen"]}
            due = {("seat", game + 1, seat + 1) for (game, seat), who in self.viewers.items() if len(who) > 1}
            assert due | {(*each, 1) for each in self.due_seen} <= told, "cards were seen unannounced"

    @invariant()
    def each_seat_is_in_its_holder_s_list(self):
        if self.holders:
            seat, person = self.rng.choice(sorted(self.holders.items()))
            assert seat in self.listing(person)["mine"]


def run(examples, start=0, machine=Rooms):
    """Nothing is shrunk: a failure prints its steps, which are few."""
    quick = settings(
        max_examples=examples,
        stateful_step_count=30,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        derandomize=False,
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(start)(lambda: machine()), settings=quick)
