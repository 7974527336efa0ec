"""The board of a game that has none of its own: a line for each thing in the view."""

from collections.abc import Sequence

from rich.text import Text

from deadhand.cli.terminal.screen import Screen
from deadhand.core.game import View


def draw(screen: Screen, view: View, *, proofs: bool = True) -> None:
    for name, value in view.to_dict().items():
        if name == "scores" or name not in ("version", "game", "is_over", "prompt", *View.__annotations__):
            screen.listing(name, [Text(str(item)) for item in (value if isinstance(value, list) else [value])])


draw_for_move = draw


def hand(view: View) -> None:
    return None


def cards_on_show(view: View) -> Sequence[str]:
    return ()
