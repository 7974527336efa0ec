"""Ruling on a claim with as few questions as may be.

A claim fails when some rival can be filled, from unseen troops, to beat it. So it surely fails if the troops known to
be hidden are enough for that, and it surely holds if all the troops not known to be face up are not enough. In
between, the referee asks about a card of a *threat*: a set of doubtful cards that would refute the claim and that has
no card to spare. Were the rest of that set hidden and every other card face up, the answer would decide the verdict,
so no question is idle.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from deadhand.coach.lawn.dispute import Dispute, side_name
from deadhand.core.message import Message, say
from deadhand.games.lawn.cards import ALL_TROOPS, BIT, in_order, mask_of, troops_in
from deadhand.games.lawn.formations import Filling, Value, best_filling
from deadhand.games.lawn.proof import Verdict, prove


class CardQuestion(NamedTuple):
    """Is `card` face up anywhere? `threat` is the filling, with that card in it, that would win for a rival."""

    card: str
    threat: Filling
    message: Message
    why: Message

    def answered(self, dispute: Dispute, face_up: bool) -> Dispute:
        if face_up:
            return replace(dispute, face_up=dispute.face_up | {self.card})
        return replace(dispute, hidden=dispute.hidden | {self.card})


class TieQuestion(NamedTuple):
    """Which of these equal sides was complete first?"""

    sides: tuple[int, ...]
    value: Value
    message: Message
    why: Message


def next_step(dispute: Dispute, claimant: int = 0) -> CardQuestion | TieQuestion | Verdict:
    """The verdict on the claim of one side, or the question to ask next."""
    if not dispute.is_complete(claimant):
        return prove(dispute.sides[claimant], (), 0, need=dispute.need, mine_first=False)
    claim = _Claim(dispute, claimant, dispute.value(claimant))
    tied = tuple(side for side in _complete(dispute) if dispute.value(side) == claim.value)
    hidden, possible = mask_of(dispute.hidden), ALL_TROOPS & ~dispute.laid

    for rival in claim.rivals:
        verdict = claim.against(rival, hidden)
        if not verdict.claim:
            return verdict
    if len(tied) > 1 and dispute.first not in tied:
        why = say("referee.ask.why-first", value=claim.value.message)
        return TieQuestion(tied, claim.value, say("referee.ask.first"), why)
    if claim.threat(possible):
        return _best_question(claim, hidden, possible)
    reasons = tuple(claim.against(rival, possible).reason for rival in claim.rivals)
    return Verdict(True, reasons[0] if len(reasons) == 1 else say("game.sentences", parts=reasons))


def front_runner(dispute: Dispute) -> int | None:
    """The one side whose claim might hold: the best that is complete. None if no side is."""
    return max(_complete(dispute), key=lambda side: (dispute.value(side), side == dispute.first), default=None)


def cards_that_may_matter(dispute: Dispute, claimant: int) -> list[str]:
    """The troops that some winning filling of a rival uses, leaving out those already answered for."""
    claim, possible = _Claim(dispute, claimant, dispute.value(claimant)), ALL_TROOPS & ~dispute.laid

    def helps(card: str, rival: int) -> bool:
        best = best_filling((*dispute.sides[rival], card), dispute.need, dispute.fog, possible & ~BIT[card])
        return best is not None and best.value > claim.value

    doubtful = troops_in(possible & ~mask_of(dispute.hidden))
    return [card for card in doubtful if any(helps(card, rival) for rival in claim.unfinished_rivals)]


@dataclass(frozen=True)
class _Claim:
    dispute: Dispute
    side: int
    value: Value

    @property
    def rivals(self) -> list[int]:
        return [side for side in range(len(self.dispute.sides)) if side != self.side]

    @property
    def unfinished_rivals(self) -> list[int]:
        return [side for side in self.rivals if not self.dispute.is_complete(side)]

    def against(self, rival: int, unseen: int) -> Verdict:
        """A tie counts for the claim until someone says that the rival was first."""
        sides, need, fog = self.dispute.sides, self.dispute.need, self.dispute.fog
        verdict = prove(
            sides[self.side], sides[rival], unseen, need=need, fog=fog, mine_first=self.dispute.first != rival
        )
        if len(sides) == 2:
            return verdict
        return verdict._replace(reason=say("referee.against", side=side_name(rival), why=verdict.reason))

    def threat(self, unseen: int) -> tuple[Filling, int] | None:
        """The strongest filling from `unseen` that beats the claim, and whose it is."""
        sides, need, fog = self.dispute.sides, self.dispute.need, self.dispute.fog
        found = ((best_filling(sides[rival], need, fog, unseen), rival) for rival in self.unfinished_rivals)
        return max(((best, rival) for best, rival in found if best and best.value > self.value), default=None)


def _best_question(claim: _Claim, hidden: int, possible: int) -> CardQuestion:
    """Prefer a card whose "no" ends the dialogue; among equals, the one whose "yes" leaves the rivals weakest."""
    doubtful = troops_in(possible & ~hidden)
    deciding = [card for card in doubtful if claim.threat(hidden | BIT[card])]
    candidates = deciding or _lean_threat(claim, hidden, possible)

    def danger_without(card: str) -> Value:
        left = claim.threat(possible & ~BIT[card])
        return left[0].value if left else claim.value

    card = min(candidates, key=danger_without)
    threat = claim.threat(hidden | mask_of([card] if deciding else candidates))
    assert threat is not None
    filling, rival = threat
    why = say("referee.ask.why", side=side_name(rival), cards=(*in_order(filling.added),), value=filling.value.message)
    return CardQuestion(card, filling, say("referee.ask.card", card=card), why)


def _lean_threat(claim: _Claim, hidden: int, possible: int) -> list[str]:
    """Doubtful cards that together refute the claim, none of which could be spared."""
    strongest = claim.threat(possible)
    assert strongest is not None
    cards = troops_in(mask_of(strongest[0].added) & ~hidden)
    for card in cards.copy():
        if claim.threat(hidden | mask_of(cards) & ~BIT[card]):
            cards.remove(card)
    return cards


def _complete(dispute: Dispute) -> list[int]:
    return [side for side in range(len(dispute.sides)) if dispute.is_complete(side)]
