"""A game of Troublez in motion: the steps of a turn, and what each move does."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Sequence
from typing import Any, Self

from deadhand.core.dealer import Dealer
from deadhand.core.lexicon import typed
from deadhand.core.message import Message
from deadhand.core.options import Options
from deadhand.core.state import State, leaders
from deadhand.games.troublez import notation, refusals
from deadhand.games.troublez.cards import EFFECTS, NUMBER, NUMBERS, ORDER, counts
from deadhand.games.troublez.effects import effect_moves
from deadhand.games.troublez.hordes import horde_moves, horde_numbers, score
from deadhand.games.troublez.options import decks, passes_for
from deadhand.games.troublez.rows import EMPTY_TABLE, ROWS, Row, misfit, placements
from deadhand.games.troublez.view import TroublezView

TAKE = tuple(f"take {number}" for number in range(1, ROWS + 1))


class TroublezState(State):
    """`step` is `flip` (flip, take or form a horde), `place`, `effects`, `hordes` (the last chance) or `collect`.

    `active` is the player whose turn it is. `mover` differs from it while the others collect their rows.
    """

    name = "troublez"

    @staticmethod
    def picture(view: TroublezView, /) -> str:
        from deadhand.games.troublez.picture import picture  # Only a notebook needs it.

        return picture(view)

    @staticmethod
    def position_text(data: dict[str, Any], /) -> str:
        from deadhand.games.troublez.position_text import write  # Play does without it.

        return write(data)

    def __init__(self, players: int, options: Options, dealer: Dealer) -> None:
        super().__init__(players, options, dealer)
        self.deck = dealer.shuffle("main", decks(options)["main"])
        self.discards: list[str] = []
        self.rows = list(EMPTY_TABLE)
        self.stocks: list[list[list[str]]] = [[[] for _ in NUMBERS] for _ in range(players)]
        self.hordes = [0] * players
        self.flipped: str | None = None
        self.effects: list[str] = []
        self.passes_left = passes_for(players)
        self.active: int = options["first"]
        self.mover = self.active
        self.step = "flip"

    # What can be done

    def legal_moves(self) -> list[str]:
        match self.step:
            case "flip":
                return ["flip"] * self.can_flip() + self._takes() + horde_moves(self.stocks[self.active])
            case "place":
                return placements(self.rows, self.waiting, self.options)
            case "effects":
                return effect_moves(self.effects, self.stocks, self.mover)
            case "hordes":
                return [*horde_moves(self.stocks[self.active]), "done"]
            case _:
                return self._takes()

    @property
    def waiting(self) -> str:
        """The card that must be placed."""
        assert self.flipped is not None
        return self.flipped

    def can_flip(self) -> bool:
        return self.passes_left > 0 and bool(self.deck or self.discards)

    def _takes(self) -> list[str]:
        return [TAKE[index] for index, row in enumerate(self.rows) if row.cards]

    # What a move does

    def apply(self, move: str) -> None:
        words = move.split()
        match words[0]:
            case "flip":
                self._flip()
            case "place" | "cover":
                self._place(int(words[1]) - 1, *words[2:])
            case "take":
                self._take(int(words[1]) - 1)
            case "horde":
                self._form_horde(words[1])
            case "done":
                self.tell("troublez.declined", seat=self.active)
                self._next_collector()
            case verb:
                self._carry_out(verb.upper(), int(words[1]), *words[2:])

    def _flip(self) -> None:
        if not self.deck:
            self.deck = self.dealer.shuffle("main", sorted(self.discards, key=ORDER.__getitem__))
            self.discards = []
            self.tell("troublez.reshuffled", n=len(self.deck))
        card = self.flipped = self.deck.pop()
        self.tell("troublez.flipped", seat=self.active, card=card)
        if not self.deck:
            self.passes_left -= 1
            self.tell("troublez.ran-out" if self.passes_left else "troublez.last-card", n=self.passes_left)
        if placements(self.rows, card, self.options):
            self.step = "place"
            return
        self.discards.append(card)
        why = tuple(misfit(self.rows, index, card, self.options) for index in range(ROWS))
        self.tell("troublez.bust", seat=self.active, card=card, why=why)
        self._last_chance()

    def _place(self, index: int, zombie: str | None = None) -> None:
        if zombie:
            self.rows[index] = self.rows[index].with_cover(zombie)
            self.tell("troublez.covered", seat=self.active, card=zombie, row=index + 1)
        else:
            end = self.rows[index].end_for(self.waiting)
            self.rows[index] = self.rows[index].with_card(self.waiting, end)
            self.tell("troublez.placed", seat=self.active, card=self.flipped, row=index + 1, end=end)
        self.step = "flip"

    def _take(self, index: int) -> None:
        cards, self.rows[index] = self.rows[index].cards, Row()
        self.tell("troublez.took", seat=self.mover, row=index + 1, cards=cards)
        for card in cards:
            if card in NUMBER:
                self.stocks[self.mover][NUMBER[card] - 1].append(card)
            else:
                (self.effects if card in EFFECTS else self.discards).append(card)
        self._next_effect()

    def _carry_out(self, effect: str, number: int, player: str = "") -> None:
        seat, piles = self.mover, [stock[number - 1] for stock in self.stocks]
        if effect == "AXE":
            self.discards.append(piles[seat].pop())
            self.tell("troublez.axed", seat=seat, number=number)
        elif effect == "NET":
            victim = int(player[1:]) - 1
            piles[seat].append(piles[victim].pop())
            self.tell("troublez.netted", seat=seat, number=number, victim=victim)
        else:
            victims = tuple(other for other, pile in enumerate(piles) if pile and other != seat)
            self.discards += [piles[victim].pop() for victim in victims]
            self.tell("troublez.shot" if victims else "troublez.missed", seat=seat, number=number, victims=victims)
        self.effects.remove(effect)
        self.discards.append(effect)
        self._next_effect()

    def _form_horde(self, kind: str) -> None:
        self.discards += [self.stocks[self.active][number - 1].pop() for number in horde_numbers(kind)]
        self.hordes[self.active] += 1
        if kind == "run":
            self.tell("troublez.horde-run", seat=self.active)
        else:
            self.tell("troublez.horde", seat=self.active, number=int(kind))
        if self.step == "hordes":
            self._last_chance()

    # What follows by itself

    def _next_effect(self) -> None:
        if self.effects:
            if effect_moves(self.effects, self.stocks, self.mover):
                self.step = "effects"
                return
            for card in self.effects:
                self.tell(f"troublez.lapsed.{card}", seat=self.mover)
            self.discards += self.effects
            self.effects = []
        if self.mover == self.active:
            self._last_chance()
        else:
            self._next_collector()

    def _last_chance(self) -> None:
        if horde_moves(self.stocks[self.active]):
            self.step = "hordes"
        else:
            self._next_collector()

    def _next_collector(self) -> None:
        self.to_act = self.mover = (self.mover + 1) % self.players
        left = [card for row in self.rows for card in row.cards]
        if left and self.mover != self.active:
            self.step = "collect"
            return
        if left:
            self.discards += left
            self.rows = list(EMPTY_TABLE)
            self.tell("troublez.swept", cards=tuple(left))
        self._next_turn()

    def _next_turn(self) -> None:
        if self.can_flip():
            self.to_act = self.mover = self.active = (self.active + 1) % self.players
            self.step = "flip"
            return
        self.tell("troublez.no-cards" if self.passes_left else "troublez.ended")
        self.to_act = None
        self.finish(leaders(self.scores()))

    # The rest of the interface

    def scores(self) -> list[int]:
        final_hordes = self.to_act is None and self.options["final_hordes"]
        return [
            score([len(pile) for pile in stock], hordes, final_hordes)
            for stock, hordes in zip(self.stocks, self.hordes, strict=True)
        ]

    def read_move(self, text: str) -> str:
        return notation.read_move(text, self.step, self.flipped, self.rows, self.legal_moves())

    @staticmethod
    def typed(move: str) -> Message:
        return typed("troublez", move)

    @staticmethod
    def as_seen(move: str, events: Sequence[Message]) -> str:
        return next((f"flip {event.args['card']}" for event in events if event.code == "troublez.flipped"), move)

    def refusal(self, move: str) -> Message:
        return refusals.refusal(self.view(self.mover, ()), self.mover, move)

    def view(self, seat: int | None, legal_moves: Sequence[str]) -> TroublezView:
        return TroublezView(
            **self.common_fields(seat, legal_moves),
            step="over" if self.to_act is None else self.step,
            active=self.active,
            rows=tuple(self.rows),
            flipped=self.flipped,
            effects=tuple(self.effects),
            stocks=tuple(tuple(map(tuple, stock)) for stock in self.stocks),
            hordes=tuple(self.hordes),
            deck=counts(self.deck),
            discards=counts(self.discards),
            passes_left=self.passes_left,
        )

    @classmethod
    def dealt(cls, view: TroublezView, seed: int | None) -> Self:
        rng = random.Random(seed)
        state = cls(view.players, view.options, Dealer(rng.getrandbits(128)))
        state.to_act, state.mover, state.active, state.winners = (
            view.to_act,
            view.to_act or 0,
            view.active,
            view.winners,
        )
        state.step, state.flipped, state.passes_left = view.step, view.flipped, view.passes_left
        state.rows, state.effects, state.hordes = list(view.rows), list(view.effects), list(view.hordes)
        state.stocks = [[list(pile) for pile in stock] for stock in view.stocks]
        state.deck, state.discards = list(Counter(view.deck).elements()), list(Counter(view.discards).elements())
        rng.shuffle(state.deck)
        return state

    def copy(self) -> Self:
        twin = super().copy()
        twin.deck, twin.discards, twin.rows = self.deck.copy(), self.discards.copy(), self.rows.copy()
        twin.hordes, twin.effects = self.hordes.copy(), self.effects.copy()
        twin.stocks = [[pile.copy() for pile in stock] for stock in self.stocks]
        return twin
