"""Which rule stops a move that is not legal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from deadhand.core.message import Message, say
from deadhand.games.troublez.cards import NUMBERS
from deadhand.games.troublez.rows import ROWS, misfit

if TYPE_CHECKING:
    from deadhand.games.troublez.state import TroublezState

_VERBS_OF_STEP = {
    "flip": ("flip", "take", "horde"),
    "place": ("place", "cover"),
    "effects": ("axe", "net", "shotgun"),
    "hordes": ("horde", "done"),
    "collect": ("take",),
}


def refusal(state: TroublezState, move: str) -> Message:
    verb, *words = move.split()
    if verb not in _VERBS_OF_STEP[state.step]:
        return say(f"troublez.refused.step-{state.step}")
    if verb == "flip":
        return say("troublez.refused.no-cards" if state.passes_left else "troublez.refused.last-card")
    if verb in ("place", "cover", "take"):
        return _row(state, verb, int(words[0]), *words[1:])
    if words[0] == "run":
        lacking = tuple(number for number, pile in enumerate(state.stocks[state.mover], 1) if not pile)
        return say("troublez.refused.no-run", numbers=lacking)
    return _stock(state, verb, int(words[0]), *words[1:])


def _row(state: TroublezState, verb: str, number: int, zombie: str = "") -> Message:
    if not 1 <= number <= ROWS:
        return say("troublez.refused.no-such-row")
    if verb == "take":
        begun = any(row.cards for row in state.rows)
        return say("troublez.refused.empty-row", row=number) if begun else say("troublez.refused.flip-first")
    if verb == "cover" and state.waiting != "BARRICADE":
        return say("troublez.refused.not-a-barricade")
    if verb == "cover" and "BARRICADE" not in state.rows[number - 1].cards:
        return say("troublez.refused.not-in-row", card=zombie, row=number)
    return misfit(state.rows, number - 1, state.waiting, state.options) or say("troublez.misfit.must-cover")


def _stock(state: TroublezState, verb: str, number: int, player: str = "") -> Message:
    if verb != "horde" and verb.upper() not in state.effects:
        return say("troublez.refused.no-such-effect", card=verb.upper())
    if number not in NUMBERS:
        return say("troublez.refused.no-such-number")
    if verb == "horde":
        return say("troublez.refused.no-four", number=number, n=len(state.stocks[state.mover][number - 1]))
    seat = int(player[1:]) - 1 if player else state.mover
    if not 0 <= seat < state.players:
        return say("move.no-such-player", number=seat + 1, players=state.players)
    if verb == "net" and seat == state.mover:
        return say("troublez.refused.net-self")
    return say(f"troublez.refused.nothing-to-{verb}", number=number)
