"""Dig, a third game that proves the layers: each turn keep the top bone of a shuffled pile, or bury it for the next."""

from dataclasses import dataclass
from pathlib import Path

from deadhand.core.game import View
from deadhand.core.message import say
from deadhand.core.ruleset import Ruleset
from deadhand.core.state import State, leaders

BONES = [str(number) for number in range(1, 10)]


@dataclass(frozen=True, kw_only=True)
class DigView(View):
    game = "dig"

    top: str | None
    left: int

    def _task(self):
        return say("dig.task")

    def _details(self):
        return {"top": self.top, "left": self.left}


class DigState(State):
    name = "dig"

    def __init__(self, players, options, dealer):
        super().__init__(players, options, dealer)
        self.pile, self.kept = tuple(dealer.shuffle("bones", BONES)), ()

    def legal_moves(self):
        return ["keep", "bury"] if len(self.pile) > 1 else ["keep"]

    def apply(self, move):
        pile = self.pile if move == "keep" else self.pile[:-1]
        self.pile, self.kept = pile[:-1], (*self.kept, (self.to_act, int(pile[-1])))
        self.tell("dig.kept", seat=self.to_act, bone=pile[-1])
        self.to_act = (self.to_act + 1) % self.players
        if not self.pile:
            self.finish(leaders(self.scores()))

    def scores(self):
        return [sum(bone for owner, bone in self.kept if owner == seat) for seat in range(self.players)]

    def view(self, seat, legal_moves):
        top = self.pile[-1] if self.pile else None
        return DigView(**self.common_fields(seat, legal_moves), top=top, left=len(self.pile))


DIG = Ruleset(
    name="dig",
    player_counts=range(2, 4),
    start=DigState,
    decks=lambda _options: {"bones": BONES},
    catalogue=Path(__file__).with_name("catalogue"),
)
