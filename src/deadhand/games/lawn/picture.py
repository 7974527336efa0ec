"""A view of Lawn as HTML, for a notebook: nine columns, with the viewer's sides at the bottom."""

from collections.abc import Iterable, Iterator

from deadhand.games.lawn.cards import BIT
from deadhand.games.lawn.lane import Lane
from deadhand.games.lawn.view import LawnView
from deadhand.games.notebook import FAINT, PLAIN_CARD, card, frame, grid, line, player, tag, text, words

_COLOURS = {"G": "#8bdc72", "Y": "#ffe14d", "O": "#ffab5e", "P": "#cfa9ff", "B": "#c79a6b", "A": "#c9ccd4"}
_CELL = "display:flex;flex-direction:column;align-items:center;padding:3px;border-radius:8px"


def picture(view: LawnView) -> str:
    own = view.seat or 0
    rivals = [cell for seat in range(view.players) if seat != own for cell in _sides(view, seat)]
    brains = [text(""), *(_brain(number, lane) for number, lane in enumerate(view.lanes, 1))]
    return frame(
        view,
        grid("auto repeat(9,minmax(62px,auto))", [*rivals, *brains, *_sides(view, own)]),
        line(words("terminal.lawn.hand"), *_cards(view.hand)) if view.hand else "",
        line(words("terminal.lawn.discards"), *_cards(view.discards)) if view.discards else "",
        text(
            words("terminal.lawn.decks", troops=view.decks["troop"], specials=view.decks["special"]), f"color:{FAINT}"
        ),
    )


def _cards(codes: Iterable[str]) -> list[str]:
    return [card(code, _COLOURS[code[0]] if code in BIT else PLAIN_CARD) for code in codes]


def _sides(view: LawnView, seat: int) -> Iterator[str]:
    yield tag("div", "align-self:center;padding-right:6px", player(view, seat))
    for lane in view.lanes:
        side = lane.sides[seat]
        ground = "#cfeab8" if lane.owner is None else "#ffd3e0" if lane.owner == seat else "#ece8e0"
        worth = _worth(lane, seat) if lane.is_complete(seat) else ""
        yield tag("div", f"{_CELL};min-height:114px;background:{ground}", *_cards(side.cards + side.scenes), worth)


def _worth(lane: Lane, seat: int) -> str:
    value = lane.value(seat)
    name = words("terminal.lawn.sum" if lane.fog else f"lawn.formation.{value.formation.code}")
    return text(f"{name} {value.total}", "font-size:10px;text-align:center;max-width:58px")


def _brain(number: int, lane: Lane) -> str:
    mark = text("●", "color:#f0709b") if lane.owner is None else text(words.name(lane.owner), "font-size:11px")
    return tag("div", _CELL, text(number, "font-weight:700"), mark)
