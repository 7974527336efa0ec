"""One lane: its sides, its scenes and its brain. Lanes never change; a move makes a new one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deadhand.games.lawn.cards import SCENES
from deadhand.games.lawn.formations import Value, value_of
from deadhand.games.lawn.proof import Finding, Verdict, examine, unfinished, verdict_on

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

    def findings(self, seat: int, unseen: int) -> Iterator[tuple[int, Finding]]:
        """How a complete side stands against each rival. A claim must hold against all, one at a time."""
        value, completed = self.value(seat), self.completed_at(seat)
        for rival, side in enumerate(self.sides):
            if rival != seat:
                first = not self.is_complete(rival) or completed < self.completed_at(rival)
                yield rival, examine(value, side.cards, unseen, self.need, self.fog, first)

    def verdict(self, seat: int, unseen: int) -> Verdict:
        """Whether `seat` can claim this lane, and why."""
        if not self.is_complete(seat):
            return unfinished(self.sides[seat].cards, self.need)
        return verdict_on(tuple(self.findings(seat, unseen)))

    def leader(self) -> int | None:
        """The seat with the best complete side, as the lane lies."""
        complete = [seat for seat in range(len(self.sides)) if self.is_complete(seat)]
        return max(complete, key=lambda seat: (self.value(seat), -self.completed_at(seat)), default=None)


def face_up(lanes: Sequence[Lane], discards: Sequence[str]) -> tuple[str, ...]:
    return (*[card for lane in lanes for side in lane.sides for card in side.cards + side.scenes], *discards)


def lanes_with_room(lanes: Sequence[Lane], seat: int) -> list[int]:
    """The indexes of the lanes where `seat` has room. This is `has_room` in bulk, for listing moves quickly."""
    return [i for i, lane in enumerate(lanes) if lane.owner is None and len(lane.sides[seat].cards) < lane.need]
