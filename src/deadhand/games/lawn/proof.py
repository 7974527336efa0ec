"""Proving a claim: one side against one rival, given the troops that are still unseen."""

from collections.abc import Sequence
from typing import NamedTuple

from deadhand.core.message import Message, say
from deadhand.games.lawn.cards import in_order
from deadhand.games.lawn.formations import best_filling, value_of


class Verdict(NamedTuple):
    """Whether a claim holds, and why. `counter` is the witness: troops that would let the rival beat it."""

    claim: bool
    reason: Message
    counter: tuple[str, ...] | None = None


def prove(
    mine: Sequence[str], theirs: Sequence[str], unseen: int, *, need: int = 3, fog: bool = False, mine_first: bool
) -> Verdict:
    """Rule on a claim for `mine`. `mine_first` says which of two complete sides was complete first."""
    if len(mine) < need:
        return Verdict(False, say("lawn.proof.incomplete", need=need, missing=need - len(mine)))
    value = value_of(mine, need, fog)
    if len(theirs) >= need:
        rival = value_of(theirs, need, fog)
        if value == rival:
            code = "lawn.proof.tie-won" if mine_first else "lawn.proof.tie-lost"
            return Verdict(mine_first, say(code, mine=value.message))
        code = "lawn.proof.stronger" if value > rival else "lawn.proof.weaker"
        return Verdict(value > rival, say(code, mine=value.message, theirs=rival.message))
    best = best_filling(theirs, need, fog, unseen)
    if best is None:
        return Verdict(True, say("lawn.proof.too-few"))
    if best.value > value:
        cards = tuple(in_order(best.added))
        return Verdict(
            False, say("lawn.proof.counter", cards=cards, mine=value.message, theirs=best.value.message), cards
        )
    code = "lawn.proof.only-tie" if best.value == value else "lawn.proof.out-of-reach"
    return Verdict(True, say(code, mine=value.message, theirs=best.value.message))
