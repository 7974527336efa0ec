"""Claims from outside the project, judged when they lie beside the checkout."""

import json
from pathlib import Path

import pytest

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
