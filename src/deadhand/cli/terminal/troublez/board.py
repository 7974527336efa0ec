"""Troublez in a terminal: the stocks, the rows, and the odds of the next flip."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from deadhand.cli.terminal.book import tell_house_rules
from deadhand.cli.terminal.cards import faces, label
from deadhand.cli.terminal.folding import fit
from deadhand.cli.terminal.parts import Board
from deadhand.cli.terminal.screen import CAUTION, FAINT, GOOD, Screen
from deadhand.games.troublez.cards import NUMBERS
from deadhand.games.troublez.hordes import OF_A_KIND
from deadhand.games.troublez.insights import insights
from deadhand.games.troublez.view import TroublezView

_PILE_WIDTH = 3
_LONGEST_NAME = 24


def draw(screen: Screen, view: TroublezView, *, proofs: bool = True) -> None:
    facts = insights(view)
    screen.show(_stocks(screen, view))
    tell_house_rules(screen, view)
    deck = {"cards": facts["deck_size"], "discards": facts["discards_size"]}
    if facts["passes"] > 1 and view.passes_left:
        screen.note("troublez.passes", FAINT, **deck, n=view.passes_left)
    else:
        screen.note("troublez.deck", FAINT, **deck)
    if not view.is_over:
        _rows(screen, view)
    if (bust := facts["bust"]) and bust["bad"]:
        screen.note("troublez.bust", CAUTION, bad=bust["bad"], of=bust["of"], percent=_percent(bust["bad"], bust["of"]))


def draw_for_move(screen: Screen, view: TroublezView) -> None:
    """A card is placed right after the flip, when the stocks are still on the screen."""
    if view.step == "place":
        _rows(screen, view)
    else:
        draw(screen, view)


def cards_on_show(view: TroublezView) -> Sequence[str]:
    return [*(card for row in view.rows for card in row.cards), *_waiting(view)]


def _waiting(view: TroublezView) -> Sequence[str]:
    """The card that must be placed, or the action cards that must be used."""
    return [view.flipped] if view.step == "place" and view.flipped else view.effects


def _percent(part: int, whole: int) -> int:
    """Rounded, but never to a certainty that is not one."""
    return 100 if part == whole else min(99, max(1, round(100 * part / whole)))


def _rows(screen: Screen, view: TroublezView) -> None:
    """While a card waits, an arrow shows the end of each row at which it would land."""
    lines = []
    for number, (row, end) in enumerate(zip(view.rows, insights(view)["ends"], strict=True), 1):
        cards = faces(screen, "troublez", row.cards, row.covered)
        if end and view.flipped:
            name = label(screen, "troublez", view.flipped)
            cards = [Text(f"{name}→", GOOD), *cards] if end == "left" else [*cards, Text(f"←{name}", GOOD)]
        lines.append((screen.speaker("rules.label.row", n=number), cards))
    if waiting := _waiting(view):
        title = screen.speaker("rules.label.flipped") if view.step == "place" else screen.words("troublez.effects")
        lines.append((title, faces(screen, "troublez", waiting)))
    column = max(cell_len(title) for title, _ in lines) + 2
    for title, cards in lines:
        screen.listing(title, cards or [Text("·", FAINT)], column=column)


def _stocks(screen: Screen, view: TroublezView) -> list[Text]:
    """A table of how many zombies of each number everyone has. `p2` is how the Net names a player."""
    titles = [f"  {screen.words('troublez.hordes')}", f"  {screen.words('troublez.score')}"]
    widths = [*[_PILE_WIDTH] * len(NUMBERS), *map(cell_len, titles)]
    corner = Text(screen.words("troublez.stocks"), FAINT)
    names = [
        Text.assemble(
            "▶ " if seat == view.active and not view.is_over else "  ", (f"p{seat + 1} ", FAINT), screen.player(seat)
        )
        for seat in range(view.players)
    ]
    longest = max(name.cell_len for name in [corner, *names])
    name_width = min(longest, _LONGEST_NAME, screen.width - sum(widths))

    def line(name: Text, cells: Sequence[Text]) -> Text:
        fitted = (fit(cell, width, right=True) for cell, width in zip(cells, widths, strict=True))
        return Text.assemble(fit(name, name_width), *fitted)

    lines = [line(corner, [Text(str(title), FAINT) for title in (*NUMBERS, *titles)])]
    for seat, stock in enumerate(view.stocks):
        piles = [_pile(len(pile), ready=all(stock) or len(pile) >= OF_A_KIND) for pile in stock]
        lines.append(line(names[seat], [*piles, Text(str(view.hordes[seat])), Text(str(view.scores[seat]), "bold")]))
    return lines


def _pile(size: int, *, ready: bool) -> Text:
    return Text(str(size), GOOD if ready else "") if size else Text("·", FAINT)


BOARD = Board(draw=draw, draw_for_move=draw_for_move, cards_on_show=cards_on_show)
