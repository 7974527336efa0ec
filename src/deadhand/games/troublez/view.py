"""What one seat may know of a game of Troublez: everything but the order of the deck."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from deadhand.core.game import View
from deadhand.core.message import Message, say
from deadhand.games.troublez.rows import Row


@dataclass(frozen=True, kw_only=True)
class TroublezView(View):
    game = "troublez"

    step: str
    """`flip` (flip, take or form a horde), `place`, `effects`, `hordes` (the last chance), `collect` or `over`."""
    active: int
    rows: tuple[Row, ...]
    """Always three. One that is unused or taken has no cards."""
    flipped: str | None
    """The card most recently flipped. In the step `place` it waits to be placed."""
    effects: tuple[str, ...]
    stocks: tuple[tuple[tuple[str, ...], ...], ...]
    """For each seat, the piles of 1s to 5s, top card last."""
    hordes: tuple[int, ...]
    deck: Mapping[str, int]
    """How many of each card the deck holds. Anyone who has watched the game can count this."""
    discards: Mapping[str, int]
    passes_left: int
    """How many more times the deck must run out."""

    def _task(self) -> Message:
        if self.step == "place":
            covering = self.legal_moves[0].startswith("cover")
            return say("troublez.prompt.cover" if covering else "troublez.prompt.place", card=self.flipped)
        if self.step == "effects":
            usable = [card for card in self.effects if any(move.startswith(card.lower()) for move in self.legal_moves)]
            return say("game.sentences", parts=tuple(say(f"troublez.prompt.{card}") for card in usable))
        if self.step != "flip":
            return say(f"troublez.prompt.{self.step}")
        verbs = {move.split()[0] for move in self.legal_moves}
        task = say(f"troublez.prompt.{'-or-'.join(sorted(verbs - {'horde'}))}")
        return say("game.sentences", parts=(task, say("troublez.prompt.may-horde"))) if "horde" in verbs else task

    def _details(self) -> dict[str, Any]:
        return {
            "step": self.step,
            "active": self.active,
            "rows": [{"cards": row.cards, "covered": row.covered} for row in self.rows],
            "flipped": self.flipped,
            "effects": self.effects,
            "stocks": self.stocks,
            "hordes": self.hordes,
            "deck": self.deck,
            "discards": self.discards,
            "passes_left": self.passes_left,
        }
