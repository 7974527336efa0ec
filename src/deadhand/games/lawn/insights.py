"""What follows from a view of Lawn: formations, proofs and warnings, ready for a screen to show."""

from functools import lru_cache
from typing import Any

from deadhand.core.message import Message, as_json, say
from deadhand.games.lawn.cards import ALL_TROOPS, BIT, CHARACTERS, mask_of, troops_in
from deadhand.games.lawn.formations import Value
from deadhand.games.lawn.hopes import hopes
from deadhand.games.lawn.lane import Lane, face_up
from deadhand.games.lawn.proof import Finding, verdict_on
from deadhand.games.lawn.specials import within_limit
from deadhand.games.lawn.victory import brains_to_win, winning_lanes
from deadhand.games.lawn.view import LawnView

_FEW_TROOPS = 2
_NOTHING: dict[str, Any] = {"formation": None, "total": None, "can_become": [], "proof": None}


def insights(view: LawnView) -> dict[str, Any]:
    """`lanes[i][seat]` describes each side; see `_side`. Calls share those parts, so never change them."""
    seats = range(view.players)
    return {
        **_lawn(view.lanes, view.discards),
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


@lru_cache(maxsize=1024)  # Every seat asks the same of a position, and a draw changes nothing. One for each live game.
def _lawn(lanes: tuple[Lane, ...], discards: tuple[str, ...]) -> dict[str, Any]:
    shown = mask_of(face_up(lanes, discards))
    unseen, seats = ALL_TROOPS & ~shown, range(len(lanes[0].sides))
    return {"lanes": [[_side(lane, seat, unseen) for seat in seats] for lane in lanes], "face_up": troops_in(shown)}


def _side(lane: Lane, seat: int, unseen: int) -> dict[str, Any]:
    """A complete side's `formation`, `total` and the `proof` of its claim; or what a begun one `can_become`."""
    if lane.is_complete(seat):
        findings = tuple(lane.findings(seat, unseen)) if lane.owner in (None, seat) else ()
        return _complete(lane.value(seat), findings, lane.owner == seat)
    cards = lane.sides[seat].cards
    if not cards or lane.owner is not None:
        return _NOTHING
    found = hopes(cards, lane.need, lane.fog, unseen)
    return _NOTHING | {"can_become": [{"formation": code, "total": n, "cards": [*added]} for code, n, added in found]}


@lru_cache(maxsize=4096)
def _complete(value: Value, findings: tuple[tuple[int, Finding], ...], is_owner: bool) -> dict[str, Any]:
    verdict = verdict_on(findings) if findings else None
    if verdict and is_owner and not verdict.claim:
        verdict = None  # A showdown gave it this brain, without a proof.
    proof = verdict and as_json(verdict._asdict())
    return _NOTHING | {"formation": value.formation.code, "total": value.total, "proof": proof}
