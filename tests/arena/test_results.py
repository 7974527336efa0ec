import csv
import json
import re
from pathlib import Path

import pytest

from deadhand.arena import runner
from deadhand.arena.results_file import appending, reading
from tests.arena.contests import OUTSIDE, arena, summary, untimed
from tests.cli.running import run

SAMPLE = Path(__file__).parents[1] / "samples" / "arena.v1.jsonl"


@pytest.fixture
def played(monkeypatch):
    """The numbers of the games that are really played."""
    numbers, play = [], runner.play_game
    monkeypatch.setattr(runner, "play_game", lambda *given: numbers.append(given[1]) or play(*given))
    return numbers


def edited(tmp_path, change):
    (path := tmp_path / "edited.jsonl").write_bytes(change(SAMPLE.read_bytes()))
    return path


def test_the_first_version_of_the_format_still_opens():
    data = json.loads(run("results", SAMPLE, "--json").out)
    assert (data["games"], data["seats"]) == (6, ["medium@think=0.5", "easy", "mine:Shaky"])
    assert (data["wins"], [len(each) for each in data["forfeits"]]) == ([4, 2, 0], [0, 0, 1])


@pytest.mark.parametrize("cut", [0, 1, 40], ids=["whole", "no line end", "torn line"])
def test_a_resumed_run_plays_only_what_is_missing(tmp_path, played, cut):
    straight, file = summary(games=6), tmp_path / "run.jsonl"
    summary("--results", file, games=3)
    file.write_bytes(file.read_bytes()[: -cut or None])
    played.clear()
    assert summary("--results", file, games=6) == straight
    assert played == ([2, 3, 4, 5] if cut > 1 else [3, 4, 5])
    assert untimed(json.loads(run("results", file, "--json").out)) == straight


def test_a_run_without_a_seed_resumes_with_the_one_it_took():
    command = ("arena", "troublez", "--seats", "easy,random", "--workers", 1, "--json", "--results", "run.jsonl")
    first, longer = (json.loads(run(*command, "--games", games).out) for games in (2, 4))
    assert (longer["seed"], longer["games"]) == (first["seed"], 4)


def test_an_interrupted_run_without_a_file_is_kept_in_the_data_folder(data_folder, monkeypatch):
    straight, play = summary(), runner.play_game

    def interrupted(contest, number, timeout):
        if number == 3:
            raise KeyboardInterrupt
        return play(contest, number, timeout)

    assert not list(data_folder.rglob("*.jsonl"))
    monkeypatch.setattr(runner, "play_game", interrupted)
    result = arena()
    monkeypatch.setattr(runner, "play_game", play)
    (kept,) = data_folder.rglob("*.jsonl")
    assert (result.status, f"--results {kept}" in result.err) == (130, True)
    assert summary("--results", kept) == straight


def test_games_are_not_lost_when_an_export_fails(tmp_path, data_folder):
    (tmp_path / "file").touch()
    result = arena("--csv", "file/rows.csv")
    assert (result.status, "Games kept: 6 of 6" in result.err) == (1, True)
    assert len(list(data_folder.rglob("*.jsonl"))) == 1


@pytest.mark.parametrize(
    ("flags", "cause"),
    [(("--seed", 2), "differs in: seed"), (("--budget", 5), "differs in: entrants"), (("--games", 2), "more games")],
)
def test_another_contest_does_not_touch_the_file(tmp_path, flags, cause):
    summary("--results", "run.jsonl")
    before = (tmp_path / "run.jsonl").read_bytes()
    assert cause in arena("--results", "run.jsonl", *flags).err
    assert (tmp_path / "run.jsonl").read_bytes() == before


def from_before_joins(tmp_path):
    """Three games as the release without `joins` wrote them."""
    summary("--results", "run.jsonl", "-o", "joins=right-end", games=3)
    path = tmp_path / "run.jsonl"
    path.write_bytes(path.read_bytes().replace(b'"joins":"right-end",', b""))
    assert b"joins" not in path.read_bytes()
    return path


def test_results_without_joins_open_under_right_end():
    assert json.loads(run("results", SAMPLE, "--json").out)["options"]["joins"] == "right-end"
    with reading(SAMPLE) as reader:
        assert reader.contest.tag == "3e44451a"  # The released name of its records.


