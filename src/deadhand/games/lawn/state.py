"""A game of Lawn in motion: the steps of a turn, and what each move does."""

from __future__ import annotations

import random
from bisect import insort
from collections.abc import Sequence
from typing import Any, Self

from deadhand.core.dealer import Dealer
from deadhand.core.lexicon import typed
from deadhand.core.message import Message, say
from deadhand.core.options import Options
from deadhand.core.state import State, leaders
from deadhand.games.lawn import notation, refusals
from deadhand.games.lawn.cards import (
    ALL_TROOPS,
    BIT,
    CHARACTERS,
    DECK_OF,
    ORDER,
    SPECIALS,
    TOOLS,
    TROOPS,
    in_order,
    mask_of,
)
from deadhand.games.lawn.lane import LANES, Lane, Side, lanes_with_room
from deadhand.games.lawn.moves import CLAIM, PLAY, picker
from deadhand.games.lawn.options import TURN_ORDERS, decks
from deadhand.games.lawn.specials import special_moves, targets, within_limit
from deadhand.games.lawn.victory import WINNING_SCORE, brains, winning_lanes
from deadhand.games.lawn.view import Backs, LawnView

HAND_SIZE = 7
PLANTERN_DRAWS = 3


class LawnState(State):
    """`step` is `play`, `claim`, `draw`, or the Plantern's `search` and `return`; `steps` are still to come."""

    name = "lawn"

    @staticmethod
    def picture(view: LawnView, /) -> str:
        from deadhand.games.lawn.picture import picture  # Only a notebook needs it.

        return picture(view)

    @staticmethod
    def position_text(data: dict[str, Any], /) -> str:
        from deadhand.games.lawn.position_text import write  # Play does without it.

        return write(data)

    def __init__(self, players: int, options: Options, dealer: Dealer) -> None:
        super().__init__(players, options, dealer)
        self.decks = {
            "troop": dealer.shuffle("troop", TROOPS),
            "special": dealer.shuffle("special", SPECIALS) if options["specials"] else [],
        }
        self.hands = [in_order(self.decks["troop"].pop() for _ in range(HAND_SIZE)) for _ in range(players)]
        self.lanes = [Lane((Side(),) * players)] * LANES
        self.discards: list[str] = []
        self.unseen = ALL_TROOPS
        self.clock = 0  # Counts the cards that have arrived in lanes.
        self.specials_played = [0] * players
        self.character_used = [False] * players
        self.passes = 0
        self.searched = 0  # Cards drawn with the Plantern, less those returned.
        self.returned: dict[str, int] = {}  # Cards put back with the Plantern, and who remembers them.
        self.turn: int = options["first"]
        self.step, self.steps = "play", TURN_ORDERS[options["claims"]]
        # A refuted claim stays refuted while its lane is unchanged and its witness unseen, so it is not proved again.
        self.refuted: list[list[tuple[Lane, int] | None]] = [[None] * LANES for _ in range(players)]
        self._next_step()

    # What can be done

    def legal_moves(self) -> list[str]:
        step = self.step
        if step == "play":
            return self._plays()
        if step == "claim":
            return [*(CLAIM[index] for index in self.claimable()), "done"]
        if step == "return":
            barred = CHARACTERS if self.character_used[self.turn] else ()
            return [f"return {card}" for card in self.hands[self.turn] if card not in barred]
        return [f"draw {name}" for name, deck in self.decks.items() if deck]

    def _plays(self) -> list[str]:
        seat = self.turn
        into_room = picker(lanes_with_room(self.lanes, seat))
        moves: list[str] = []
        specials = []
        for card in self.hands[seat]:
            if card in BIT:
                moves += into_room(PLAY[card])
            else:
                specials.append(card)
        moves = moves or ["pass"]
        if specials and within_limit(self.specials_played, seat):
            for card in specials:
                moves += special_moves(card, self.lanes, seat, into_room, self.character_used[seat], self.can_draw())
        return moves

    def claimable(self) -> list[int]:
        """The indexes of the lanes that the player on turn can prove."""
        seat, unseen, found = self.turn, self.unseen, []
        refuted = self.refuted[seat]
        for index, lane in enumerate(self.lanes):
            known = refuted[index]
            if known and known[0] is lane and known[1] & unseen == known[1]:
                continue
            if lane.owner is not None or len(lane.sides[seat].cards) < lane.need:
                continue
            for _rival, finding in lane.findings(seat, unseen):
                if not finding.claim:
                    refuted[index] = lane, mask_of(finding.counter)
                    break
            else:
                found.append(index)
        return found

    def can_draw(self) -> bool:
        return bool(self.decks["troop"] or self.decks["special"])

    # What a move does

    def apply(self, move: str) -> None:
        words = move.split()
        match words[0]:
            case "play":
                self._play(*words[1:])
            case "draw":
                self._draw(words[1])
            case "claim":
                self._claim(int(words[1]) - 1)
            case "return":
                self._return(words[1])
            case "pass":
                self._pass()
            case _:
                self.tell("lawn.declined", seat=self.turn)
                self._next_step()

    def _play(self, card: str, *where: str) -> None:
        seat = self.turn
        self.hands[seat].remove(card)
        self.passes = 0
        if card in BIT:
            self.unseen &= ~BIT[card]
        else:
            self.specials_played[seat] += 1
        if card in TOOLS:
            self.discards.append(card)
            if card == "PLANTERN":
                self._light_plantern()
                return
            self._use_tool(card, *where)
        else:
            self.put(card, seat, int(where[0]) - 1)
            self.tell("lawn.played", seat=seat, card=card, lane=int(where[0]))
        self._next_step()

    def put(self, card: str, seat: int, index: int) -> None:
        """Let a troop, wild or scene arrive on a side."""
        self.clock += 1
        lane = self.lanes[index]
        self.lanes[index] = lane.with_side(seat, lane.sides[seat].with_card(card, self.clock))
        if card in CHARACTERS:
            self.character_used[seat] = True

    def _use_tool(self, tool: str, card: str, to: str = "discard") -> None:
        seat = self.turn
        holder = seat if tool == "BARROW" else 1 - seat
        source = targets(self.lanes, holder)[card]
        lane = self.lanes[source]
        self.lanes[source] = lane.with_side(holder, lane.sides[holder].without(card))
        if to == "discard":
            self.discards.append(card)
            self.tell("lawn.dug" if tool == "SHOVEL" else "lawn.dumped", seat=seat, card=card, source=source + 1)
        else:
            self.put(card, seat, int(to) - 1)
            code = "lawn.stole" if tool == "GLOVE" else "lawn.moved"
            self.tell(code, seat=seat, card=card, source=source + 1, lane=int(to))

    def _light_plantern(self) -> None:
        self.tell("lawn.plantern", seat=self.turn)
        self.step = "search"
        if not self.options["draw_after_plantern"]:
            self.steps = tuple(step for step in self.steps if step != "draw")

    def _draw(self, deck: str) -> None:
        seat, card = self.turn, self.decks[deck].pop()
        insort(self.hands[seat], card, key=ORDER.__getitem__)
        self._tell_privately("lawn.drew", deck, card)
        if self.step == "draw":
            self._next_step()
            return
        self.searched += 1
        if self.searched == PLANTERN_DRAWS or not self.can_draw():
            self._go_on_returning()

    def _return(self, card: str) -> None:
        self.hands[self.turn].remove(card)
        self.decks[DECK_OF[card]].append(card)
        self.returned[card] = self.turn
        self.searched -= 1
        self._tell_privately("lawn.returned", DECK_OF[card], card)
        self._go_on_returning()

    def _go_on_returning(self) -> None:
        """The Plantern's player returns one card fewer than they drew."""
        if self.searched > 1:
            self.step = "return"
        else:
            self.searched = 0
            self._next_step()

    def _tell_privately(self, code: str, deck: str, card: str) -> None:
        """Everyone sees the deck; only the player sees the card."""
        seat = self.turn
        self.log.append((code, {"seat": seat, "deck": deck}, (seat, f"{code}-card", {"card": card})))

    def _pass(self) -> None:
        self.passes += 1
        self.tell("lawn.passed", seat=self.turn)
        self.steps = ("claim",) if self.options["claim_on_pass"] and "claim" in self.steps else ()
        self._next_step()

    def _claim(self, index: int) -> None:
        proof = self.lanes[index].verdict(self.turn, self.unseen).reason
        self.tell("lawn.claimed", seat=self.turn, lane=index + 1, why=proof)
        if not self._eat(index, self.turn) and not self.claimable():
            self._next_step()

    def _eat(self, index: int, seat: int) -> bool:
        """Give a brain to `seat`, and say whether that has won the game."""
        self.lanes[index] = self.lanes[index]._replace(owner=seat)
        if won := winning_lanes(self.lanes, seat):
            code = "lawn.won-row" if len(won) == 3 else "lawn.won-count"
            self.tell(code, seat=seat, lanes=tuple(won), n=len(won))
            self.finish([seat])
        return bool(won)

    # What follows by itself

    def _next_step(self) -> None:
        """Go on to the next step that needs a move, in this turn or the next."""
        while True:
            if not self.steps:
                self.to_act = self.turn = (self.turn + 1) % self.players
                if self.passes >= self.players:
                    self._showdown()
                    return
                self.steps = TURN_ORDERS[self.options["claims"]]
            step = self.step = self.steps[0]
            self.steps = self.steps[1:]
            if step == "play" or (self.can_draw() if step == "draw" else self.claimable()):
                return

    def _showdown(self) -> None:
        self.tell("lawn.showdown")
        for offset in range(self.players):
            seat = (self.turn + offset) % self.players
            for index, lane in enumerate(self.lanes):
                if lane.owner is None and lane.leader() == seat:
                    self.tell("lawn.settled", seat=seat, lane=index + 1, why=_why_leading(lane, seat))
                    if self._eat(index, seat):
                        return
        self.tell("lawn.most-brains")
        self.finish(leaders([len(brains(self.lanes, seat)) for seat in range(self.players)]))

    # The rest of the interface

    def scores(self) -> list[int]:
        return [
            WINNING_SCORE if self.winners == (seat,) else len(brains(self.lanes, seat)) for seat in range(self.players)
        ]

    def read_move(self, text: str) -> str:
        return notation.read_move(
            text, self.step, [name for name, deck in self.decks.items() if deck], self.legal_moves()
        )

    @staticmethod
    def typed(move: str) -> Message:
        return typed("lawn", move)

    def hand_of(self, seat: int) -> list[str]:
        return self.hands[seat]

    @staticmethod
    def as_seen(move: str, events: Sequence[Message]) -> str:
        verb = move.split()[0]
        if verb not in ("draw", "return"):
            return move
        told = events[0].args
        return move if verb == "return" and "card" in told else f"{verb} {told['deck']} {told.get('card', '?')}"

    def refusal(self, move: str) -> Message:
        return refusals.refusal(self.view(self.turn, ()), self.turn, move)

    def view(self, seat: int | None, legal_moves: Sequence[str]) -> LawnView:
        over = self.to_act is None
        remembered = [card for card, knower in reversed(self.returned.items()) if knower == seat]
        rival_hand = [card for other, hand in enumerate(self.hands) if other != seat for card in hand]
        return LawnView(
            **self.common_fields(seat, legal_moves),
            step="over" if over else self.step,
            steps=() if over else self.steps,
            lanes=tuple(self.lanes),
            hand=() if seat is None else tuple(self.hands[seat]),
            hands=tuple(map(Backs.of, self.hands)),
            decks={name: len(deck) for name, deck in self.decks.items()},
            discards=tuple(self.discards),
            specials_played=tuple(self.specials_played),
            character_used=tuple(self.character_used),
            passes=self.passes,
            searched=self.searched,
            known_tops={name: tuple(card for card in remembered if card in deck) for name, deck in self.decks.items()},
            known_in_rival_hand=tuple(card for card in remembered if card in rival_hand),
        )

    @classmethod
    def dealt(cls, view: LawnView, seed: int | None) -> Self:
        rng = random.Random(seed)
        state = cls(view.players, view.options, Dealer(0))
        state.to_act, state.turn, state.winners = view.to_act, view.to_act or 0, view.winners
        state.step, state.steps, state.passes, state.searched = view.step, view.steps, view.passes, view.searched
        state.lanes, state.discards, state.unseen = list(view.lanes), list(view.discards), view.unseen
        state.clock = max((time for lane in view.lanes for side in lane.sides for time in side.arrived), default=0)
        state.specials_played, state.character_used = list(view.specials_played), list(view.character_used)

        tops = [card for top in view.known_tops.values() for card in top]
        if view.seat is not None:
            state.returned = dict.fromkeys(reversed([*view.known_in_rival_hand, *tops]), view.seat)
        placed = {*view.face_up, *view.hand, *state.returned}
        hands = [list(view.hand if seat == view.seat else view.known_in_rival_hand) for seat in range(view.players)]
        for kind, name in enumerate(state.decks):
            hidden = [card for card in decks(view.options).get(name, ()) if card not in placed]
            rng.shuffle(hidden)
            for hand, backs in zip(hands, view.hands, strict=True):
                hand += [hidden.pop() for _ in range(backs[kind] - sum(DECK_OF[card] == name for card in hand))]
            state.decks[name] = [
                *hidden[: view.decks[name] - len(view.known_tops[name])],
                *reversed(view.known_tops[name]),
            ]
        state.hands = [in_order(hand) for hand in hands]
        return state

    def copy(self) -> Self:
        twin = super().copy()
        twin.decks = {name: deck.copy() for name, deck in self.decks.items()}
        twin.hands = [hand.copy() for hand in self.hands]
        twin.refuted = [row.copy() for row in self.refuted]
        twin.lanes, twin.discards, twin.returned = self.lanes.copy(), self.discards.copy(), self.returned.copy()
        twin.specials_played, twin.character_used = self.specials_played.copy(), self.character_used.copy()
        return twin


def _why_leading(lane: Lane, seat: int) -> Message:
    value = lane.value(seat)
    tied = any(
        lane.is_complete(rival) and lane.value(rival) == value for rival in range(len(lane.sides)) if rival != seat
    )
    return say("lawn.proof.tie-won" if tied else "lawn.proof.best-complete", mine=value.message)
