import json

import pytest
from rich.cells import cell_len

from deadhand.games.lawn.cards import SCENES, SPECIALS
from deadhand.games.lawn.formations import value_of
from deadhand.games.lawn.judge import Claim, judge
from deadhand.games.rulebook import book_of, rulebook
from deadhand.games.troublez.cards import ACTIONS, NUMBER
from deadhand.games.troublez.positions import position
from deadhand.games.troublez.rows import Row, placements
from deadhand.text.languages import LANGUAGES
from deadhand.text.speaker import Speaker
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
    "go.example": ["place 1"],
    "luck.example": [],
    "rows.example": ["place 2", "place 3"],
    "BARRICADE.example": ["place 1"],
}
LADDERS = ("ranks.order", "formations.order")


def examples(game):
    book = book_of(game)
    blocks = (block for section in book.intro + book.rules for block in section.blocks if block.kind == "example")
    return {block.text.code.removeprefix(f"rules.{game}."): block.rows for block in blocks}


def test_every_example_that_says_something_is_checked_here():
    assert set(examples("lawn")) == {*CLAIMS, *WILDS, *LADDERS, "cards.example"}
    assert set(examples("troublez")) == {*FLIPS, "aim.example", "cards.example", "tricks.kinds"}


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


@pytest.mark.parametrize("key", FLIPS)
def test_a_drawn_flip_fits_where_its_caption_says(key):
    *drawn, flipped = examples("troublez")[key]
    rows = [Row()] * 3
    for index, strip in enumerate(drawn):
        for card in strip.cards:
            assert rows[index].obstacle(card, "once-per-row") is None
            covering = card == "BARRICADE"
            rows[index] = (
                rows[index].with_cover(strip.cards[strip.covered]) if covering else rows[index].with_card(card)
            )
    assert placements(rows, flipped.cards[0], "once-per-row") == FLIPS[key]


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
