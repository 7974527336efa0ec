"""Lawn in a terminal: a line for each lane, and a column for each player's sides."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.text import Text

from deadhand.cli.terminal.book import tell_house_rules
from deadhand.cli.terminal.cards import faces, label
from deadhand.cli.terminal.folding import fit, flow
from deadhand.cli.terminal.parts import Board
from deadhand.cli.terminal.screen import BRAIN, CAUTION, FAINT, GOOD, SEATS, Screen
from deadhand.core.message import say
from deadhand.games.lawn.insights import warning
from deadhand.games.lawn.lane import Lane
from deadhand.games.lawn.victory import brains, brains_to_win
from deadhand.games.lawn.view import LawnView

_NUMBER_WIDTH = 3
_BAR = Text.assemble((" │ ", FAINT))


def draw(screen: Screen, view: LawnView, *, proofs: bool = True) -> None:
    """The whole position, with the hand of the view's seat. With `proofs`, a side that can claim is ticked."""
    width = (screen.width - _NUMBER_WIDTH) // view.players - _BAR.cell_len
    seats = range(view.players)
    rule = Text("─┼─".join(["─" * _NUMBER_WIDTH, *["─" * width] * view.players]), FAINT)
    lines = [*_line(Text(), [_heading(screen, view, seat, width) for seat in seats], width), rule]
    for number, lane in enumerate(view.lanes, 1):
        brain = ("●", BRAIN) if lane.owner is None else " "
        sides = [_side(screen, view, lane, seat, width, proofs) for seat in seats]
        lines += _line(Text.assemble((f"{number} ", "bold" if lane.owner is None else FAINT), brain), sides, width)
    screen.show([*lines, Text(rule.plain.replace("┼", "┴"), FAINT)])
    tell_house_rules(screen, view)
    _piles(screen, view)
    if view.seat is not None:
        _draw_hand(screen, view)


def draw_for_move(screen: Screen, view: LawnView) -> None:
    """As much as the step needs: a draw does not need the lanes again."""
    if view.step in ("play", "claim"):
        draw(screen, view)
    elif view.step != "draw":
        _draw_hand(screen, view)
    if caution := warning(view):
        screen.tell(caution, CAUTION, Text("! ", CAUTION))


def cards_on_show(view: LawnView) -> Sequence[str]:
    sides = (side for lane in view.lanes if lane.owner is None for side in lane.sides)
    return [*view.hand, *(card for side in sides for card in side.cards + side.scenes)]


def _draw_hand(screen: Screen, view: LawnView) -> None:
    screen.listing(screen.words("lawn.hand"), faces(screen, "lawn", view.hand) or [Text("—")])


def _line(number: Text, cells: Sequence[Sequence[Text]], width: int) -> list[Text]:
    """Cells of one or more lines, side by side."""
    rows = zip_longest([number], *cells, fillvalue=Text())
    return [_BAR.join([fit(first, _NUMBER_WIDTH), *(fit(cell, width) for cell in rest)]) for first, *rest in rows]


def _heading(screen: Screen, view: LawnView, seat: int, width: int) -> list[Text]:
    eaten, goal = len(brains(view.lanes, seat)), brains_to_win(view.players)
    return flow([screen.player(seat), Text(screen.words("lawn.brains", n=eaten, goal=goal))], width, "  ")


def _side(screen: Screen, view: LawnView, lane: Lane, seat: int, width: int, proofs: bool) -> list[Text]:
    side = lane.sides[seat]
    room = lane.need - len(side.cards) if lane.owner is None else 0
    empty = Text.assemble((" ·".ljust(cell_len(label(screen, "lawn", "G1")) + 2), "dim"))
    items = [*faces(screen, "lawn", side.cards), *[empty] * room, *faces(screen, "lawn", side.scenes)]
    if lane.owner == seat:
        items.append(Text.assemble(("● ", BRAIN), (screen.words("lawn.eaten"), SEATS[seat])))
    elif lane.owner is None and lane.is_complete(seat):
        value = lane.value(seat)
        name = screen.words("lawn.sum") if lane.fog else screen.speaker(f"lawn.formation.{value.formation.code}")
        proved = proofs and not view.is_over and lane.verdict(seat, view.unseen).claim
        items.append(Text.assemble((f"{name} {value.total}{' ✓' * proved}", GOOD if proved else FAINT)))
    return flow(items, width)


def _piles(screen: Screen, view: LawnView) -> None:
    """The decks, the specials' count and the discards, and what the seat remembers from the Plantern."""
    if view.options["specials"]:
        rivals = [seat for seat in range(view.players) if seat != view.seat]
        screen.note("lawn.decks", FAINT, troops=view.decks["troop"], specials=view.decks["special"])
        if any(view.specials_played) or any(view.hands[seat].specials for seat in rivals):
            counts = [
                say("terminal.lawn.specials-of", seat=seat, played=played, held=view.hands[seat].specials)
                for seat, played in enumerate(view.specials_played)
            ]
            screen.note("lawn.specials", FAINT, parts=counts)
    else:
        screen.note("lawn.deck", FAINT, troops=view.decks["troop"])
    for key, cards in (
        ("discards", view.discards),
        ("known-tops", [card for top in view.known_tops.values() for card in top]),
        ("known-in-hand", view.known_in_rival_hand),
    ):
        if cards:
            screen.listing(screen.words(f"lawn.{key}"), faces(screen, "lawn", cards))


BOARD = Board(draw=draw, draw_for_move=draw_for_move, cards_on_show=cards_on_show, hand=lambda view: view.hand)
