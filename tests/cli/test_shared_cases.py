"""Claims and deck files from outside the project, tried when they lie beside the checkout."""

import json
import re
from pathlib import Path

import pytest

from tests.cli.games import saved
from tests.cli.running import run

CASES = Path(__file__).resolve().parents[3] / "shared" / "cases"


@pytest.mark.skipif(not CASES.is_dir(), reason="there is no ../shared/cases")
@pytest.mark.parametrize("name", ["claims.jsonl", "reported-faults.jsonl"])
def test_the_batch_agrees_with_every_outside_case(name):
    cases = [json.loads(line) for line in (CASES / name).read_text(encoding="utf-8").splitlines() if line.strip()]
    result = run("judge", "--batch", CASES / name)
    assert cases
    assert [json.loads(line).get("claim") for line in result.out.splitlines()] == [case["claim"] for case in cases]
    assert result.status == 0


@pytest.mark.skipif(not (CASES / "decks.jsonl").is_file(), reason="there is no ../shared/cases")
def test_every_outside_deck_file_is_read_right_or_refused_by_line(tmp_path):
    cases = [json.loads(line) for line in (CASES / "decks.jsonl").read_text(encoding="utf-8").splitlines()]
    assert cases
    for number, case in enumerate(cases):
        (file := tmp_path / case["name"]).write_bytes(case["text"].encode())
        result = run("play", "troublez", "--deck", file, "--save", tmp_path / str(number) / "game.txt")
        if result.status:
            assert case["may_refuse"] and re.search(r"Line \d", result.err), case
        else:
            assert saved(tmp_path / str(number)).game.options["deck"] == case["deck"], case
