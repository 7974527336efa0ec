"""Lawn with its deal and its draws as chance events."""

import random
from collections.abc import Mapping

from deadhand.core.options import Options
from deadhand.games.lawn.cards import CARDS, CHARACTERS, DECK_OF, SPECIALS, TROOPS, in_order
from deadhand.games.lawn.state import HAND_SIZE, LawnState
from deadhand.rl.chance import Happening, Stacker, Unfolding, bring_to_top


class LawnUnfolding(Unfolding):
    cards = CARDS
    state: LawnState

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.state = LawnState(players, options, Stacker())
        self.state.hands, self.state.decks["troop"] = [[] for _ in range(players)], list(TROOPS)

    def longest(self) -> int:
        turns = (len(CARDS) + 1) * self.players  # Everyone else may pass between two cards.
        return 3 * turns + len(CARDS)

    def odds(self) -> Mapping[str, int]:
        if self._dealing:
            return dict.fromkeys(self.state.decks["troop"], 1)
        if self.waiting is None:
            return {}
        deck = self.state.decks[self.waiting.split()[1]]
        return dict.fromkeys(deck[-1:] if deck[-1] in self.state.returned else deck, 1)

    def play(self, move: str) -> None:
        verb, _, card = move.partition(" ")
        public = f"return {DECK_OF[card]}" if verb == "return" else None
        self.happenings.append(Happening(move, self.state.turn, public=public))
        if verb == "draw":
            self.waiting = move
        else:
            self.state.apply(move)

    def reveal(self, card: str) -> None:
        state, deck = self.state, self.state.decks[DECK_OF[card]]
        bring_to_top(deck, card)
        seat = state.turn if self.waiting else len(self.happenings) // HAND_SIZE
        self.happenings.append(Happening(card, seat, chance=True, public=DECK_OF[card]))
        if self.waiting:
            state.apply(self.waiting)
            self.waiting = None
        else:
            state.hands[seat] = in_order([*state.hands[seat], deck.pop()])

    def resampled(self, seat: int, rng: random.Random) -> list[Happening]:
        """Shuffle the names of the cards that `seat` has never seen."""
        seen = {word for happening in self.happenings for word in happening.as_seen_by(seat).split()}
        while True:
            renamed: dict[str, str] = {}
            for deck in (TROOPS, SPECIALS):
                hidden = [card for card in deck if card not in seen]
                renamed |= zip(hidden, rng.sample(hidden, len(hidden)), strict=True)
            history = [
                happening._replace(what=" ".join(renamed.get(word, word) for word in happening.what.split()))
                for happening in self.happenings
            ]
            if not _returns_a_dead_character(history):
                return history

    @property
    def _dealing(self) -> bool:
        return len(self.happenings) < HAND_SIZE * self.players


def _returns_a_dead_character(history: list[Happening]) -> bool:
    """The one way in which renaming hidden cards can make a move illegal."""
    users = set()
    for what, seat, chance, _ in history:
        words = what.split()
        if chance or not any(word in CHARACTERS for word in words):
            continue
        if words[0] == "return" and seat in users:
            return True
        if words[0] == "play" and words[1] != "SHOVEL":
            users.add(seat)
    return False
