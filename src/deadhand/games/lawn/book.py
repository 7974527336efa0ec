"""The book of Lawn. Tests hold each example to the real rules."""

from deadhand.core.book import ABOUT_RULINGS, Author, Book, Strip, strip
from deadhand.core.message import say

_author = Author("lawn")
section, card, text, ruling, example = _author.section, _author.card, _author.text, _author.ruling, _author.example

_LADDER = [
    Strip(say(f"lawn.formation.{formation}"), tuple(cards.split()))
    for formation, cards in {
        "straight-flush": "G4 G5 G6",
        "set": "Y7 P7 B7",
        "flush": "P2 P5 P9",
        "straight": "O3 A4 Y5",
        "scraps": "G10 O8 B1",
    }.items()
]

BOOK = Book(
    intro=(
        section("aim", text("aim.lanes"), text("aim.win")),
        section("go", text("go.turn")),
        section("ranks", example("ranks.order", *_LADDER)),
        section(
            "early", text("early.proof"), example("early.example", strip("you", "G4 O4 A4"), strip("rival", "Y9 P10"))
        ),
        section("tricks", text("tricks.deck")),
    ),
    rules=(
        section(
            "cards",
            ABOUT_RULINGS,
            text("cards.troops"),
            example("cards.example", strip("plants", "G1 Y4 O7 P10"), strip("zombies", "B3 A8")),
            ruling("cards.colours"),
        ),
        section("setup", text("setup.deal"), text("setup.win"), text("setup.closed")),
        section("turn", text("turn.play"), text("turn.claim"), text("turn.draw")),
        section("passing", text("passing.when"), text("passing.dead-hand"), ruling("passing.claim-first")),
        section(
            "formations",
            text("formations.kinds"),
            example("formations.order", *_LADDER),
            text("formations.ties"),
            example("formations.example", strip("you", "O3 O7 O10"), strip("rival", "A4 A6 A9")),
            ruling("formations.arrival"),
        ),
        section(
            "proofs",
            text("proofs.how"),
            text("proofs.hands"),
            example("proofs.not-yet", strip("you", "P3 P4 P5"), strip("rival", "Y6 Y8")),
            example("proofs.now", strip("you", "P3 P4 P5"), strip("rival", "Y6 Y8"), strip("elsewhere", "Y7")),
            ruling("proofs.too-few"),
        ),
        section(
            "specials",
            text("specials.limit"),
            ruling("specials.count"),
            text("specials.kinds"),
            ruling("specials.wild-value"),
            ruling("specials.targets"),
        ),
        card(
            "DAVE",
            text("character.what"),
            text("character.second"),
            example("DAVE.example", strip("you", "P8 DAVE P10")),
        ),
        card(
            "ZOMBOSS",
            text("character.what"),
            text("character.second"),
            example("ZOMBOSS.example", strip("you", "B10 G10 ZOMBOSS")),
        ),
        card("SUN", text("SUN.what"), example("SUN.example", strip("you", "SUN G4 G5"))),
        card("TWIN", text("TWIN.what"), example("TWIN.example", strip("you", "O8 A8 TWIN"))),
        card(
            "FOG", text("FOG.what"), example("FOG.example", strip("you", "G10 B9 Y5 FOG"), strip("rival", "O3 O4 O5"))
        ),
        card(
            "POOL",
            text("POOL.what"),
            ruling("POOL.four"),
            example("POOL.example", strip("you", "G2 Y3 B4 P5 POOL"), strip("rival", "G9 O9 A9 Y1")),
        ),
        card("PLANTERN", text("PLANTERN.what"), text("PLANTERN.back"), ruling("PLANTERN.details")),
        card("SHOVEL", text("SHOVEL.what")),
        card("GLOVE", text("GLOVE.what"), ruling("GLOVE.character")),
        card("BARROW", text("BARROW.what"), ruling("BARROW.character")),
        section("showdown", ruling("showdown.how")),
        section("scores", text("scores.points"), ruling("scores.shared")),
        section("three", text("three.changes"), ruling("three.sides")),
        section("options", *(text(f"options.{key}") for key in ("claims", "specials", "pass", "plantern", "presets"))),
    ),
    strategy=_author.tips("patience", "late", "best", "second"),
)
