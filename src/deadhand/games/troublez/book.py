"""The book of Troublez. Tests hold each example to the real rules."""

from deadhand.core.book import ABOUT_RULINGS, Author, Block, Book, Strip, Thing, strip
from deadhand.core.message import say
from deadhand.core.options import Options
from deadhand.games.troublez.cards import ACTIONS, NUMBERS, ZOMBIES
from deadhand.games.troublez.options import PRESETS, settle_options
from deadhand.games.troublez.positions import row_of
from deadhand.games.troublez.rows import ROWS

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
_ACTIONS = strip("actions", " ".join(ACTIONS))
_JOINING = {
    "either-end": _flip("rows.either-end.example", "B2", "R3 G4", "R1 G5", "G2"),
    "right-end": _flip("rows.right-end.example", "B3", "R1 G2", "R3", "G4"),
}


def book_for(players: int, options: Options) -> Book:
    joins, colours, deck = options["joins"], options["colours"], options["deck"]
    standard = settle_options(players, {})
    house_rules = _author.house_rules(options, standard)
    mix = {"n": sum(deck.values()), "zombies": sum(deck.get(card, 0) for card in ZOMBIES)}
    mix |= {card.lower(): deck.get(card, 0) for card in ACTIONS}
    intro = (
        *_author.opening(house_rules),
        section("aim", text("aim.points"), _HORDES),
        section("go", text("go.turn"), text(f"go.{joins}"), text(f"go.{colours}"), _JOINING[joins]),
        section("luck", text("luck.stop"), _flip("luck.example", "G2", "R1 B3", "B2", "B1 R4")),
        section("tricks", example("tricks.kinds", _ACTIONS)),
    )
    rules = (
        section(
            "cards",
            ABOUT_RULINGS,
            text("cards.kinds"),
            example("cards.example", strip("zombies", "R1 G3 B5"), _ACTIONS),
            text("cards.mix", **mix),
            ruling("cards.estimate") if deck == standard["deck"] else text("house.deck", n=mix["n"]),
        ),
        section("setup", text("setup.shuffle"), text("setup.room"), _table(mix["n"]), ruling("setup.first")),
        section(
            "scores",
            text("scores.points"),
            *[text("house.final_hordes.true")] * options["final_hordes"],
            ruling("scores.tie"),
            ruling("scores.match"),
        ),
        section("turn", text("turn.flip"), text("turn.bust"), text("turn.others"), ruling("turn.must-take")),
        section(
            "rows",
            text("rows.new"),
            text(f"rows.{joins}"),
            *[ruling("rows.between")] * (joins == "either-end"),
            _JOINING[joins],
            (ruling if colours == "once-per-row" else text)(f"rows.{colours}"),
            _flip(f"rows.{colours}.example", "R5", "R1 G2", "R3", "G1 B4"),
            text("rows.actions"),
            _flip("rows.example", "AXE", "G2 AXE", "R5 NET"),
        ),
        section("taking", text("taking.how"), ruling("taking.order")),
        card(
            "BARRICADE",
            text("BARRICADE.what"),
            _flip("BARRICADE.example", "G2", "R1 [G5]", "B2", "B1 R3"),
            ruling("BARRICADE.details"),
        ),
        card("AXE", text("AXE.what")),
        card("NET", text("NET.what")),
        card("SHOTGUN", text("SHOTGUN.what"), ruling("SHOTGUN.miss")),
        section("hordes", text("hordes.what"), _HORDES, ruling("hordes.when")),
        section("end", text("end.passes"), ruling("end.last")),
        section(
            "options",
            *(text(f"options.{key}") for key in ("joins", "colours", "final", "deck")),
            *_author.presets(PRESETS, standard),
        ),
    )
    return Book(intro, rules, _author.tips("rows", "risk", "never", "seats"), house_rules)


def _table(cards: int) -> Block:
    """The real cards, ready for the first turn."""
    return _author.picture(
        "setup.picture",
        (Thing("pile", say("rules.label.deck", n=cards), deck="main"), Thing("space", say("rules.label.discards"))),
        *((Thing("space", say("rules.label.row", n=number), 3),) for number in range(1, ROWS + 1)),
        (Thing("space", say("rules.label.stock"), len(NUMBERS)),),
    )
