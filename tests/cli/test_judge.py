import json
import subprocess
import sys

import pytest

from tests.cli.running import run

SOUND = '{"mine": ["P7", "P8", "P9"], "theirs": ["A1"]}'


def claim(mine, theirs, visible="", **rest):
    return json.dumps({"mine": mine.split(), "theirs": theirs.split(), "visible": visible.split(), **rest})


def answers(stdin):
    result = run("judge", "--batch", "-", stdin=stdin)
    return result.status, [json.loads(line) for line in result.out.splitlines()]


def answer(line):
    return answers(line)[1][0]


def test_a_four_card_run_with_two_gaps_can_still_be_filled():
    verdict = answer(claim("G1 G2 G3 G4", "A5 A8", pool=True))
    assert (verdict["claim"], verdict["counter"]) == (False, ["A6", "A7"])


def test_closing_one_gap_of_a_four_card_run_proves_the_claim():
    verdict = answer(claim("G1 G2 G3 G4", "A5 A8", "A6", pool=True))
    assert (verdict["claim"], verdict["counter"]) == (True, None)


def test_four_cards_without_the_pool_count_their_best_three():
    assert answer(claim("O4 A10 O5 O6", "Y9 P9 B9"))["claim"] is True


def test_two_wilds_that_make_no_run_still_count_their_numbers():
    assert answer(claim("DAVE G7 SUN", "Y3 Y6 Y10"))["claim"] is True
    assert answer(claim("DAVE G7 SUN", "Y4 Y7 Y10"))["claim"] is False


def test_a_rival_who_can_only_tie_has_lost():
    assert answer(claim("P8 P9 P10", "B9"))["claim"] is True


@pytest.mark.parametrize("first", ["mine", "theirs"])
def test_an_exact_tie_goes_to_the_side_complete_first(first):
    assert answer(claim("G5 Y5 O5", "P5 B5 A5", completed_first=first))["claim"] is (first == "mine")


def test_under_fog_a_straight_flush_is_only_its_sum():
    verdict = answer(claim("Y5 Y6 Y7", "G10 A8 B1", fog=True))
    assert (verdict["claim"], verdict["counter"]) == (False, None)


def test_two_cards_cannot_claim_however_far_ahead():
    verdict = answer(claim("A9 B10", "G1 Y1 O2", fog=True))
    assert (verdict["claim"], verdict["counter"]) == (False, None)


def test_an_answer_has_exactly_its_three_fields():
    assert list(answer(SOUND)) == ["claim", "counter", "reason"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (claim("G1 G2 G3", "G1"), "G1 is given twice"),
        (claim("G1 G2 G3", "Y1", "Y1"), "Y1 is given twice"),
        (claim("G5 Y5 O5", "P5 B5 A5"), "completed_first"),
        (claim("G1 G2 G11", ""), "G11"),
        (claim("G1 G2 FOG", ""), "FOG cannot be part of a side"),
        (claim("G1 G2 G3 G4 G5", ""), "at most 4"),
        (claim("G1 G2 G3", "", fog="false"), "true or false"),
        (claim("G1 G2 G3", "", completed_first=["mine"]), "completed_first must be"),
        (claim("G1 G2 G3", "", visble=["G4"]), "Did you mean “visible”"),
        ('{"mine": ["G1"]}', "“theirs” is missing"),
        ('{"mine": "G1", "theirs": []}', "must be a list"),
        ('{"mine": [7], "theirs": []}', "must be a list"),
        ('{"mine": ["G1 G2"], "theirs": []}', "no card “G1 G2”"),
        ('{"mine": [], "mine": [], "theirs": []}', "given twice"),
        ('{"mine": ["G1"', "ends too soon"),
        ("My claims", "not valid JSON"),
        ("[]", "must be a JSON object"),
        ("[" * 9000, "nested too deeply"),
        ("9" * 9000, "too long a number"),
        (" " * 50_000 + SOUND, "at most 10000"),
        ("\0\0\0", "not a text file"),
    ],
    ids=lambda value: value[:30].replace("\0", ""),
)
def test_a_bad_line_is_answered_with_its_cause_and_the_others_are_judged(line, cause):
    status, (before, bad, after) = answers(f"{SOUND}\n\n{line}\n{SOUND}")
    assert status == 1
    assert before["claim"] is after["claim"] is True
    assert list(bad) == ["error"]
    assert bad["error"].startswith("Line 3: ")
    assert cause in bad["error"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_batch_is_read_however_it_was_saved(encoding, end):
    typed = '{“Mine”：[“绿7”， " g8 ", "Ｇ９"], "theirs": ["a1"], "id": 4,}'
    status, verdicts = answers(end.join([SOUND, " ", typed, ""]).encode(encoding))
    assert (status, [verdict["claim"] for verdict in verdicts]) == (0, [True, True])


def test_each_line_is_answered_before_the_next_arrives():
    command = [sys.executable, "-m", "deadhand", "judge", "--batch", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(f"{SOUND}\n".encode())
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["claim"] is True
    assert process.returncode == 0


def test_reasons_stay_whole_on_a_console_that_cannot_show_them():
    out = run("judge", "--batch", "-", stdin='{"mine": ["龙"], "theirs": []}', encoding="ascii").out
    assert "龙" in json.loads(out)["error"]


def test_a_missing_batch_is_named(tmp_path):
    result = run("judge", "--batch", tmp_path / "absent.jsonl")
    assert result.status == 1
    assert "absent.jsonl" in result.err


@pytest.mark.parametrize(
    "arguments", [("Y4", "Y5", "Y6", "vs", "P7", "P9"), ("y4,y5,y6", "p7 p9"), ("【黄4】【黄5】【黄6】对紫７紫９",)]
)
def test_one_claim_is_read_as_people_type_it(arguments):
    refuted = run("judge", *arguments).prose
    assert "No:" in refuted
    assert "Could add [P8]" in refuted
    assert "Yes:" in run("judge", *arguments, "--visible", "G1 P8").prose


def test_a_scene_may_be_named_beside_a_side():
    assert "No:" in run("judge", "Y4 Y5 Y6", "G10 A8 B1 fog").prose


def test_sides_that_cannot_be_told_apart_are_refused():
    result = run("judge", "Y4", "Y5", "Y6", "P7")
    assert result.status == 1
    assert " vs " in result.err
