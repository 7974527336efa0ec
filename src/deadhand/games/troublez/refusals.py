"""Which rule stops a move that is not legal. It is worked out from the mover's view, so it gives away no secret."""

from deadhand.core.message import Message, say
from deadhand.games.troublez.cards import NUMBERS
from deadhand.games.troublez.rows import ROWS, misfit
from deadhand.games.troublez.view import TroublezView

_VERBS_OF_STEP = {
    "flip": ("flip", "take", "horde"),
    "place": ("place", "cover"),
    "effects": ("axe", "net", "shotgun"),
    "hordes": ("horde", "done"),
    "collect": ("take",),
}


def refusal(view: TroublezView, mover: int, move: str) -> Message:
    verb, *words = move.split()
    if verb not in _VERBS_OF_STEP[view.step]:
        return say(f"troublez.refused.step-{view.step}")
    if verb == "flip":
        return say("troublez.refused.no-cards" if view.passes_left else "troublez.refused.last-card")
    if verb in ("place", "cover", "take"):
        return _row(view, verb, int(words[0]), *words[1:])
    if words[0] == "run":
        lacking = tuple(number for number, pile in enumerate(view.stocks[mover], 1) if not pile)
        return say("troublez.refused.no-run", numbers=lacking)
    return _stock(view, mover, verb, int(words[0]), *words[1:])


def _row(view: TroublezView, verb: str, number: int, zombie: str = "") -> Message:
    if not 1 <= number <= ROWS:
        return say("troublez.refused.no-such-row")
    if verb == "take":
        begun = any(row.cards for row in view.rows)
        return say("troublez.refused.empty-row", row=number) if begun else say("troublez.refused.flip-first")
    if verb == "cover" and view.flipped != "BARRICADE":
        return say("troublez.refused.not-a-barricade")
    if verb == "cover" and "BARRICADE" not in view.rows[number - 1].cards:
        return say("troublez.refused.not-in-row", card=zombie, row=number)
    return misfit(view.rows, number - 1, view.flipped or "", view.options) or say("troublez.misfit.must-cover")


def _stock(view: TroublezView, mover: int, verb: str, number: int, player: str = "") -> Message:
    if verb != "horde" and verb.upper() not in view.effects:
        return say("troublez.refused.no-such-effect", card=verb.upper())
    if number not in NUMBERS:
        return say("troublez.refused.no-such-number")
    if verb == "horde":
        return say("troublez.refused.no-four", number=number, n=len(view.stocks[mover][number - 1]))
    seat = int(player[1:]) - 1 if player else mover
    if not 0 <= seat < view.players:
        return say("move.no-such-player", number=seat + 1, players=view.players)
    if verb == "net" and seat == mover:
        return say("troublez.refused.net-self")
    return say(f"troublez.refused.nothing-to-{verb}", number=number)
