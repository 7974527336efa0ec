"""Following a game of Lawn from one seat, which sees neither the decks nor the other hands."""

from collections.abc import Sequence

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.study import Lapse, Offers, UnsaidError, Witness
from deadhand.core.usertext import excerpt, tidy
from deadhand.games.lawn.cards import CHARACTERS, DECK_OF, ORDER, TROOPS, in_order
from deadhand.games.lawn.lane import face_up
from deadhand.games.lawn.notation import LEXICON, read_cards
from deadhand.games.lawn.state import HAND_SIZE, LawnState

_VERBS = {"claim": ("claim", "done"), "draw": ("draw",), "search": ("draw",), "return": ("return",)}
_OTHER = {"troop": "special", "special": "troop"}


class LawnWitness(Witness):
    dealt = HAND_SIZE, TROOPS
    _barred: tuple[int, ...] = ()
    """The places among `moves` at which a rival returned a card that cannot have been a character."""

    def hold(self, hand: Sequence[str]) -> None:
        cards = read_cards(" ".join(hand))
        for card in cards:
            if cards.count(card) > 1:
                raise InputError(say("position.lawn.twice", card=card, code=card))
        if len(cards) != HAND_SIZE or any(DECK_OF[card] != "troop" for card in cards):
            raise InputError(say("analysis.lawn.first-hand", n=HAND_SIZE))
        for card in cards:
            if card not in (held := self.state.hands[self.seat]):
                self._trade(card, next(other for other in held if other not in cards))

    def arrange(self, text: str) -> str:
        state: LawnState = self.state
        verb, deck, card = self._read(text)
        mine = state.turn == self.seat
        if verb and not deck:
            raise UnsaidError(say("analysis.lawn.which-deck"))
        if verb == "draw" and deck:
            if mine and state.step in ("draw", "search") and state.decks[deck]:
                self._turn_up(deck, card)
            elif card and card in self._overdrawn(deck):
                raise InputError(say("analysis.lawn.overdrawn", card=card))
            return f"draw {deck}"
        if verb == "return" and not mine and state.step == "return" and deck:
            return self._return_unseen(deck)
        move = f"return {card}" if verb == "return" and card else state.read_move(text)
        if not mine and move.split()[0] == state.step == "play":
            self._put_in_hand(move.split()[1])
        return move

    def lapse(self) -> Lapse | None:
        state: LawnState = self.state
        seat, legal, mine = state.turn, self.game.legal_moves(), state.turn == self.seat
        if state.step == "play":
            return None
        if state.step == "claim":
            lanes = [index + 1 for index in state.claimable()]
            return Lapse(say("analysis.lawn.missed-claim", seat=seat, lanes=lanes, n=len(lanes)), legal, "done", True)
        if state.step == "return":
            unseen = [f"return {deck} ?" for deck in state.decks if self._may_return(deck)]
            return Lapse(say("analysis.lawn.missed-return", seat=seat), legal if mine else unseen)
        draws = [f"{move} {card}" for move in legal for card in (self._may_top(move.split()[1]) if mine else "?")]
        ask = say("analysis.lawn.missed-card" if mine else "analysis.lawn.missed-draw", seat=seat)
        return Lapse(ask, draws, routine=state.step == "draw")

    def offers(self) -> Offers:
        state: LawnState = self.state
        seat, step, legal, lapse = state.turn, state.step, self.game.legal_moves(), self.lapse()
        ask = say(f"entry.lawn.ask.{'own' if seat == self.seat else 'rival'}-{step}", seat=seat)
        if lapse and step == "claim":
            return Offers(say("entry.lawn.ask.claim", **lapse.ask.args), legal, {})
        if lapse and seat == self.seat and step != "return":
            doubted = [f"draw {deck} {card}" for deck in state.decks for card in self._overdrawn(deck)]
            return Offers(ask, [], {move.split()[-1]: [move] for move in (*lapse.choices, *doubted)})
        if lapse or seat == self.seat:
            return Offers(ask, lapse.choices if lapse else legal, {})
        trial, plays = state.copy(), dict[str, list[str]]()
        decks = [deck for deck in state.decks if self._in_hand(deck) or self._other_draws(deck)]
        trial.hands[seat] = in_order({*state.hands[seat], *(card for deck in decks for card in self._unseen(deck))})
        for move in trial.legal_moves():
            if move != "pass":
                plays.setdefault(move.split()[1], []).append(move)
        return Offers(ask, ["pass"] * ("pass" in legal), plays)

    def usual(self) -> str | None:
        state: LawnState = self.state
        if state.turn == self.seat or state.step not in ("draw", "search"):
            return None
        first, *others = self.game.legal_moves()
        return None if others and state.step == "search" else f"{first} ?"

    def mends(self, text: str) -> dict[int, str]:
        """A rival's draw is written with the wrong deck if they play a kind of card that they do not hold, or if the
        seat draws from a deck that should be empty."""
        why = self.refusal(text)
        if not (why and why.code.startswith(("analysis.lawn.holds-no-", "analysis.lawn.overdrawn"))):
            return {}
        deck = DECK_OF[why.args["card"]]
        deck = _OTHER[deck] if self.state.turn == self.seat else deck
        return dict.fromkeys(self._other_draws(deck), f"draw {deck} ?")

    def is_of_step(self, text: str) -> bool:
        verb = self._read(text)[0] or self.state.read_move(text).split()[0]
        too_late = verb in _VERBS["claim"] and "claim" not in self.state.steps  # The rules say why it is no claim.
        return too_late or verb in _VERBS.get(self.state.step, (verb,))

    def settle(self) -> None:
        for place in self._barred:
            returned = [self.moves[each].split()[1] for each in self._barred]
            if (card := self.moves[place].split()[1]) in CHARACTERS and card in (unseen := self._unseen("special")):
                self._trade(card, next((c for c in unseen if c not in (*CHARACTERS, *returned)), card))

    def _read(self, text: str) -> tuple[str | None, str | None, str | None]:
        """The verb, deck and card of a draw or a return, as far as they are given. No verb means some other move."""
        state: LawnState = self.state
        words = ["special" if word == "kind" else word for word in LEXICON.split(tidy(text).replace("?", " "))]
        verbs, decks, cards = ([w for w in words if w in kind] for kind in (("draw", "return"), state.decks, ORDER))
        if not verbs and state.step in ("draw", "search", "return") and len(decks) + len(cards) == len(words):
            verbs = list(_VERBS[state.step])
        elif not verbs and words and words[0] in decks and len(decks) + len(cards) == len(words):
            verbs = ["draw"]
        if len({*verbs}) != 1 or len(cards) > 1 or any(word not in (*verbs, *decks, *cards) for word in words):
            for word in words:
                if word[0].isupper() and word not in ORDER:
                    raise InputError(say("move.no-such-card", card=excerpt(word)))
            return None, None, None
        left = [deck for deck, pile in state.decks.items() if pile or (verbs[0] == "return" and self._in_hand(deck))]
        named = {*decks, *(DECK_OF[card] for card in cards)} or {*left} or {"troop"}
        return verbs[0], named.pop() if len(named) == 1 else None, next(iter(cards), None)

    def _other_draws(self, deck: str) -> list[int]:
        """The places of the rival's draws from the other deck, if this one could have given one more card."""
        history = enumerate(self.game.history if self.state.decks[deck] else ())
        return [place for place, (seat, move) in history if seat != self.seat and move == f"draw {_OTHER[deck]}"]

    def _overdrawn(self, deck: str) -> list[str]:
        """The cards that the seat may be drawing from an empty deck, had a rival once drawn from the other."""
        state: LawnState = self.state
        is_short = state.turn == self.seat and state.step in ("draw", "search") and not state.decks[deck]
        return self._unseen(deck) if is_short and self._other_draws(_OTHER[deck]) else []

    def _unseen(self, deck: str) -> list[str]:
        """The cards of a deck whose place the seat does not know."""
        state: LawnState = self.state
        known = {*face_up(state.lanes, state.discards), *state.hands[self.seat]}
        known |= {card for card, knower in state.returned.items() if knower == self.seat}
        in_play = (*state.decks[deck], *(card for hand in state.hands for card in hand if DECK_OF[card] == deck))
        return in_order(card for card in in_play if card not in known)

    def _in_hand(self, deck: str) -> list[str]:
        """The stand-ins of one deck in the mover's hand."""
        unseen = self._unseen(deck)
        return [card for card in self.state.hands[self.state.turn] if card in unseen]

    def _may_top(self, deck: str) -> list[str]:
        top, unseen = self.state.decks[deck][-1], self._unseen(deck)
        return unseen if top in unseen else [top]

    def _turn_up(self, deck: str, card: str | None) -> None:
        possible, top = self._may_top(deck), self.state.decks[deck][-1]
        if card is None and len(possible) > 1:
            raise UnsaidError(say("analysis.lawn.name-the-card"))
        if card and card not in possible:
            known = top not in self._unseen(deck)
            raise InputError(
                say("analysis.lawn.known-top", card=top) if known else say("analysis.lawn.seen", card=card)
            )
        self._trade(card or top, top)

    def _put_in_hand(self, card: str) -> None:
        state: LawnState = self.state
        if card not in state.hands[state.turn]:
            if not (held := self._in_hand(DECK_OF[card])):
                raise InputError(say(f"analysis.lawn.holds-no-{DECK_OF[card]}", seat=state.turn, card=card))
            if card not in self._unseen(DECK_OF[card]):
                raise InputError(say("analysis.lawn.seen", card=card))
            self._trade(card, held[0])

    def _may_return(self, deck: str) -> list[str]:
        """The unseen cards that the mover may be putting back on a deck, their stand-ins first."""
        barred = CHARACTERS if self.state.character_used[self.state.turn] else ()
        held = self._in_hand(deck)
        return [card for card in (*held, *self._unseen(deck)) if held and card not in barred]

    def _return_unseen(self, deck: str) -> str:
        state: LawnState = self.state
        if not (allowed := self._may_return(deck)):
            raise InputError(say("analysis.lawn.nothing-to-return", seat=state.turn))
        self._put_in_hand(allowed[0])
        self._barred += (len(self.moves),) if state.character_used[state.turn] else ()
        return f"return {allowed[0]}"

    def _trade(self, one: str, other: str) -> None:
        """Let two unseen cards have lain in each other's place ever since the shuffle."""
        state: LawnState = self.state
        trade = {one: other, other: one}

        def traded(cards: Sequence[str]) -> list[str]:
            return [trade.get(card, card) for card in cards]

        deck = DECK_OF[one]
        state.decks[deck], state.hands = traded(state.decks[deck]), [in_order(traded(hand)) for hand in state.hands]
        state.dealer.done[deck] = tuple(tuple(traded(order)) for order in state.dealer.done[deck])
        if state.returned:
            state.returned = dict(zip(traded([*state.returned]), state.returned.values(), strict=True))
            self.moves = [" ".join(traded(move.split())) if move.startswith("return") else move for move in self.moves]
