"""What a move leads to. A ranking asks about every move of one view, so the latest view's answers are kept."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

from deadhand.core.game import Game, View

F = TypeVar("F", bound=Callable[..., Any])
V = TypeVar("V", bound=View)


def per_view(function: F) -> F:
    """Remember the answers of `function(view, *arguments)` until it is asked about another view."""
    latest: tuple[View | None, dict[Hashable, Any]] = None, {}

    @wraps(function)
    def remembering(view: View, *arguments: Hashable) -> Any:
        nonlocal latest
        known = latest  # Another thread may replace it.
        if known[0] is not view:
            known = latest = view, {}
        if arguments not in known[1]:
            known[1][arguments] = function(view, *arguments)
        return known[1][arguments]

    return cast(F, remembering)


@per_view
def _dealt(view: View) -> Game:
    return view.deal(0)


@per_view
def seen_after(view: V, move: str) -> V:
    """What the mover will see after a move that turns up no card."""
    game = _dealt(view).copy()
    game.play(move)
    return cast(V, game.view(view.seat))
