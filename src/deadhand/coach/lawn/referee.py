"""Settling a claim at a real table of Lawn, and its rules aid."""

from collections.abc import Sequence
from typing import Any

from deadhand.coach.lawn.dispute import Dispute, read_dispute, side_name
from deadhand.coach.lawn.questions import CardQuestion, TieQuestion, cards_that_may_matter, front_runner, next_step
from deadhand.core.message import say
from deadhand.games.lawn.cards import in_order

AID = {
    "aim": {"deal": "", "win": "", "three": ""},
    "turn": {"play": "", "claim": "", "draw": "", "pass": ""},
    "formations": {
        "straight-flush": "P5 P6 P7",
        "set": "Y4 O4 B4",
        "flush": "G2 G7 G9",
        "straight": "A3 G4 O5",
        "scraps": "B1 Y8 P10",
        "ties": "",
    },
    "proof": {"rule": "", "unseen": ""},
    "specials": {
        "limit": "",
        "characters": "DAVE ZOMBOSS",
        **{card: card for card in ("SUN", "TWIN", "FOG", "POOL", "PLANTERN", "SHOVEL", "GLOVE", "BARROW")},
    },
}


def claim(
    side: Sequence[str],
    up: Sequence[str] = (),
    hidden: Sequence[str] = (),
    fog: bool = False,
    pool: bool = False,
    first: int | None = None,
) -> dict[str, Any]:
    """The verdict on a lane of Lawn, or the next `question`. `up` and `hidden` hold the answers so far."""
    dispute = read_dispute(side, fog=fog, pool=pool, face_up=up, hidden=hidden, first=first)
    values = [dispute.value(each).message if dispute.is_complete(each) else None for each in range(len(side))]
    lane = {"sides": dispute.sides, "values": values, "fog": dispute.fog, "pool": dispute.pool}
    answers = {"up": in_order(dispute.face_up), "hidden": in_order(dispute.hidden)}
    return {**lane, **answers, "question": None, "verdict": None, **_next(dispute)}


def _next(dispute: Dispute) -> dict[str, Any]:
    """Only the best complete side could have a claim, so that is the one to judge."""
    claimant = front_runner(dispute)
    if claimant is None:
        text, why = say("referee.verdict.nobody"), say("referee.verdict.none-complete", need=dispute.need)
        return {"verdict": {"side": None, "claim": False, "text": text, "why": why, "counter": None}}
    step = next_step(dispute, claimant)
    if isinstance(step, CardQuestion):
        cards = cards_that_may_matter(dispute, claimant)
        return {"question": {"text": step.message, "why": step.why, "card": step.card, "cards": cards}}
    if isinstance(step, TieQuestion):
        return {"question": {"text": step.message, "why": step.why, "sides": step.sides}}
    text = say("referee.verdict.claim" if step.claim else "referee.verdict.no-claim", side=side_name(claimant))
    return {
        "verdict": {"side": claimant, "claim": step.claim, "text": text, "why": step.reason, "counter": step.counter}
    }
