"""The pieces of a notebook picture. Styles are inline, since notebooks strip style sheets and scripts."""

from collections.abc import Iterable
from html import escape

from deadhand.core.game import View
from deadhand.text.speaker import Speaker

INK, PAPER, FAINT = "#2d2238", "#fffdf7", "#62566e"
PLAIN_CARD = "#f6e3b4"

words = Speaker()


def tag(name: str, style: str, *children: str) -> str:
    """An element around children that are already HTML."""
    return f'<{name} style="{style}">{"".join(children)}</{name}>'


def text(content: object, style: str = "") -> str:
    return tag("span", style, escape(str(content)))


def card(code: str, colour: str, *, covered: bool = False) -> str:
    """A card shows its code, so that colour is never the only clue."""
    style = (
        f"display:inline-block;min-width:30px;margin:2px;padding:8px 4px;border:1.5px solid {INK};border-radius:6px;"
        f"background:{colour};font-weight:700;font-size:{13 if code[-1].isdigit() else 10}px;line-height:16px;"
        "text-align:center"
    )
    return text(code, f"{style};opacity:.45;text-decoration:line-through" if covered else style)


def line(label: str, *children: str) -> str:
    return tag("div", "margin-top:4px", text(label, f"display:inline-block;min-width:70px;color:{FAINT}"), *children)


def grid(columns: str, cells: Iterable[str]) -> str:
    return tag("div", f"display:grid;grid-template-columns:{columns};gap:3px;margin:8px 0", *cells)


def player(view: View, seat: int) -> str:
    """A seat's name, marked if it is to act."""
    return text(("▶ " if seat == view.to_act else "") + words.name(seat), "font-weight:700;white-space:nowrap")


def frame(view: View, *children: str) -> str:
    """A panel with its own colours, so that it reads in a dark notebook too."""
    heading = tag(
        "div", "", text(words(f"game.name.{view.game}"), "font-weight:700;margin-right:10px"), text(view.prompt)
    )
    style = f"display:inline-block;padding:12px;border-radius:12px;background:{PAPER};color:{INK};font:13px sans-serif"
    return tag("div", style, heading, *children)
