"""Troublez's `matched`: it reckons like `medium`, but makes some of its choices on a hunch, with no card counted."""

from collections.abc import Hashable, Sequence

from deadhand.bots.base import Bot
from deadhand.bots.matched import Ladder, best_of
from deadhand.bots.troublez.easy import Easy
from deadhand.bots.troublez.medium import Medium
from deadhand.games.troublez.insights import busting_cards, next_flip
from deadhand.games.troublez.state import TroublezState
from deadhand.games.troublez.view import TroublezView

HUNCHES = {1: 0.92, 2: 0.76, 3: 0.6, 4: 0.45, 5: 0.3, 6: 0.15}
"""The share of choices that are made on a hunch. Higher steps have none."""
FORESIGHT = 5_000
"""The most positions that are looked at for one move of the last turn."""

_UNSURE, _SHARED, _WON = range(3)


class Matched(Ladder):
    def __init__(self, seed: int | None, strength: int, hard: Bot | None) -> None:
        super().__init__(seed, strength, hard)
        self._easy, self._medium = Easy(self.rng.getrandbits(63)), Medium()

    def _sound_moves(self, view: TroublezView) -> Sequence[str]:
        moves = view.legal_moves if view.passes_left else best_of(_LastTurn(view).results())
        return [move for move in moves if not _is_gift(view, move)] or moves

    def _plain_move(self, view: TroublezView) -> str:
        return (self._easy if self.rng.random() < HUNCHES.get(self.strength, 0) else self._medium).choose(view)


def _is_gift(view: TroublezView, move: str) -> bool:
    """A horde declined, a flip that is sure to bust, or a Shotgun that hits nobody."""
    if move == "flip":
        cards = next_flip(view)
        return len(busting_cards(view.rows, cards, view.options)) == sum(map(bool, cards.values()))
    if move.startswith("shotgun"):
        pile = int(move.split()[1]) - 1
        return not any(stock[pile] for seat, stock in enumerate(view.stocks) if seat != view.seat)
    return move == "done"


class _LastTurn:
    """Once the last card is flipped, nothing is left to chance: what can the mover force, whatever the others do?"""

    def __init__(self, view: TroublezView) -> None:
        self._state, self._seat = TroublezState.dealt(view, 0), view.seat
        self._known: dict[Hashable, int] = {}

    def results(self) -> dict[str, int]:
        return {move: self._after(self._state, move) for move in self._state.legal_moves()}

    def _after(self, before: TroublezState, move: str) -> int:
        state = before.copy()
        state.apply(move)
        if state.to_act is None:
            return _UNSURE if self._seat not in state.winners else _WON if len(state.winners) == 1 else _SHARED
        piles = tuple(len(pile) for stock in state.stocks for pile in stock)
        key = (state.step, state.mover, *state.rows, *sorted(state.effects), piles, *state.hordes)
        if key not in self._known and len(self._known) < FORESIGHT:
            self._known[key] = self._best(state)
        return self._known.get(key, _UNSURE)

    def _best(self, state: TroublezState) -> int:
        pick, result, enough = (max, _UNSURE, _WON) if state.mover == self._seat else (min, _WON, _UNSURE)
        for move in state.legal_moves():
            if (result := pick(result, self._after(state, move))) == enough:
                break
        return result
