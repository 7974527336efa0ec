"""Whom a row of Troublez would give a horde, once its Net and its Axe are carried out."""

from collections.abc import Sequence

from deadhand.games.troublez.cards import NUMBER, NUMBERS
from deadhand.games.troublez.hordes import OF_A_KIND
from deadhand.games.troublez.view import TroublezView


def piles(view: TroublezView, seat: int, more: Sequence[str] = ()) -> list[int]:
    """The sizes of a seat's five piles, with the zombies among `more` added."""
    sizes = [*map(len, view.stocks[seat])]
    for card in more:
        if card in NUMBER:
            sizes[NUMBER[card] - 1] += 1
    return sizes


def short_of_horde(sizes: Sequence[int]) -> int:
    """The fewest zombies that piles of these sizes still need for a horde."""
    return max(min(OF_A_KIND - max(sizes), sizes.count(0)), 0)


def may_form(view: TroublezView, seat: int) -> bool:
    """Whether a horde can still score for the seat: in this turn, in one that may yet come, or at the end."""
    if view.options["final_hordes"] or seat == view.active == view.to_act:
        return True
    turns_away = (seat - view.active - 1) % view.players + 1
    cards = sum((view.deck or view.discards).values())
    return cards > 0 and (view.passes_left > 1 or (view.passes_left == 1 and cards >= turns_away))


def holds_horde(view: TroublezView, seat: int, cards: Sequence[str]) -> bool:
    """Whether the seat can come out of taking these cards with those of a horde. Netting first is never worse."""
    ways = [piles(view, seat, cards)]
    if "NET" in cards:
        rivals = [stock for other, stock in enumerate(view.stocks) if other != seat]
        ways = [_changed(ways[0], at, 1) for at in range(len(NUMBERS)) if any(stock[at] for stock in rivals)] or ways
    if "AXE" in cards:
        ways = [_changed(sizes, at, -1) for sizes in ways for at, size in enumerate(sizes) if size]
    return any(not short_of_horde(sizes) for sizes in ways)


def gives_horde(view: TroublezView, seat: int, cards: Sequence[str]) -> bool:
    """Whether taking these cards brings the seat a horde that it lacks and has time to form."""
    return holds_horde(view, seat, cards) and short_of_horde(piles(view, seat)) > 0 and may_form(view, seat)


def _changed(sizes: list[int], at: int, by: int) -> list[int]:
    return [size + by * (place == at) for place, size in enumerate(sizes)]
