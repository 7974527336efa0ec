"""Hints: the best few moves, each with its chance of winning and its reasons."""

from typing import Any, NamedTuple

from deadhand.coach.chances import Appraisal, appraise, percent
from deadhand.coach.reasons import label_of, reasons_for
from deadhand.core.errors import InputError
from deadhand.core.message import Message, as_json, say
from deadhand.core.view import View
from deadhand.games.lawn.view import LawnView


class Hint(NamedTuple):
    move: str
    label: Message
    chance: float
    reasons: tuple[Message, ...]

    def to_dict(self) -> dict[str, Any]:
        data: dict[str, Any] = as_json({**self._asdict(), "percent": percent(self.chance)})
        return data


def hints(view: View, count: int = 3) -> list[Hint]:
    """The best moves for the seat to act. Of several that come to the same thing, only the best is given."""
    if not view.legal_moves:
        raise InputError(say("coach.error.not-your-move"))
    appraisal = appraise(view)
    ideas: dict[object, str] = {}
    for move in appraisal.chances:
        ideas.setdefault(_idea(view, move), move)
    return [explain(view, move, appraisal) for move in list(ideas.values())[:count]]


def explain(view: View, move: str, appraisal: Appraisal) -> Hint:
    certainty = (say(f"coach.{view.game}.wins"),) if move in appraisal.sure else ()
    return Hint(move, label_of(view, move), appraisal.chances[move], certainty + reasons_for(view, move))


def _idea(view: View, move: str) -> object:
    """Starting a side of Lawn with one card is one idea, whichever lane it is."""
    *action, place = move.split()
    if isinstance(view, LawnView) and view.seat is not None and len(action) > 1 and place.isdigit():
        return *action, view.lanes[int(place) - 1].sides[view.seat].cards
    return move
