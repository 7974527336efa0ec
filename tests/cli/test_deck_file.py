import json

import pytest

from deadhand.core.errors import InputError
from deadhand.core.ruleset import MAX_DECK_FILE
from deadhand.games.troublez.cards import DEFAULT_DECK
from deadhand.games.troublez.deck.reader import read_deck
from tests.cli.games import saved
from tests.cli.running import run

MIX = {"R1": 4, "G2": 3, "AXE": 7}


@pytest.mark.parametrize(
    "text",
    [
        "R1 4\nG2 3\nAXE 7\n",
        "My box (2019 edition)\r\n\r\n r1: 4 \r\ng2 = 3  # one is lost\r\naxe - 7\r\nTotal: 14",
        "Troublez deck v2\nZombies\n- red 1 x4\n- green 2 × 3\nActions\n- Axes: 7 cards",
        "Our box with more axes\nCounted 2026-12-25\nR1 4\nG2 3\nAXE 7",
        "R1 four\nG2 three\nseven axes",
        "4 R1\n3x G2\n7 axes",
        "4 red 1\n3 green 2\n7 axes",
        "1. R1 4\n2. G2 3\n3. AXE 7",
        "R1=4, G2=3, AXE=7",
        "card,count\nR1,4\nG2,3\nAXE,7\nNET,0\n,\n",
        'sep=;\n"Card";"Count";\n"R1";"4,0";\n"G2";"3.00";\n"AXE";"7";',
        "count\tcard\n4\tR1\n3\tG2\n7\tAXE",
        "colour,number,count\nred,1,4\ngreen,2,3\naxe,,7",
        ",1,2,3,4,5\nred,4,0,0,0,0\ngreen,0,3,0,0,0\naxe,7,,,,",
        "| Card | Count |\n|---|--:|\n| `R1` | 4 |\n| G2 | 3 |\n| AXE | 7 |",
        "我的牌堆\n红１：４张\n绿2，3\n斧头 7",
        "Колода\nкрасный 1 — 4 шт.\nз2;3\nТопор: 7\nИтого: 14",
        'card,count,notes\nR1,4,\nG2,3,"1 lost, 2 bent"\nAXE,7,checked',
        json.dumps(MIX),
        f"```json\n// My box\n{json.dumps(MIX)}\n```",
        json.dumps({"name": "mine", "deck": MIX}, indent=2),
        json.dumps([{"card": card, "count": count} for card, count in MIX.items()]),
        json.dumps([[card, count] for card, count in MIX.items()]),
        '{“r1”: 4.0, "G2": "3", "axe": 7,}',
    ],
)
def test_a_mix_is_read_as_people_write_it(text):
    assert read_deck(text) == MIX


def test_a_range_gives_each_of_its_cards_the_count():
    assert read_deck("R1-R5 4\nG1..5: 4\nB1-5 x4\nBARRICADE 6\nAXE 7\nNET 5\nSHOTGUN 5") == DEFAULT_DECK


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_a_mix_is_read_as_windows_saves_it(tmp_path, saves, encoding):
    (tmp_path / "deck.csv").write_bytes("карта;штук\r\nкрасный 1;4\r\nG2;3\r\nтопор;7\r\n".encode(encoding))
    result = run("play", "troublez", "--deck", tmp_path / "deck.csv")
    assert saved(saves).game.options["deck"] == MIX
    assert "14 cards: 7 zombies, 0 Barricades, 7 Axes, 0 Nets, 0 Shotguns." in result.err
    assert "red 4 0 0 0 0, green 0 3 0 0 0, blue 0 0 0 0 0" in result.err
    assert ("read as cp1251" in result.err) == (encoding == "cp1251")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("R1 4\nR6 4", "Line 2: .*R6"),
        ("R1 4\nAEX 7", "Line 2: .*aex"),
        ("AEX 7\nR1 4", "Line 1: .*aex"),
        ("Shot gun 5\nR1 4", "Line 1: .*shot"),
        ("R1 4\nseveral axes", "Line 2: .*several"),
        ("Y1 4\nR1 4", "Line 1: .*y1"),
        ("R1 4\nr1 2", "Line 2: .*R1 twice"),
        ("R1 4\nG2", "Line 2: Give each card with its count"),
        ("R1 4\nG2 fuor", "Line 2: .*fuor"),
        ("R1 4 5", "Line 1: Give each card"),
        ("R1,-4", "Line 1: A count must be a whole number"),
        ("R1 2.5", "Line 1: A count must be a whole number"),
        ("R1;2,5", "Line 1: Give each card"),
        ("R1 4\nTotal 83", "83.*add up to 4"),
        ("Nothing here", "No card is listed"),
        ("1. " + "!" * 5000, "Line 1: .*at most 1000"),
        ("—\n" * 501, "at most 500 lines"),
        ('{"cards": [' + "[]," * 1001 + "[]]}", "at most 1000 fields"),
        ("R1 1001", "1 to 1000"),
        ('{"R1": 4, "R1": 2}', "given twice"),
        ('{"R1": -4}', "whole number"),
        ('{"R1": true}', "true"),
        ('{"R1": 4,\n"G2" 3}', "Line 2: This is not valid JSON"),
        ("[" * 50_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mix_that_is_wrong_or_unclear_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_deck(text)


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "deck.txt").write_text("R1 4" + "\n" * MAX_DECK_FILE)
    result = run("play", "troublez", "--deck", tmp_path / "deck.txt")
    assert (result.status, "too large" in result.err) == (1, True)
