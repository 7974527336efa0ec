"""An event in a club that has no server. Each person's name is also their key, and Olga organises."""

from deadhand.club.events import answers
from deadhand.core.errors import InputError
from deadhand.rooms.answers import play
from deadhand.rooms.errors import as_refusal
from tests.club.rig import Club

ORGANISER = "Olga"
THIN_DECK = {"deck": {"R1": 2, "G2": 2, "B3": 2, "BARRICADE": 1, "NET": 1}}


class Venue(Club):
    def __init__(self, store=None):
        super().__init__(store)
        self.service.most_events = self.service.most_entrants = 100


class Evening:
    def __init__(self, club, *names, game="lawn", **terms):
        self.club = club
        self.id = club.ask(answers.make_event, ORGANISER, game=game, **terms)["id"]
        for name in names:
            self.enter(name)

    def ask(self, answer, who=ORGANISER, request=None, **fields):
        return self.club.ask(answer, who, request, event=self.id, **fields)

    def refusal(self, answer, who=ORGANISER, **fields):
        """The status and the code of the reason. Nothing may have changed."""
        before = self.state()
        try:
            self.ask(answer, who, **fields)
        except InputError as error:
            assert str(error.reason) and self.state() == before
            return as_refusal(error).status, error.reason.code
        raise AssertionError(f"{answer.__name__} was not refused")

    def state(self, who=None):
        return self.ask(answers.get_event, who)

    def you(self, who):
        return self.state(who)["you"]

    def enter(self, name):
        return self.ask(answers.enter_event, name, name=name)["you"]["entrant"]

    def change(self, entrant, who=ORGANISER, **fields):
        return self.ask(answers.change_entrant, who, entrant=entrant, **fields)

    def pair(self):
        return self.ask(answers.pair_round, round=self.state()["round"] + 1)["rounds"][-1]

    def table(self, number=1, round=0):
        return self.state()["rounds"][round - 1]["tables"][number - 1]

    def decide(self, places, table=1, round=None):
        return self.ask(answers.set_result, round=round or self.state()["round"], table=table, places=places)

    def report(self, who, places):
        you = self.you(who)
        return self.ask(answers.report_result, who, round=you["round"], table=you["table"], places=places)

    def seat(self, who):
        return self.club.seat_of(who, self.you(who)["room"])

    def resign(self, who):
        self.seat(who).ask(play.resign)

    def points(self):
        return {row["name"]: row["points"] for row in self.state()["standings"]}
