import json

import pytest

from deadhand.table.table import Seat, Table
from tests.cli.games import saved
from tests.cli.running import run

CLAIM = '{"mine": ["G7", "G8", "G9"], "theirs": ["A1"]}'


@pytest.fixture
def record(tmp_path):
    text = Table.start("troublez", [Seat("ИВАН"), Seat()], seed=1).record()
    (path := tmp_path / "club.txt").write_bytes(text.encode("cp1251"))
    return path


@pytest.mark.parametrize("flags", [("--lang", "ru"), ("--encoding", "windows-1251"), ()])
def test_a_record_that_is_not_unicode_is_resumed_into_another_file(record, saves, flags):
    before = record.read_bytes()
    result = run("resume", record, *flags, stdin="flip\n")
    assert record.read_bytes() == before
    assert saved(saves).game.history == [(0, "flip")]
    assert ("--encoding" in result.err) == ("--encoding" not in flags)
    assert not flags or saved(saves).seats[0].name == "ИВАН"


def test_it_is_not_saved_over_even_on_request(record, saves):
    before = record.read_bytes()
    assert "never saved over" in run("resume", record, "--save", record, stdin="flip\n").err
    run("resume", record, stdin=f"flip\nsave {record}\n")
    assert record.read_bytes() == before


def test_an_unknown_encoding_is_named(record):
    result = run("replay", record, "--encoding=klingon")
    assert (result.status, "klingon" in result.err) == (1, True)


def test_the_encoding_of_a_file_does_not_garble_piped_moves(record, saves):
    run("resume", record, "--encoding", "cp1251", stdin="открыть\n")
    assert saved(saves).game.history == [(0, "flip")]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("late", [False, True])
def test_a_long_batch_is_read_wherever_its_first_foreign_word_stands(encoding, late):
    russian = CLAIM.replace("G7", "зелёный 7")
    text = f"{CLAIM if late else russian}\n" * 300 + f"{russian}\n" * 2
    result = run("judge", "--batch", "-", "--lang", "ru", stdin=text.encode(encoding))
    assert [json.loads(line).get("claim") for line in result.out.splitlines()] == [True] * 302


@pytest.mark.parametrize("form", ["```json\n{}\n```", "~~~\n{}\n~~~", "# Friday\n{}\n  // the end", "`{}`"])
def test_a_batch_may_stand_in_a_fence_or_among_comments(form):
    result = run("judge", "--batch", "-", stdin=form.format(CLAIM))
    assert (result.status, json.loads(result.out)["claim"]) == (0, True)
