import itertools
import json
import re

import pytest
from rich.cells import cell_len

import deadhand
from deadhand.core.options import write_value
from deadhand.games import GAMES, settle_options
from deadhand.games.lawn.cards import SCENES, SPECIALS
from deadhand.games.lawn.formations import value_of
from deadhand.games.lawn.judge import Claim, judge
from deadhand.games.rulebook import book_of, house_rules, rulebook
from deadhand.games.troublez.cards import ACTIONS, NUMBER
from deadhand.games.troublez.positions import position
from deadhand.games.troublez.rows import Row, placements
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
from deadhand.text.templates import entries
from tests.cli.running import run

# What the caption of each example says, for the rules to confirm.
CLAIMS = {
    "early.example": (True, None),
    "formations.example": (True, None),
    "proofs.not-yet": (False, ("Y7",)),
    "proofs.now": (True, None),
    "FOG.example": (True, None),
    "POOL.example": (True, None),
}
WILDS = {
    "DAVE.example": ("straight-flush", 27),
    "ZOMBOSS.example": ("set", 30),
    "SUN.example": ("straight-flush", 12),
    "TWIN.example": ("set", 24),
}
FLIPS = {
    "rows.either-end.example": ["place 1"],
    "rows.right-end.example": ["place 1"],
    "rows.once-per-row.example": ["place 3"],
    "rows.not-adjacent.example": ["place 1", "place 3"],
    "rows.free.example": ["place 1", "place 2", "place 3"],
    "luck.example": [],
    "rows.example": ["place 2", "place 3"],
    "BARRICADE.example": ["place 1"],
}
LADDERS = ("ranks.order", "formations.order")


def tables(game):
    """Every number of players up to three, with every choice of options."""
    for players in (2, 3):
        choices = {name: values for name, values in GAMES[game].choices(players).items() if name != "first"}
        for values in itertools.product(*choices.values()):
            yield players, dict(zip(choices, values, strict=True))


def messages(book):
    for section in book.intro + book.rules + book.strategy:
        yield section.title
        for block in section.blocks:
            yield from (block.text, *(part.label for part in itertools.chain(block.rows, *block.lines)))


def prose(game, players=None, options=None, language="en"):
    return "\n".join(map(Speaker(language).word, messages(book_of(game, players, options))))


def examples(game, players=None, options=None):
    book = book_of(game, players, options)
    blocks = (block for section in book.intro + book.rules for block in section.blocks if block.kind == "example")
    return {block.text.code.removeprefix(f"rules.{game}."): block.rows for block in blocks}


def test_every_example_that_says_something_is_checked_here():
    drawn = {game: {key for table in tables(game) for key in examples(game, *table)} for game in ("lawn", "troublez")}
    assert drawn["lawn"] == {*CLAIMS, *WILDS, *LADDERS, "cards.example"}
    assert drawn["troublez"] == {*FLIPS, "aim.example", "cards.example", "tricks.kinds"}


@pytest.mark.parametrize("key", CLAIMS)
def test_a_drawn_claim_is_judged_as_its_caption_says(key):
    rows = [row.cards for row in examples("lawn")[key]]
    sides = (tuple(card for card in cards if card not in SCENES) for cards in rows)
    verdict = judge(Claim(*sides, fog="FOG" in rows[0], pool="POOL" in rows[0]))
    assert (verdict.claim, verdict.counter) == CLAIMS[key]


@pytest.mark.parametrize("key", WILDS)
def test_a_drawn_wild_becomes_what_its_caption_says(key):
    value = value_of(examples("lawn")[key][0].cards)
    assert (value.formation.code, value.total) == WILDS[key]


@pytest.mark.parametrize("key", LADDERS)
def test_the_drawn_formations_are_rightly_named_and_ordered(key):
    rows = examples("lawn")[key]
    values = [value_of(row.cards) for row in rows]
    assert [f"lawn.formation.{value.formation.code}" for value in values] == [row.label.code for row in rows]
    assert values == sorted(values, reverse=True)


