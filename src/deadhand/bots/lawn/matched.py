"""Lawn's `matched`: it plans like `medium`, but overlooks cards in its hand, and at first often plays by eye."""

from collections.abc import Sequence
from dataclasses import replace

from deadhand.bots.base import Bot
from deadhand.bots.lawn.easy import Easy
from deadhand.bots.lawn.evaluation.planning import planned_move
from deadhand.bots.matched import Ladder, best_of
from deadhand.games.lawn.cards import BIT
from deadhand.games.lawn.state import LawnState
from deadhand.games.lawn.victory import winning_lanes
from deadhand.games.lawn.view import LawnView

BY_EYE = {1: 1.0, 2: 0.8, 3: 0.6, 4: 0.4, 5: 0.2, 6: 0.0}
"""The steps that overlook cards, each with the share of its plays that only match colours and numbers, uncounted."""
NOTICED = 0.4
"""The chance that they think of any one card in the hand. They always think of one troop more."""

_LOST, _OPEN, _PROVED, _WON = range(4)


class Matched(Ladder):
    def __init__(self, seed: int | None, strength: int, hard: Bot | None) -> None:
        super().__init__(seed, strength, hard)
        self._easy = Easy(self.rng.getrandbits(63))

    def _sound_moves(self, view: LawnView) -> Sequence[str]:
        if view.step == "claim":
            return view.legal_moves[:1]
        if view.step != "play" or not _may_end(view):
            return view.legal_moves
        state = _table_of(view)
        return best_of({move: _standing(state, move) for move in view.legal_moves})

    def _plain_move(self, view: LawnView) -> str:
        is_by_eye = self.rng.random() < BY_EYE.get(self.strength, 0)
        if view.step == "draw" and is_by_eye:
            return "draw troop"
        lapse = self._lapse(view, is_by_eye) if view.step == "play" and self.strength in BY_EYE else None
        return lapse or planned_move(view, self.rng, _even_stakes)

    def _lapse(self, view: LawnView, is_by_eye: bool) -> str | None:
        """A play that is found with less than full care. It thinks again of one that would give a brain away."""
        troops = [card for card in view.hand if card in BIT and any(_card(move) == card for move in view.legal_moves)]
        if not troops:
            return None
        known = troops if is_by_eye else view.hand  # A special that is played by eye is mostly thrown away.
        noticed = {self.rng.choice(troops), *(card for card in known if self.rng.random() < NOTICED)}
        moves, table = [move for move in view.legal_moves if _card(move) in noticed], _table_of(view)
        while moves:
            narrow = replace(view, legal_moves=tuple(moves))
            move = self._easy.choose(narrow) if is_by_eye else planned_move(narrow, self.rng, _even_stakes)
            if not _gives_a_brain(table, move):
                return move
            if not is_by_eye:
                break
            moves.remove(move)
        return None


def _card(move: str) -> str:
    return move.removeprefix("play ").split()[0]


def _even_stakes(chances: Sequence[float], players: int) -> list[float]:
    """It does not work out which lanes the game hangs on."""
    return [1.0] * len(chances)


def _may_end(view: LawnView) -> bool:
    """Whether a win may be one play away for anyone. A play completes one lane at most."""
    for seat in range(view.players):
        full = [
            lane._replace(owner=seat) if lane.owner is None and lane.is_complete(seat) else lane for lane in view.lanes
        ]
        for index, lane in enumerate(view.lanes):
            is_near = lane.owner is None and len(lane.sides[seat].cards) >= lane.need - 1
            if is_near and winning_lanes([*full[:index], lane._replace(owner=seat), *full[index + 1 :]], seat):
                return True
    return "pass" in view.legal_moves


def _table_of(view: LawnView) -> LawnState:
    """A game to try plays in. Proofs rest on the cards face up, so the made-up ones change nothing."""
    state = LawnState.dealt(view, 0)
    for seat in range(view.players):
        _provable(state, seat)  # Its copies then examine only what a play has changed.
    return state


def _provable(state: LawnState, seat: int) -> list[int]:
    turn, state.turn = state.turn, seat
    found = state.claimable()
    state.turn = turn
    return found


def _standing(state: LawnState, move: str) -> int:
    """How the game stands for the mover when the turn of this play is over."""
    seat, after = state.turn, state.copy()
    after.apply(move)
    while after.to_act == seat and after.step == "claim":
        after.apply(after.legal_moves()[0])
    if after.to_act is None:
        return _LOST if seat not in after.winners else _WON if len(after.winners) == 1 else _OPEN
    if after.to_act == seat and "claim" in after.steps and _has_proved_a_win(after, seat):
        return _WON
    if any(_has_proved_a_win(after, rival) for rival in range(state.players) if rival != seat):
        return _LOST
    return _PROVED if _has_proved_a_win(after, seat) else _OPEN


def _has_proved_a_win(state: LawnState, seat: int) -> bool:
    lanes = state.lanes.copy()
    for index in _provable(state, seat):
        lanes[index] = lanes[index]._replace(owner=seat)
    return bool(winning_lanes(lanes, seat))


def _gives_a_brain(state: LawnState, move: str) -> bool:
    """Whether a play lets a rival prove a lane. Only a move made with full care may do that."""
    after = state.copy()
    after.apply(move)
    rivals = [seat for seat in range(state.players) if seat != state.turn]
    return any({*_provable(after, rival)} - {*_provable(state, rival)} for rival in rivals)
