"""What one seat may know of a game of Lawn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from deadhand.core.game import View
from deadhand.core.message import Message, say
from deadhand.games.lawn.cards import ALL_TROOPS, BIT, mask_of
from deadhand.games.lawn.lane import Lane, face_up


class Backs(NamedTuple):
    """A hand as others see it: the two decks have different backs."""

    troops: int
    specials: int

    @classmethod
    def of(cls, hand: Sequence[str]) -> Backs:
        troops = sum(card in BIT for card in hand)
        return cls(troops, len(hand) - troops)


@dataclass(frozen=True, kw_only=True)
class LawnView(View):
    game = "lawn"

    step: str
    """`play`, `claim`, `draw`, the Plantern's `search` (its draws) and `return`, or `over`."""
    steps: tuple[str, ...]
    """The steps of this turn that are still to come."""
    lanes: tuple[Lane, ...]
    hand: tuple[str, ...]
    hands: tuple[Backs, ...]
    decks: Mapping[str, int]
    discards: tuple[str, ...]
    specials_played: tuple[int, ...]
    character_used: tuple[bool, ...]
    passes: int
    """How many players have just passed, one after another."""
    searched: int
    """Cards drawn with the Plantern in this turn, less those returned."""
    known_tops: Mapping[str, tuple[str, ...]]
    """The cards that this seat returned and that still lie on each deck, top first."""
    known_in_rival_hand: tuple[str, ...]
    """The cards that this seat returned and that its opponent has drawn and still holds."""

    @cached_property
    def face_up(self) -> tuple[str, ...]:
        """Every card in a lane or among the discards."""
        return face_up(self.lanes, self.discards)

    @cached_property
    def unseen(self) -> int:
        """The troops that a proof must reckon with, as a mask. Those in this seat's hand are among them."""
        return ALL_TROOPS & ~mask_of(self.face_up)

    def _task(self) -> Message:
        if self.step == "claim":
            lanes = tuple(int(move.split()[1]) for move in self.legal_moves if move != "done")
            return say("lawn.prompt.claim", lanes=lanes, n=len(lanes))
        if self.step == "search":
            return say("lawn.prompt.search", n=self.searched + 1)
        if self.step == "return":
            return say("lawn.prompt.return", n=self.searched - 1)
        if self.step == "draw":
            return say("lawn.prompt.draw-either" if len(self.legal_moves) > 1 else "lawn.prompt.draw")
        if "pass" in self.legal_moves:
            return say("lawn.prompt.pass-or-special" if len(self.legal_moves) > 1 else "lawn.prompt.pass")
        return say("lawn.prompt.play")

    def _details(self) -> dict[str, Any]:
        return {
            "step": self.step,
            "steps": self.steps,
            "lanes": [*map(_lane_details, self.lanes)],
            "hand": self.hand,
            "hands": [backs._asdict() for backs in self.hands],
            "decks": self.decks,
            "discards": self.discards,
            "specials_played": self.specials_played,
            "character_used": self.character_used,
            "passes": self.passes,
            "searched": self.searched,
            "known_tops": self.known_tops,
            "known_in_rival_hand": self.known_in_rival_hand,
        }


@lru_cache(maxsize=8192)  # A move changes one lane. For some 1,000 live games.
def _lane_details(lane: Lane) -> dict[str, Any]:
    return {"owner": lane.owner, "need": lane.need, "fog": lane.fog, "sides": [side._asdict() for side in lane.sides]}