@pytest.mark.parametrize(("players", "options"), [table for table in tables("troublez") if table[0] == 2])
def test_a_drawn_flip_fits_where_its_caption_says_under_the_rules_of_that_book(players, options):
    flips = {key: strips for key, strips in examples("troublez", players, options).items() if key in FLIPS}
    assert len(flips) == 5
    for key, (*drawn, flipped) in flips.items():
        rows = [Row()] * 3
        for index, strip in enumerate(drawn):
            for card in strip.cards:
                row = rows[index]
                assert row.obstacle(card, options) is None
                rows[index] = row.with_cover(strip.cards[strip.covered]) if card == "BARRICADE" else row.with_card(card)
            assert rows[index].cards == strip.cards
        assert placements(rows, flipped.cards[0], options) == FLIPS[key]
        if key == "rows.either-end.example":
            assert rows[0].end_for(flipped.cards[0]) == "left"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["lawn", "troublez"])
def test_no_book_shows_a_code_name(game, language):
    values = {write_value(value) for _, options in tables(game) for value in options.values()}
    names = {*settle_options(game, 2, {}), *values, *GAMES[game].presets}
    codes = {name for name in names if re.search("[_-]", name)} | {"true", "false"}
    for table in tables(game):
        assert codes.isdisjoint(re.findall("[a-z_-]+", prose(game, *table, language)))


@pytest.mark.parametrize("game", ["lawn", "troublez"])
def test_every_sentence_of_a_games_rules_is_in_some_book(game):
    books = [book_of(game, *table) for table in tables(game)]
    books += [book_of(game, 2, {"deck": {"R1": 9}})] if game == "troublez" else []
    written = {code for code in entries("rules") if code.startswith(f"rules.{game}.")}
    assert written - {message.code for book in books for message in messages(book)} == {f"rules.{game}.box.short"}


@pytest.mark.parametrize(
    ("game", "players", "options", "said", "unsaid"),
    [
        ("lawn", 3, {}, "or four anywhere", "or five anywhere"),
        ("lawn", 2, {"specials": False}, "Leave the ten specials in the box", "Wheelbarrow"),
        ("lawn", 2, {"claims": "start"}, "in this order.\nClaim", "in this order.\nPlay"),
        ("lawn", 2, {"claims": "end"}, "as you like.\nClaim", "or a special.\nClaim"),
        ("lawn", 2, {"claim_on_pass": True}, "You still get to claim", "ends your turn on the spot"),
        ("lawn", 2, {"draw_after_plantern": False}, "than you drew.\nYou skip", "with its normal draw"),
        ("troublez", 2, {"joins": "right-end"}, "nothing joins the left end", "the left if it is the lowest"),
        ("troublez", 2, {"colours": "free"}, "its colour does not matter", "No colour may appear twice"),
        ("troublez", 2, {"colours": "not-adjacent"}, "nearest to the end", "must also be new"),
        (
            "troublez",
            2,
            {"deck": {"R1": 20, "AXE": 1}},
            "21 cards. Zombies: 20; Barricades: 0",
            "this mix is an estimate",
        ),
    ],
)
def test_a_book_describes_the_game_in_force(game, players, options, said, unsaid):
    own, standard = prose(game, players, options), prose(game)
    assert (said in own, unsaid in own, said in standard, unsaid in standard) == (True, False, False, True)


@pytest.mark.parametrize("game", ["lawn", "troublez"])
def test_each_option_that_is_not_standard_is_one_house_rule_at_the_head_of_the_book(game):
    for players, options in tables(game):
        rules, opening = house_rules(game, players, options | {"first": 1}), book_of(game, players, options).intro[0]
        assert len(rules) == sum(value != GAMES[game].choices(players)[name][0] for name, value in options.items())
        assert ([block.text for block in opening.blocks] if opening.id == "house" else []) == rules


@pytest.mark.parametrize(("players", "options"), [(2, {}), (2, {"specials": False}), (3, {})])
def test_the_picture_of_lawns_set_up_agrees_with_a_new_game(players, options):
    view = deadhand.new_game("lawn", players, options=options).view(0)
    setup = next(section for section in rulebook("lawn", players, options)["rules"] if section["id"] == "setup")
    things = [thing for block in setup["blocks"] for line in block.get("lines", ()) for thing in line]
    piles = {thing["deck"]: thing["label"]["args"]["n"] for thing in things if thing["shape"] == "pile"}
    assert piles == {deck: size for deck, size in view.decks.items() if size}
    assert [thing["count"] for thing in things if thing["shape"] == "hand"] == [backs.troops for backs in view.hands]


