"""The book of Troublez. Tests hold each example to the real rules."""

from deadhand.core.book import ABOUT_RULINGS, Author, Block, Book, Strip, strip
from deadhand.core.message import say
from deadhand.games.troublez.positions import row_of

_author = Author("troublez")
section, card, text, ruling, example = _author.section, _author.card, _author.text, _author.ruling, _author.example


def _flip(key: str, flipped: str, *drawings: str) -> Block:
    """An example of a card that has been flipped beside some rows."""
    rows = [
        Strip(say("rules.label.row", n=number), row.cards, row.covered)
        for number, row in enumerate(map(row_of, drawings), 1)
    ]
    return example(key, *rows, strip("flipped", flipped))


_HORDES = example("aim.example", strip("four", "R2 G2 B2 R2"), strip("run", "G1 R2 R3 B4 G5"))
_ZOMBIE_FITS = _flip("go.example", "B3", "R1 G2", "B1", "R4")
_ACTIONS = strip("actions", "BARRICADE AXE NET SHOTGUN")

BOOK = Book(
    intro=(
        section("aim", text("aim.points"), _HORDES),
        section("go", text("go.turn"), _ZOMBIE_FITS),
        section("luck", text("luck.stop"), _flip("luck.example", "G2", "R1 B3", "B5", "R2")),
        section("tricks", example("tricks.kinds", _ACTIONS)),
    ),
    rules=(
        section(
            "cards",
            ABOUT_RULINGS,
            text("cards.kinds"),
            example("cards.example", strip("zombies", "R1 G3 B5"), _ACTIONS),
            ruling("cards.mix"),
        ),
        section("scores", text("scores.points"), ruling("scores.tie")),
        section("turn", text("turn.flip"), text("turn.bust"), text("turn.others"), ruling("turn.must-take")),
        section(
            "rows",
            text("rows.zombie"),
            ruling("rows.colour"),
            _ZOMBIE_FITS,
            text("rows.actions"),
            _flip("rows.example", "AXE", "G2 AXE", "R5 NET"),
        ),
        section("taking", text("taking.how"), ruling("taking.order")),
        card(
            "BARRICADE",
            text("BARRICADE.what"),
            _flip("BARRICADE.example", "G2", "R1 [G5]", "B4", "R3"),
            ruling("BARRICADE.details"),
        ),
        card("AXE", text("AXE.what")),
        card("NET", text("NET.what")),
        card("SHOTGUN", text("SHOTGUN.what"), ruling("SHOTGUN.miss")),
        section("hordes", text("hordes.what"), _HORDES, ruling("hordes.when")),
        section("end", text("end.passes"), ruling("end.last")),
        section("options", text("options.colours"), text("options.final"), text("options.deck")),
    ),
    strategy=_author.tips("rows", "risk", "never", "seats"),
)
