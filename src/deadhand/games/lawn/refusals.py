"""Which rule stops a move that is not legal. It is worked out from the mover's view, so it gives away no secret."""

from deadhand.core.message import Message, say
from deadhand.games.lawn.cards import BIT, CHARACTERS, TOOLS
from deadhand.games.lawn.moves import LANE_NUMBERS
from deadhand.games.lawn.specials import targets, within_limit
from deadhand.games.lawn.view import LawnView

_VERBS_OF_STEP = {
    "play": ("play", "pass"),
    "claim": ("claim", "done"),
    "draw": ("draw",),
    "search": ("draw",),
    "return": ("return",),
}


def refusal(view: LawnView, seat: int, move: str) -> Message:
    verb, *words = move.split()
    if words and words[-1].isdigit() and words[-1] not in LANE_NUMBERS:
        return say("lawn.refused.no-such-lane")
    if verb == "claim" and (why := _claim(view, seat, int(words[0]))):
        return why
    if verb not in _VERBS_OF_STEP[view.step]:
        return say(f"lawn.refused.step-{view.step}")
    if verb == "pass":
        return say("lawn.refused.must-play")
    if verb == "draw":
        return say("lawn.refused.deck-empty" if view.options["specials"] else "lawn.refused.no-specials")
    if words[0] not in view.hand:
        return say("lawn.refused.not-in-hand", card=words[0])
    if verb == "return":
        return say("lawn.refused.character-stays")
    return _play(view, seat, *words)


def _claim(view: LawnView, seat: int, number: int) -> Message | None:
    """Why a lane is not the player's. None if it is, and only the moment is wrong."""
    lane = view.lanes[number - 1]
    if lane.owner is not None:
        return say("lawn.refused.eaten", lane=number)
    verdict = lane.verdict(seat, view.unseen)
    return None if verdict.claim else say("lawn.refused.unproved", lane=number, why=verdict.reason)


def _play(view: LawnView, seat: int, card: str, *where: str) -> Message:
    played = view.specials_played
    if card not in BIT and not within_limit(played, seat):
        return say("lawn.refused.special-limit", mine=played[seat], theirs=played[1 - seat])
    if card == "PLANTERN":
        return say("lawn.refused.nothing-to-search")
    moved = where[0] if card in TOOLS else card
    if card in TOOLS:
        holder = seat if card == "BARROW" else 1 - seat
        source = targets(view.lanes, holder).get(moved)
        if source is None:
            return _no_target(view, card, moved, holder)
        if card == "BARROW" and where[1] == LANE_NUMBERS[source]:
            return say("lawn.refused.same-lane")
    if moved in CHARACTERS and card != "BARROW" and view.character_used[seat]:
        return say("lawn.refused.one-character")
    number = int(where[-1])
    lane = view.lanes[number - 1]
    if lane.owner is not None:
        return say("lawn.refused.eaten", lane=number)
    return say("lawn.refused.no-room", lane=number, need=lane.need)


def _no_target(view: LawnView, tool: str, card: str, holder: int) -> Message:
    for number, lane in enumerate(view.lanes, 1):
        if card in lane.sides[holder].cards + lane.sides[holder].scenes:
            return say("lawn.refused.eaten", lane=number)
    return say("lawn.refused.not-yours" if tool == "BARROW" else "lawn.refused.not-theirs", tool=tool, card=card)
