"""The referee for real cards. Nothing is stored: each request carries the whole position."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import StringConstraints

from deadhand.coach.aids import rules_aid
from deadhand.coach.lawn.dispute import Dispute, read_dispute, side_name
from deadhand.coach.lawn.questions import CardQuestion, TieQuestion, cards_that_may_matter, front_runner, next_step
from deadhand.coach.troublez.referee import judge_fit, judge_scores, read_stock
from deadhand.core.message import Message, as_json, say
from deadhand.core.view import outcome
from deadhand.games.lawn.cards import CARDS, in_order
from deadhand.games.lawn.formations import value_of

_Cards = Annotated[list[Annotated[str, StringConstraints(max_length=600)]], Query(max_length=len(CARDS))]

router = APIRouter(prefix="/api/referee", tags=["referee"])


@router.get("/claim")
def claim(
    side: _Cards,
    up: _Cards = [],  # noqa: B006  # FastAPI copies a default.
    hidden: _Cards = [],  # noqa: B006
    fog: bool = False,
    pool: bool = False,
    first: int | None = None,
) -> dict[str, Any]:
    """The verdict on a lane of Lawn, or the next `question`. `up` and `hidden` hold the answers so far."""
    dispute = read_dispute(side, fog=fog, pool=pool, face_up=up, hidden=hidden, first=first)
    data: dict[str, Any] = as_json(
        {
            "sides": dispute.sides,
            "values": [_value(dispute, index) for index in range(len(dispute.sides))],
            "fog": dispute.fog,
            "pool": dispute.pool,
            "up": in_order(dispute.face_up),
            "hidden": in_order(dispute.hidden),
            "question": None,
            "verdict": None,
            **_next(dispute),
        }
    )
    return data


@router.get("/fit")
def fit(card: str, row: _Cards = [], colours: str = "once-per-row") -> dict[str, Any]:  # noqa: B006
    """Where a flipped card of Troublez fits, and why not elsewhere."""
    verdict, fits = judge_fit(row, card, colours)
    return {"verdict": verdict.to_dict(), "rows": as_json([each._asdict() for each in fits])}


@router.get("/scores")
def scores(stock: _Cards, final_hordes: bool = False) -> dict[str, Any]:
    """The scores of Troublez. A stock is written as `HH1135`: an H for each horde, and each zombie's number."""
    winners, tallies = judge_scores([read_stock(text) for text in stock], final_hordes)
    players = as_json([tally._asdict() for tally in tallies])
    return {"verdict": outcome(tuple(winners)).to_dict(), "winners": winners, "players": players}


@router.get("/aids/{game}")
def aid(game: str) -> dict[str, Any]:
    """A game's rules on one page."""
    sections = [{"title": title, "lines": [line._asdict() for line in lines]} for title, lines in rules_aid(game)]
    return {"sections": as_json(sections)}


def _value(dispute: Dispute, side: int) -> Message | None:
    return value_of(dispute.sides[side], dispute.need, dispute.fog).message if dispute.is_complete(side) else None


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
