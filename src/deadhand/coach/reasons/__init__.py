"""Why a move is worth making, as facts that follow from the mover's view. Internal.

The bots rank the moves. These sentences are not their thoughts, but what a player could check at the table.
"""

from deadhand.coach.lawn import reasons as lawn
from deadhand.coach.troublez import reasons as troublez
from deadhand.core.message import Message
from deadhand.core.view import View
from deadhand.games.lawn.view import LawnView
from deadhand.games.troublez.view import TroublezView

__all__: list[str] = []


def reasons_for(view: View, move: str) -> tuple[Message, ...]:
    """At least one fact about a legal move, the weightiest first."""
    if isinstance(view, LawnView):
        return tuple(lawn.reasons(view, move))
    assert isinstance(view, TroublezView)
    return tuple(troublez.reasons(view, move))


def label_of(view: View, move: str) -> Message:
    """A legal move in words."""
    return lawn.label(move) if isinstance(view, LawnView) else troublez.label(move)
