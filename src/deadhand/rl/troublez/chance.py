"""Troublez with each flip as a chance event."""

from collections import Counter
from collections.abc import Mapping

from deadhand.core.options import Options
from deadhand.games.troublez.cards import CARDS
from deadhand.games.troublez.options import passes_for
from deadhand.games.troublez.state import TroublezState
from deadhand.rl.chance import Happening, Stacker, Unfolding, bring_to_top

_MOVES_A_CARD = 6  # Flip, place, take, an effect, a horde, done.


class TroublezUnfolding(Unfolding):
    cards = CARDS
    state: TroublezState

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.state = TroublezState(players, options, Stacker())

    def longest(self) -> int:
        return _MOVES_A_CARD * int(sum(self.options["deck"].values())) * passes_for(self.players)

    def odds(self) -> Mapping[str, int]:
        return Counter(self.state.deck or self.state.discards) if self.waiting else {}

    def play(self, move: str) -> None:
        self.happenings.append(Happening(move, self.state.mover))
        if move == "flip":
            self.waiting = move
        else:
            self.state.apply(move)

    def reveal(self, card: str) -> None:
        self.happenings.append(Happening(card, self.state.mover, chance=True))
        if self.state.deck:
            bring_to_top(self.state.deck, card)
        else:
            self.state.dealer = Stacker(card)
        self.state.apply("flip")
        self.waiting = None
