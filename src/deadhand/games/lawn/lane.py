"""One lane: its sides, its scenes and its brain. Lanes never change; a move makes a new one."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from deadhand.core.message import say
from deadhand.games.lawn.cards import SCENES
from deadhand.games.lawn.formations import Value, value_of
from deadhand.games.lawn.proof import Verdict, prove

LANES = 9


class Side(NamedTuple):
    """One player's part of a lane. `cards` are troops and wilds, oldest first, and `arrived` says when each came."""

    cards: tuple[str, ...] = ()
    arrived: tuple[int, ...] = ()
    scenes: tuple[str, ...] = ()

    def with_card(self, card: str, time: int) -> Side:
        if card in SCENES:
            return Side(self.cards, self.arrived, (*self.scenes, card))
        return Side((*self.cards, card), (*self.arrived, time), self.scenes)

    def without(self, card: str) -> Side:
        kept = [place for place, other in enumerate(self.cards) if other != card]
        return Side(
            tuple(self.cards[place] for place in kept),
            tuple(self.arrived[place] for place in kept),
            tuple(scene for scene in self.scenes if scene != card),
        )


class Lane(NamedTuple):
    """`owner` is the seat that ate the brain, or None while the lane is open. `need` and `fog` follow the scenes."""

    sides: tuple[Side, ...]
    owner: int | None = None
    need: int = 3
    fog: bool = False

    def with_side(self, seat: int, side: Side) -> Lane:
        sides = (*self.sides[:seat], side, *self.sides[seat + 1 :])
        if side.scenes == self.sides[seat].scenes:
            return Lane(sides, self.owner, self.need, self.fog)
        scenes = [scene for each in sides for scene in each.scenes]
        return Lane(sides, self.owner, 4 if "POOL" in scenes else 3, "FOG" in scenes)

    def is_complete(self, seat: int) -> bool:
        return len(self.sides[seat].cards) >= self.need

    def has_room(self, seat: int) -> bool:
        return self.owner is None and len(self.sides[seat].cards) < self.need

    def value(self, seat: int) -> Value:
        """What a complete side is worth."""
        return value_of(self.sides[seat].cards, self.need, self.fog)

    def completed_at(self, seat: int) -> int:
        """When a complete side became so: the arrival of the last card that it needs, oldest first."""
        return self.sides[seat].arrived[self.need - 1]

    def verdict(self, seat: int, unseen: int) -> Verdict:
        """Whether `seat` can claim this lane. The claim must hold against each rival, one at a time."""
        verdicts = self._verdicts(seat, unseen)
        if len(self.sides) == 2 or not self.is_complete(seat):
            return next(verdicts)[1]
        reasons = []
        for rival, verdict in verdicts:
            reasons.append(say("lawn.proof.against", seat=rival, why=verdict.reason))
            if not verdict.claim:
                return verdict._replace(reason=reasons[-1])
        return Verdict(True, say("game.sentences", parts=tuple(reasons)))

    def leader(self) -> int | None:
        """The seat with the best complete side, as the lane lies."""
        complete = [seat for seat in range(len(self.sides)) if self.is_complete(seat)]
        return max(complete, key=lambda seat: (self.value(seat), -self.completed_at(seat)), default=None)

    def _verdicts(self, seat: int, unseen: int) -> Iterator[tuple[int, Verdict]]:
        mine = self.sides[seat].cards
        for rival, side in enumerate(self.sides):
            if rival != seat:
                both = self.is_complete(seat) and self.is_complete(rival)
                first = both and self.completed_at(seat) < self.completed_at(rival)
                yield rival, prove(mine, side.cards, unseen, need=self.need, fog=self.fog, mine_first=first)
