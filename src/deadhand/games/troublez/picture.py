"""A view of Troublez as HTML, for a notebook: the rows, and a table of the stocks."""

from deadhand.games.notebook import FAINT, PLAIN_CARD, card, frame, grid, line, player, text, words
from deadhand.games.troublez.cards import NUMBER, NUMBERS
from deadhand.games.troublez.rows import Row
from deadhand.games.troublez.view import TroublezView

_COLOURS = {"R": "#ff9a94", "G": "#8bdc72", "B": "#8fc2ff"}
_CENTRED = "text-align:center"


def picture(view: TroublezView) -> str:
    deck = words("terminal.troublez.deck", cards=sum(view.deck.values()), discards=sum(view.discards.values()))
    return frame(
        view,
        *(_row(number, row) for number, row in enumerate(view.rows, 1)),
        line(words("rules.label.flipped"), _card(view.flipped)) if view.flipped and view.step == "place" else "",
        line(words("terminal.troublez.effects"), *map(_card, view.effects)) if view.effects else "",
        _stocks(view),
        text(deck, f"color:{FAINT}"),
    )


def _card(code: str, *, covered: bool = False) -> str:
    return card(code, _COLOURS[code[0]] if code in NUMBER else PLAIN_CARD, covered=covered)


def _row(number: int, row: Row) -> str:
    cards = (_card(code, covered=place == row.covered) for place, code in enumerate(row.cards))
    return line(words("rules.label.row", n=number), *cards)


def _stocks(view: TroublezView) -> str:
    titles = ["", *NUMBERS, words("terminal.troublez.hordes"), words("terminal.troublez.score")]
    cells = [text(title, f"{_CENTRED};color:{FAINT}") for title in titles]
    for seat, stock in enumerate(view.stocks):
        counts = [*(len(pile) or "·" for pile in stock), view.hordes[seat], view.scores[seat]]
        cells += [player(view, seat), *(text(count, _CENTRED) for count in counts)]
    return grid("max-content repeat(5,28px) 52px 52px", cells)