@pytest.mark.parametrize("flags", [(), ("-o", "joins=right-end"), ("--preset", "one-way")])
def test_results_without_joins_are_resumed_under_right_end(tmp_path, played, flags):
    straight, path = summary("-o", "joins=right-end"), from_before_joins(tmp_path)
    assert straight["mean_scores"] != summary()["mean_scores"]
    before = path.read_bytes()
    played.clear()
    assert summary("--results", path, *flags) == straight
    assert (played, path.read_bytes().startswith(before)) == ([3, 4, 5], True)


def test_results_without_joins_are_not_resumed_under_another_rule(tmp_path):
    before = (path := from_before_joins(tmp_path)).read_bytes()
    result = arena("--results", path, "-o", "joins=either-end")
    assert (result.status, "played with joins=right-end" in result.err, path.read_bytes()) == (1, True, before)
    assert "differs in: game" in arena("--results", path, game="lawn").err


def test_a_file_of_another_kind_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("my notes")
    assert "not a results file" in arena("--results", "notes.txt").err
    assert (tmp_path / "notes.txt").read_text() == "my notes"


def test_two_runs_cannot_share_a_file(tmp_path):
    pytest.importorskip("fcntl")
    with appending(tmp_path / "run.jsonl"):
        assert "Another run" in arena("--results", "run.jsonl").err


def test_a_file_that_has_been_through_a_windows_editor_reads_the_same(tmp_path):
    path = edited(tmp_path, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b" \r\n\r\n"))
    assert run("results", path, "--json") == run("results", SAMPLE, "--json")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"version":1', b'"version":3', "Update Deadhand"),
        (b'"troublez"', b'"chess"', "line 1"),
        (b'"number":2', b'"number":3', "line 4"),
        (b'"win":1.0', b'"win":NaN', "line 2"),
        (b'"entrant":1', b'"entrant":9', "line 2"),
        (b'"score":', b'"scores":', "seats.0"),
        (b'{"number":1', b"[" * 5000, "line 3"),
        (b'{"number":1', b" " * 200_000, "at most"),
    ],
    ids=range(8),
)
def test_a_damaged_file_is_refused_with_its_line(tmp_path, old, new, cause):
    result = run("results", edited(tmp_path, lambda data: data.replace(old, new, 1)))
    assert (result.status, cause in result.err) == (1, True)


def test_a_file_with_no_games_yet_can_be_shown(tmp_path):
    assert "0 games" in run("results", edited(tmp_path, lambda data: data.splitlines(keepends=True)[0])).out


def test_csv_and_parquet_have_a_row_for_each_seat_and_add_up_to_the_summary(tmp_path):
    parquet = pytest.importorskip("pyarrow.parquet")
    data = summary("--csv", "rows.csv", "--parquet", "rows.parquet", seats=f"easy,random,{OUTSIDE}:Cheat", games=3)
    table = parquet.read_table(tmp_path / "rows.parquet")
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig") as file:
        for rows in (list(csv.DictReader(file)), table.to_pylist()):
            assert [sum(float(row["win"]) for row in rows if row["bot"] == bot) for bot in data["seats"]] == data[
                "wins"
            ]
            assert (len(rows), sum(row["forfeit"] == "illegal" for row in rows)) == (9, 3)
    assert json.loads(table.schema.metadata[b"deadhand"])["contest"]["seed"] == 1


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "＝1", "007", "1e5", "TRUE", "mar-1"])
def test_a_bots_name_stays_text_in_a_spreadsheet(tmp_path, name):
    run("results", edited(tmp_path, lambda data: data.replace(b'"easy"', json.dumps(name).encode())), "--csv", "x.csv")
    with (tmp_path / "x.csv").open(encoding="utf-8-sig") as file:
        assert {row["bot"] for row in csv.DictReader(file) if row["entrant"] == "1"} == {f"'{name.strip()}"}


def test_the_report_has_plots_and_keeps_names_as_text(tmp_path):
    pytest.importorskip("matplotlib")
    path = edited(tmp_path, lambda data: data.replace(b'"easy"', '"<script>$僵尸$</script>"'.encode()))
    assert run("results", path, "--html", "report.html", "--lang", "ru").status == 0
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert (page.count("<svg"), "<script" in page, "техническое поражение" in page) == (4, False, True)
    assert ">&lt;script&gt;$僵尸$&lt;/script&gt;</text>" in page
    assert re.search(r"<td>medium@think=0.5</td><td></td><td>2 : 0</td>", page)
