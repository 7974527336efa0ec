"""The book of Lawn. Tests hold each example to the real rules."""

from deadhand.core.book import ABOUT_RULINGS, Author, Block, Book, Section, Strip, Thing, strip
from deadhand.core.message import say
from deadhand.core.options import Options
from deadhand.games.lawn.cards import SPECIALS, TROOPS
from deadhand.games.lawn.lane import LANES
from deadhand.games.lawn.options import PRESETS, TURN_ORDERS, settle_options
from deadhand.games.lawn.state import HAND_SIZE

_author = Author("lawn")
section, text, ruling, example = _author.section, _author.text, _author.ruling, _author.example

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

_BATTLE_LINE_FORMATIONS = ("Wedge", "Phalanx", "Battalion Order", "Skirmish Line", "Host")
_BATTLE_LINE = {
    "DAVE": "Alexander / Darius",
    "ZOMBOSS": "Alexander / Darius",
    "SUN": "Shield Bearers",
    "TWIN": "Companion Cavalry",
    "FOG": "Fog",
    "POOL": "Mud",
    "PLANTERN": "Scout",
    "SHOVEL": "Deserter",
    "GLOVE": "Traitor",
    "BARROW": "Redeploy",
}


def book_for(players: int, options: Options) -> Book:
    specials = options["specials"]
    decks = "both" if specials else "troops"
    house_rules = _author.house_rules(options, settle_options(players, {}))
    intro = (
        *_author.opening(house_rules),
        section("aim", text(f"aim.lanes.{players}"), text(f"aim.win.{players}")),
        section("go", text(f"go.{options['claims']}")),
        section("ranks", example("ranks.order", *_LADDER)),
        section(
            "early", text("early.proof"), example("early.example", strip("you", "G4 O4 A4"), strip("rival", "Y9 P10"))
        ),
        *[section("tricks", text("tricks.deck"))] * specials,
    )
    rules = (
        section(
            "cards",
            ABOUT_RULINGS,
            text("cards.troops"),
            example("cards.example", strip("plants", "G1 Y4 O7 P10"), strip("zombies", "B3 A8")),
            ruling("cards.colours"),
        ),
        section(
            "setup", text(f"setup.shuffle.{decks}"), text("setup.deal"), _table(players, specials), text("setup.first")
        ),
        section("winning", text(f"winning.how.{players}"), text("winning.closed")),
        section(
            "turn",
            text("turn.steps"),
            *(
                text("turn.claim" if step == "claim" else f"turn.{step}.{decks}")
                for step in TURN_ORDERS[options["claims"]]
            ),
        ),
        section(
            "passing",
            text("passing.when"),
            text("passing.draw-only" if options["claim_on_pass"] else "passing.ends"),
            *[text("passing.dead-hand")] * specials,
            *[ruling("passing.claim-first")] * (options["claims"] == "start"),
        ),
        section(
            "formations",
            text("formations.kinds"),
            example("formations.order", *_LADDER, names=_BATTLE_LINE_FORMATIONS),
            text("formations.ties"),
            example("formations.example", strip("you", "O3 O7 O10"), strip("rival", "A4 A6 A9")),
            *[ruling("formations.arrival")] * specials,
        ),
        section(
            "proofs",
            text("proofs.how"),
            text("proofs.hands"),
            example("proofs.not-yet", strip("you", "P3 P4 P5"), strip("rival", "Y6 Y8")),
            example("proofs.now", strip("you", "P3 P4 P5"), strip("rival", "Y6 Y8"), strip("elsewhere", "Y7")),
            ruling("proofs.too-few"),
        ),
        *(_specials(options["draw_after_plantern"]) if specials else ()),
        section("showdown", ruling("showdown.how")),
        section("scores", text("scores.points"), ruling("scores.shared")),
        section("three", text("three.changes"), ruling("three.sides")),
        section(
            "options",
            text("options.claims"),
            ruling("passing.claim-first"),
            text("options.others"),
            *_author.presets(PRESETS, settle_options(2, {})),
        ),
    )
    return Book(intro, rules, _author.tips(*("patience", "late", "best") * specials, "second"), house_rules)


def _table(players: int, specials: bool) -> Block:
    """The real cards, ready for the first turn."""
    mine, theirs = (
        Thing("hand", say(f"rules.label.{who}", n=HAND_SIZE), HAND_SIZE, "troop") for who in ("your-hand", "rival-hand")
    )
    middle = (
        Thing("pile", say("rules.label.troops", n=len(TROOPS) - players * HAND_SIZE), deck="troop"),
        Thing("brains", say("rules.label.brains"), LANES),
        *[Thing("pile", say("rules.label.specials", n=len(SPECIALS)), deck="special")] * specials,
    )
    return _author.picture("setup.picture", (theirs,) * (players - 1), middle, (mine,))


def _specials(draw_after_plantern: bool) -> tuple[Section, ...]:
    def card(code: str, *blocks: Block) -> Section:
        return _author.card(code, *blocks, text("battle-line", name=_BATTLE_LINE[code]))

    character = text("character.what"), text("character.second")
    return (
        section(
            "specials",
            text("specials.limit"),
            ruling("specials.count"),
            text("specials.kinds"),
            ruling("specials.wild-value"),
            ruling("specials.targets"),
        ),
        card("DAVE", *character, example("DAVE.example", strip("you", "P8 DAVE P10"))),
        card("ZOMBOSS", *character, example("ZOMBOSS.example", strip("you", "B10 G10 ZOMBOSS"))),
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
        card(
            "PLANTERN",
            text("PLANTERN.what"),
            text("PLANTERN.back"),
            ruling("PLANTERN.details"),
            ruling("PLANTERN.then-draw") if draw_after_plantern else text("house.draw_after_plantern.false"),
        ),
        card("SHOVEL", text("SHOVEL.what")),
        card("GLOVE", text("GLOVE.what"), ruling("GLOVE.character")),
        card("BARROW", text("BARROW.what"), ruling("BARROW.character")),
    )
