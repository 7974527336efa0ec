"""What follows from a view of Lawn: formations, proofs and warnings, ready for a screen to show."""

from functools import lru_cache
from typing import Any

from deadhand.core.message import Message, as_json, say
from deadhand.games.lawn.cards import ALL_TROOPS, BIT, CHARACTERS, troops_in
from deadhand.games.lawn.formations import Filling, Formation, fillings, value_of
from deadhand.games.lawn.lane import Lane
from deadhand.games.lawn.specials import within_limit
from deadhand.games.lawn.victory import brains_to_win, winning_lanes
from deadhand.games.lawn.view import LawnView

_FEW_TROOPS = 2


def insights(view: LawnView) -> dict[str, Any]:
    """`lanes[i][seat]` describes each side; see `_side`. Calls share those parts, so never change them."""
    seats = range(view.players)
    return {
        "lanes": [_lane(lane, view.unseen) for lane in view.lanes],
        "face_up": troops_in(ALL_TROOPS & ~view.unseen),
        "brains_to_win": brains_to_win(view.players),
        "winning_lanes": [number for seat in view.winners for number in winning_lanes(view.lanes, seat)],
        "may_play_special": [view.options["specials"] and within_limit(view.specials_played, s) for s in seats],
        "warning": as_json(warning(view)),
    }


def warning(view: LawnView) -> Message | None:
    """A player with no troop passes, and a pass draws nothing: warn one whose hand is filling up with specials."""
    if view.seat is None or view.is_over or not view.decks["troop"]:
        return None
    troops = sum(card in BIT for card in view.hand)
    if troops <= _FEW_TROOPS and troops < len(view.hand):
        return say("lawn.warning.few-troops", n=troops) if troops else say("lawn.warning.no-troops")
    may_draw_special = "draw special" in view.legal_moves
    if may_draw_special and view.character_used[view.seat] and set(CHARACTERS) - {*view.face_up, *view.hand}:
        return say("lawn.warning.dead-character")
    return None


@lru_cache(maxsize=8192)  # Every seat asks the same of a position, and a draw changes nothing. For some 500 live games.
def _lane(lane: Lane, unseen: int) -> list[dict[str, Any]]:
    return [_side(lane, seat, unseen) for seat in range(len(lane.sides))]


def _side(lane: Lane, seat: int, unseen: int) -> dict[str, Any]:
    """`formation` and `total` if it is complete, else what it `can_become`; and the `proof` of its claim."""
    cards, complete = lane.sides[seat].cards, lane.is_complete(seat)
    value = lane.value(seat) if complete else None
    verdict = lane.verdict(seat, unseen) if lane.owner in (None, seat) else None
    if verdict and lane.owner == seat and not verdict.claim:
        verdict = None  # A showdown gave it this brain, without a proof.
    hopes = () if complete or lane.owner is not None else _hopes(cards, lane.need, lane.fog, unseen)
    return {
        "formation": value and value.formation.code,
        "total": value and value.total,
        "can_become": [{"formation": code, "total": total, "cards": list(added)} for code, total, added in hopes],
        "proof": verdict and as_json(verdict._asdict()),
    }


@lru_cache(maxsize=64)  # Every empty side asks the same.
def _hopes(cards: tuple[str, ...], need: int, fog: bool, unseen: int) -> tuple[tuple[str, int, tuple[str, ...]], ...]:
    """Each formation that an incomplete side can still become, with a sum and the troops for it, best first.

    Scraps are a hope only for a side that has no other.
    """
    hopes: list[Filling] = []
    for filling in fillings(cards, need, fog, unseen):
        if not hopes or filling.value.formation is not Formation.SCRAPS:
            hopes += filter(None, [_no_stronger(filling, cards, need, fog, unseen)])
    return tuple((value.formation.code, value.total, added) for value, added in hopes)


def _no_stronger(filling: Filling, cards: tuple[str, ...], need: int, fog: bool, unseen: int) -> Filling | None:
    """The best flush or straight may be a straight flush too. Do without its troops until one is only what it says."""
    formation = filling.value.formation
    if value_of(cards + filling.added, need, fog).formation is formation:
        return filling
    for card in reversed(filling.added):
        fewer = unseen & ~BIT[card]
        other = next((each for each in fillings(cards, need, fog, fewer) if each.value.formation is formation), None)
        if other and (found := _no_stronger(other, cards, need, fog, fewer)):
            return found
    return None
