"""Exact search, under the rules themselves, for the moves that make a goal certain.

The search runs over *worlds*: games that look alike to the solver and differ in what is hidden. One move must serve
in all of them, until a card that turns up tells them apart.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from deadhand.core.game import Game


class TooDeepError(Exception):
    """The search met more positions than it was allowed."""


@dataclass
class Goal(ABC):
    """What `seat` is after."""

    seat: int

    @abstractmethod
    def outcome(self, game: Game, move: str) -> bool | None:
        """Whether `move`, just made, has reached the goal or lost it; None while that is open."""

    def worth_trying(self, moves: list[str]) -> list[str]:
        """The legal moves, less any that cannot end otherwise than one which is kept."""
        return moves


class Win(Goal):
    """Be the sole winner, whatever the others do."""

    def outcome(self, game: Game, move: str) -> bool | None:
        return game.winners == [self.seat] if game.is_over else None


@dataclass
class Search:
    """Raises `TooDeepError` once it has made `left` more moves."""

    goal: Goal
    left: int

    def sure_moves(self, worlds: Sequence[Game]) -> list[str]:
        """The legal moves after which the goal can be forced."""
        return [move for move in worlds[0].legal_moves() if self.is_sure(worlds, move)]

    def is_sure(self, worlds: Sequence[Game], move: str) -> bool:
        self.left -= 1
        if self.left < 0:
            raise TooDeepError
        return all(self._is_forced(alike, move) for alike in after(worlds, move, self.goal.seat))

    def _is_forced(self, worlds: Sequence[Game], last_move: str) -> bool:
        game = worlds[0]
        if (outcome := self.goal.outcome(game, last_move)) is not None:
            return outcome
        quantifier = any if game.to_act == self.goal.seat else all
        return quantifier(self.is_sure(worlds, move) for move in self.goal.worth_trying(game.legal_moves()))


def after(worlds: Sequence[Game], move: str, seat: int) -> Iterator[list[Game]]:
    """The worlds after `move`, grouped by what `seat` saw happen. The first world's group comes first."""
    groups: dict[str, list[Game]] = {}
    for world in worlds:
        game = world.copy()
        game.play(move)
        seen = repr(game.events(seat, len(world.history))) if len(worlds) > 1 else ""
        groups.setdefault(seen, []).append(game)
    return iter(groups.values())
