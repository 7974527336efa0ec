import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import deadhand
from deadhand.core.errors import InputError
from deadhand.core.files import read_text, write_atomically
from deadhand.core.record_reader import MAX_RECORD
from deadhand.table.replay import load_table
from deadhand.table.table import Seat, Table
from tests.playing import finished

SAMPLES = Path(__file__).parents[1] / "samples"
LAWN = finished(deadhand.new_game("lawn", seed=1)).record()
TROUBLEZ = finished(deadhand.new_game("troublez", 4, seed=1)).record()


def full_width(text):
    return "".join(chr(ord(char) + 0xFEE0) if "!" <= char <= "~" else char for char in text).replace(" ", "\u3000")


@pytest.mark.parametrize("record", [LAWN, TROUBLEZ], ids=["lawn", "troublez"])
@pytest.mark.parametrize(
    "mangle",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", " \t\n\n  ").replace(": ", " :\u00a0 "),
        lambda text: text.upper(),
        lambda text: text.lower().strip(),
        lambda text: f"Our game on Friday\n\n```text\n{text}```\n",
        lambda text: f"Ann: ```{text.strip()}```",
        lambda text: re.sub("(?m)^", "> ", text),
        lambda text: text.replace("-", "–").replace("\np1", "\n# a note\np1"),
        full_width,
        lambda text: f"~~~ text\n{text}~~~\n",
        lambda text: f"````\n{text}````\nThanks for the game!\n",
        lambda text: f"{text}\n-- \nAnn\nGame: every Friday\nTel. 555 0100\n\n发自我的 iPhone\nP1, well played!",
        lambda text: f"Subject: Deadhand record 1\nFrom: Ann\n\nHello!\n{text}С уважением,\nИван",
    ],
)
def test_a_record_survives_an_editor_a_chat_window_and_windows(record, mangle):
    assert deadhand.load_record(mangle(record)).record() == record


@pytest.mark.parametrize(
    ("record", "pattern", "damage", "cause"),
    [
        (LAWN, "record 1", "record 2", "version 2"),
        (LAWN, "game: lawn", "game: chess", "chess"),
        (LAWN, "players: 2", "players: 9", "2 to 3 players"),
        (LAWN, "seed: 1", "seed: one", "neither a heading nor a move"),
        (LAWN, "claims: after-play", "claims: never", "claims cannot be"),
        (LAWN, "option first: 0", "option claims: end", "twice"),
        (LAWN, r"deck troop 1: \w+", "deck troop 1:", "Missing"),
        (LAWN, "deck special 1", "deck spare 1", "no deck “spare”"),
        (LAWN, r"p1 play \w+ \d", "p1 play DAVE 1", "hand"),
        (LAWN, "p1 draw", "p2 draw", "p1 is to act"),
        (LAWN, "p1 draw", "p7 draw", "no player p7"),
        (LAWN, "p1 draw", "p1 \x1b[2Jdraw", "not a card or a word"),
        (LAWN, "p1 draw", "p1 " + "draw " * 5000, "at most 10000"),
        (TROUBLEZ, r"deck main 2: \w+", "deck main 2:", "Missing"),
        (TROUBLEZ, "R1=4", "R1=many", "R1"),
    ],
    ids=lambda value: value[:16],
)
def test_a_damaged_record_is_refused_with_its_line_and_the_cause(record, pattern, damage, cause):
    line = record[: re.search(pattern, record).start()].count("\n") + 1
    with pytest.raises(deadhand.RecordError, match=f"^Line {line}: .*{cause}") as caught:
        deadhand.load_record(re.sub(pattern, damage, record, count=1))
    assert str(caught.value).isprintable()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a record"),
        (LAWN.removesuffix("end\n"), "cut off"),
        (LAWN + "p1 pass\n", "after"),
        (LAWN + "a\n" * 10_001, "More than 10000 lines"),
        (LAWN + "Thanks!\nresign p2\n", "after"),
        (LAWN + "\nAnd the next one:\n> " + TROUBLEZ, "second record"),
        (LAWN.removesuffix("end\n") + TROUBLEZ, "second record"),
        (LAWN.replace("record 1", "record 1 (Friday)") + TROUBLEZ, "second record"),
        (LAWN + TROUBLEZ.replace("record 1", "record 1 (Friday)"), "after"),
        (LAWN.replace("game: lawn", "gmae: lawn"), "Line 2: .*neither"),
        (LAWN.replace("\nend", "p1 pass\nend"), "game is over"),
        (LAWN.replace("option first: 0\n", ""), "“option first” is missing"),
        (LAWN.replace("seed: 1\n", ""), "“seed” is missing"),
        (LAWN + " " * MAX_RECORD, "too large"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_record_with_parts_missing_or_to_spare_is_refused(text, cause):
    with pytest.raises(deadhand.RecordError, match=cause):
        deadhand.load_record(text)


@pytest.mark.parametrize("filler", ["\r", "\r\r\n", "\u0315\u0316" * 4000 + "\n"], ids=["CR", "CR CR LF", "accents"])
def test_a_record_is_found_below_as_much_filler_as_the_limit_allows(filler):
    text = filler * ((MAX_RECORD - len(LAWN)) // len(filler)) + LAWN
    assert deadhand.load_record(text).record() == LAWN


def test_a_record_replays_its_own_shuffles_whatever_the_seed_would_give():
    reseeded = TROUBLEZ.replace("seed: 1", "seed: 2")
    assert deadhand.load_record(reseeded).record() == reseeded


@given(st.sampled_from([LAWN, TROUBLEZ]), st.integers(0, 900), st.integers(0, 40), st.text(max_size=6))
def test_any_damage_gives_a_game_that_round_trips_or_a_record_error(record, start, length, patch):
    try:
        game = deadhand.load_record(record[:start] + patch + record[start + length :])
    except deadhand.RecordError as error:
        assert re.match(r"Line \d+: ", str(error))
    else:
        assert deadhand.load_record(game.record()).history == game.history


@given(st.text(max_size=40))
def test_any_name_stays_one_line_of_plain_text(name):
    table = Table.start("lawn", [Seat(name), Seat("\x1b[31m\nend\u202e")], seed=1)
    assert load_table(table.record()).seats == table.seats
    assert table.seats[1].name == "[31m end"


@pytest.mark.parametrize(("sample", "totals"), [("lawn-match.v1.txt", [9, 5]), ("troublez.v1.txt", [35, 37, 36, 36])])
def test_records_of_the_first_version_open_whole_and_their_seeds_still_give_their_deals(sample, totals):
    text = (SAMPLES / sample).read_text(encoding="utf-8")
    table = load_table(text)
    spelled_out = text.replace("option final_hordes", "option joins: right-end\noption final_hordes")
    assert (table.record(), table.totals) == (spelled_out, totals)
    first = table.games[0]
    again = deadhand.new_game(first.name, first.players, 7, first.options)
    for _, move in first.history:
        again.play(move)
    assert again.record() == first.record()


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    write_atomically(tmp_path / "game.txt", "old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(InputError, match="No space left"):
        write_atomically(tmp_path / "game.txt", "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("game.txt", "old")]


@pytest.mark.parametrize(
    ("content", "cause"), [(b"x" * 101, "too large"), (b"\x89PNG\0\0", "not a text"), (None, "read")]
)
def test_a_file_that_cannot_be_used_is_refused_with_the_cause(tmp_path, content, cause):
    if content:
        (tmp_path / "file").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_text(tmp_path / "file", 100)
