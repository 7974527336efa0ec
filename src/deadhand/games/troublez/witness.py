"""Following a game of Troublez, in which all is seen but the order of the deck."""

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.study import Lapse, Offers, UnsaidError, Witness
from deadhand.games.troublez.cards import CARDS, counts
from deadhand.games.troublez.notation import LEXICON
from deadhand.games.troublez.state import TroublezState

_FLIPS = {f"flip {card}": card for card in CARDS}


class TroublezWitness(Witness):
    def arrange(self, text: str) -> str:
        flips, card = self._read(text)
        if flips and "flip" in self.game.legal_moves():
            if card:
                self._turn_up(card)
            elif len(self._may_turn_up()) > 1:
                raise UnsaidError(say("analysis.troublez.name-the-card"))
        return "flip" if flips else text

    def lapse(self) -> Lapse | None:
        step, legal = self.state.step, self.game.legal_moves()
        flips = [f"flip {card}" for card in self._may_turn_up()] if "flip" in legal else []
        ask = say(f"analysis.troublez.missed-{step}", seat=self.game.to_act)
        return Lapse(ask, [*flips, *(move for move in legal if move != "flip")], "done" if step == "hordes" else None)

    def offers(self) -> Offers:
        state: TroublezState = self.state
        legal = self.game.legal_moves()
        moves = [move for move in legal if move != "flip"]
        cards = {card: [f"flip {card}"] for card in self._may_turn_up()} if "flip" in legal else {}
        step: str = state.step
        if step == "flip" and not (cards and moves):
            step = "first-flip" if cards else "collect"
        elif step == "place" and moves[0].startswith("cover"):
            step = "cover"
        ask = say(f"entry.troublez.ask.{step}", seat=state.to_act, card=state.flipped, cards=[*state.effects])
        return Offers(ask, moves, cards)

    def usual(self) -> str | None:
        """Never a flip, even of the last card: it is what shows that a box holds another mix."""
        only, *others = self.game.legal_moves()
        return None if others or only == "flip" else only

    def is_of_step(self, text: str) -> bool:
        if text in self.game.legal_moves():
            return True
        verb = "flip" if self._read(text)[0] else self.state.read_move(text).split()[0]
        match self.state.step:
            case "flip":
                return verb not in ("place", "cover")
            case "place":
                return verb in ("place", "cover")
            case "hordes" | "effects":
                return verb not in ("flip", "take")
        return verb != "flip"

    def _read(self, text: str) -> tuple[bool, str | None]:
        """Whether a move is a flip, and the card that it names. So is a card alone, unless a Barricade may cover it."""
        if text in _FLIPS or (text != "flip" and text in self.game.legal_moves()):  # Spares reading a stored line.
            return text in _FLIPS, _FLIPS.get(text)
        covering = self.state.step == "place" and self.state.flipped == "BARRICADE"
        words = LEXICON.split(text)
        rest = [word for word in words if word != "flip"]
        if len(rest) == 1 and rest[0][0].isupper() and (rest != words or not covering):
            if rest[0] not in CARDS:
                raise InputError(say("move.no-such-card", card=rest[0]))
            return True, rest[0]
        return bool(words) and not rest, None

    def _may_turn_up(self) -> list[str]:
        return [*counts(self.state.deck or self.state.discards)]

    def _turn_up(self, card: str) -> None:
        state: TroublezState = self.state
        pile, done = list(state.deck or state.discards), state.dealer.done["main"]
        if card not in pile:
            raise InputError(say("analysis.troublez.none-left", card=card))
        pile.remove(card)
        order = (card, *reversed(pile))
        if state.deck:
            state.deck = [*pile, card]
            state.dealer.done["main"] = (*done[:-1], (*done[-1][: -len(order)], *order))
        else:
            state.dealer.planned = {"main": (*done, order)}