@pytest.mark.parametrize(
    ("game", "language", "phrases"),
    [
        ("lawn", "zh", "植物大战僵尸桌游|非官方|一条草皮|道具|角色牌|声明吃掉|进阶变体规则|最像僵尸"),
        ("lawn", "en", "Battle Line|unofficial|Alexander|Shield Bearers|Companion Cavalry|Mud|Scout|Deserter|Traitor"),
        ("troublez", "ru", "Турбозомби|неофициальный|с любого края|победное очко|карты действия|В одну сторону"),
    ],
)
def test_the_book_names_its_box_and_uses_its_owners_terms(game, language, phrases):
    assert [phrase for phrase in phrases.split("|") if phrase not in prose(game, language=language)] == []


def test_the_drawn_hordes_can_be_formed():
    four, run_of_five = examples("troublez")["aim.example"]
    assert f"horde {NUMBER[four.cards[0]]}" in position(stocks=[" ".join(four.cards), ""]).legal_moves()
    assert "horde run" in position(stocks=[" ".join(run_of_five.cards), ""]).legal_moves()


@pytest.mark.parametrize(
    ("game", "topics"), [("lawn", {*SPECIALS, "formations", "proofs"}), ("troublez", {*ACTIONS, "rows", "hordes"})]
)
def test_every_card_and_topic_has_one_section(game, topics):
    book = json.loads(json.dumps(rulebook(game)))
    ids = [section["id"] for section in book["intro"] + book["rules"] + book["strategy"]]
    assert len(ids) == len(set(ids))
    assert topics <= {section["id"] for section in book["rules"]}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["lawn", "troublez"])
def test_the_whole_book_prints_in_80_columns(game, language):
    result = run("rules", game, "--lang", language)
    lines = result.out.splitlines()
    assert (result.status, len(lines) > 100) == (0, True)
    assert max(map(cell_len, lines)) <= 80
    assert not [line for line in lines if line.lstrip().startswith(("，", "。", "）"))]


@pytest.mark.parametrize("game", ["lawn", "troublez"])
def test_the_introduction_can_be_read_in_two_minutes_and_has_no_rulings(game):
    intro = run("rules", game, "intro").out
    assert 150 < len(intro.split()) < 400
    assert "Ruling:" not in intro
    assert "Ruling:" in run("rules", game, "full").out


@pytest.mark.parametrize("topic", ["BARROW", "barrow", "Wheelbarrow"])
def test_a_topic_is_found_by_its_code_or_its_title(topic):
    out = run("rules", "Lawn", topic).out
    assert "move one of your own cards" in out
    assert "Shovel" not in out


@pytest.mark.parametrize(("topic", "language"), [("strategy", "en"), ("策略", "zh"), ("Стратегия", "ru")])
@pytest.mark.parametrize("game", ["lawn", "troublez"])
def test_the_strategy_guide_is_asked_for_in_the_readers_own_word(game, topic, language):
    titles = [Speaker(language).word(section.title) for section in book_of(game).strategy]
    lines = run("rules", game, topic, "--lang", language).out.splitlines()
    assert len(titles) >= 4
    assert [line for line in lines if line in titles] == titles


def test_an_unknown_topic_lists_the_others():
    result = run("rules", "troublez", "FOG")
    assert result.status == 1
    assert "hordes" in result.err


def test_the_command_describes_the_game_under_a_preset_or_an_option():
    rule = "A zombie joins only the right end of a row."
    assert rule not in run("rules", "troublez", "intro").out
    assert rule in run("rules", "troublez", "intro", "--preset", "one-way").out
    assert rule in run("rules", "troublez", "intro", "-o", "joins=right-end").out
    refused = run("rules", "troublez", "-o", "joins=middle")
    assert refused.status == 1 and "either-end" in refused.err
