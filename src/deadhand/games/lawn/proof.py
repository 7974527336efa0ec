"""Proving a claim: one side against one rival, given the troops that are still unseen."""

from collections.abc import Sequence
from typing import NamedTuple

from deadhand.core.message import Message, say
from deadhand.games.lawn.cards import in_order
from deadhand.games.lawn.formations import Value, best_filling, value_of


class Verdict(NamedTuple):
    """Whether a claim holds, and why. `counter` is the witness: troops that would let the rival beat it."""

    claim: bool
    reason: Message
    counter: tuple[str, ...] | None = None


class Finding(NamedTuple):
    """A verdict before it has words. Listing the legal moves needs many findings and no words."""

    claim: bool
    ground: str
    mine: Value
    theirs: Value | None = None
    counter: tuple[str, ...] = ()

    def verdict(self) -> Verdict:
        args: dict[str, object] = {"mine": self.mine.message}
        if self.theirs:
            args["theirs"] = self.theirs.message
        if counter := tuple(in_order(self.counter)):
            args["cards"] = counter
        return Verdict(self.claim, Message(f"lawn.proof.{self.ground}", args), counter or None)


def prove(
    mine: Sequence[str], theirs: Sequence[str], unseen: int, *, need: int = 3, fog: bool = False, mine_first: bool
) -> Verdict:
    """Rule on a claim for `mine`. `mine_first` says which of two complete sides was complete first."""
    if len(mine) < need:
        return unfinished(mine, need)
    return examine(value_of(mine, need, fog), theirs, unseen, need, fog, mine_first).verdict()


def verdict_on(findings: Sequence[tuple[int, Finding]]) -> Verdict:
    """The verdict that follows from the finding against each rival's seat."""
    if len(findings) == 1:
        return findings[0][1].verdict()
    verdicts = {rival: finding.verdict() for rival, finding in findings}
    reasons = {rival: say("lawn.proof.against", seat=rival, why=each.reason) for rival, each in verdicts.items()}
    for rival, verdict in verdicts.items():
        if not verdict.claim:
            return verdict._replace(reason=reasons[rival])
    return Verdict(True, say("game.sentences", parts=tuple(reasons.values())))


def unfinished(mine: Sequence[str], need: int) -> Verdict:
    """An incomplete side has no claim."""
    return Verdict(False, say("lawn.proof.incomplete", need=need, missing=need - len(mine)))


def examine(mine: Value, theirs: Sequence[str], unseen: int, need: int, fog: bool, mine_first: bool) -> Finding:
    """Whether a complete side worth `mine` holds against all that `theirs` is or can become."""
    if len(theirs) >= need:
        rival = value_of(theirs, need, fog)
        if mine == rival:
            return Finding(mine_first, "tie-won" if mine_first else "tie-lost", mine)
        return Finding(mine > rival, "stronger" if mine > rival else "weaker", mine, rival)
    best = best_filling(theirs, need, fog, unseen)
    if best is None:
        return Finding(True, "too-few", mine)
    if best.value > mine:
        return Finding(False, "counter", mine, best.value, best.added)
    return Finding(True, "only-tie" if best.value == mine else "out-of-reach", mine, best.value)
