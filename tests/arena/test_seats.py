"""A seat's arguments: reading them, playing with them, and never mixing two files in one result."""

import json
import shutil
from pathlib import Path

import grimp
import numpy as np
import pytest

from deadhand.arena.contest import read_entrants
from deadhand.bots.base import RandomBot
from deadhand.bots.seating import Entrant
from deadhand.bots.weights import load_arrays, save_arrays, shipped_weights
from tests.arena.contests import OUTSIDE, arena, summary
from tests.cli.running import run


def blank_weights(path):
    save_arrays(
        Path(path), {key: np.zeros_like(each) for key, each in load_arrays(shipped_weights("troublez")).items()}
    )


@pytest.fixture
def weights():
    shutil.copy(shipped_weights("troublez"), "good.npz")
    blank_weights("blank.npz")


@pytest.mark.parametrize(
    "path",
    [
        r"C:\runs\A.npz",
        r"C:\Users\Ann  Lee\run 1, final; really\w.NPZ",
        r"\\server\share\w.npz",
        "runs/lr=0.1/ann@home/w.npz",
        "训练（１）/权重—２.npz",
        "10",
    ],
)
@pytest.mark.parametrize("form", ["hard@weights={},easy", "Hard ＠ Weights ＝ {} easy", 'hard@weights="{}"，easy'])
def test_a_path_stays_as_it_was_typed(path, form):
    assert read_entrants(form.format(path)) == (Entrant("hard", arguments={"weights": path}), Entrant("easy"))


def test_arguments_and_allowances_go_together_in_any_order():
    assert read_entrants("master@weights=a,master@weights=b c.npz@think=2,hard@weights=d.npz", budget=9) == (
        Entrant("master", None, 9, {"weights": "a"}),
        Entrant("master", 2.0, None, {"weights": "b c.npz"}),
        Entrant("hard", None, 9, {"weights": "d.npz"}),
    )


@pytest.mark.parametrize(
    ("text", "value"),
    [("3", 3), ("－３", -3), ("1e-3", 0.001), (".5", 0.5), ("True", True), ("none", None), ("'3'", "3"), ("''", "")]
    + [(word, word) for word in ("007", "nan", "1e999", "1.2.3", "Greedy", "-")],
)
def test_a_keywords_value_is_a_number_a_constant_or_text(text, value):
    (given,) = read_entrants(f"my:Bot@Key={text}")[0].arguments.items()
    assert (given, type(given[1])) == (("Key", value), type(value))


def test_an_outside_bot_gets_its_keywords_in_its_own_process():
    data = summary(seats=f"{OUTSIDE}:Tuned@depth=3@C=1.4@name='a, b'@fast=true,easy", games=1)
    assert "(3, 1.4, 'a, b', True)" in data["forfeits"][0][0]["detail"]


def test_two_checkpoints_meet_and_a_copy_of_the_shipped_one_plays_as_it_does(weights):
    data = summary(seats=f"hard@weights={Path('good.npz').resolve()},hard@weights=blank.npz")
    assert (data["seats"], data["wins"]) == (["hard@weights=good.npz", "hard@weights=blank.npz"], [6, 0])
    assert summary(seats="hard,hard@weights=blank.npz")["mean_scores"] == data["mean_scores"]


def test_files_of_one_name_are_told_apart_by_their_folders():
    for folder in "ab":
        blank_weights(f"{folder}/w.npz")
    seats = ["hard@weights=a/w.npz", "hard@weights=b/w.npz"]
    assert summary(seats=",".join(seats), games=1)["seats"] == seats


def test_matched_plays_at_the_strength_given_and_its_record_names_it():
    assert summary(seats="Matched@Strength=４,easy", games=1)["seats"] == ["matched@strength=4", "easy"]
    run("play", "troublez", "--seats", "human,matched@strength=2", "--save", "m.txt")
    assert "bot p2: matched@strength=2" in Path("m.txt").read_text(encoding="utf-8")
    assert run("resume", "m.txt").status == 0


def test_a_bot_of_ours_gets_its_strength_in_the_arena_in_the_terminal_and_from_a_record(monkeypatch):
    made = []
    monkeypatch.setattr(
        "deadhand.bots.troublez.matched.Matched", lambda seed, strength, hard: made.append(strength) or RandomBot()
    )
    assert summary(seats="Matched@Strength=４,random", games=1)["seats"] == ["matched@strength=4", "random"]
    run("play", "troublez", "--seats", "human,matched@strength=7", "--save", "c.txt")
    assert (run("resume", "c.txt").status, made) == (0, [4, 4, 7, 7])


@pytest.mark.parametrize(
    ("seat", "cause"),
    [
        ("hard@weights=gone.npz", "Cannot read gone.npz"),
        ("hard@weights=.", "Cannot read ."),
        (f"hard@weights={shipped_weights('lawn')}", "weights.npz"),
        ("hard@weights=", "cannot be read: hard@weights="),
        ("hard@weights='a.npz", "with quotes"),
        ("hard@weights", "hard@weights=FILE"),
        ("hard@weights=my file", "put the whole value in quotes"),
        ("easy@weights=good.npz", "easy takes no argument “weights”"),
        ("hard@weights=a@Weights=b", "twice"),
        (f"{OUTSIDE}:Tuned@dpeth=3", "no keyword “dpeth”"),
        (f"{OUTSIDE}:Seeded@seed=3", "--seed"),
    ],
)
@pytest.mark.parametrize("command", ["arena", "play"])
def test_a_bad_argument_is_refused_with_its_cause(command, seat, cause, monkeypatch, tmp_path):
    monkeypatch.setattr("deadhand.cli.terminal.saves.folder", lambda: tmp_path)
    result = run(command, "troublez", "--seats", f"easy,{seat}", *["--workers", 1] * (command == "arena"))
    assert (result.status, cause in result.prose) == (1, True), result.err


def test_a_run_resumes_with_the_same_weights_anywhere_and_with_no_others(weights):
    straight = summary(seats="hard@weights=good.npz,easy", games=4)
    summary("--results", "run.jsonl", seats="hard@weights=good.npz,easy", games=2)
    before = Path("run.jsonl").read_bytes()
    Path("good.npz").rename("moved.npz")
    blank_weights("good.npz")
    for seats in ("hard@weights=good.npz,easy", "hard@weights=blank.npz,easy"):
        assert "played from a different file" in arena("--results", "run.jsonl", seats=seats).prose
    assert (Path("run.jsonl").read_bytes(), b'"version":2' in before) == (before, True)
    resumed = summary("--results", "run.jsonl", seats="hard@weights=moved.npz,easy", games=4)
    assert resumed | {"seats": []} == straight | {"seats": []}


def test_new_shipped_weights_do_not_go_on_with_an_old_run(weights, monkeypatch):
    summary("--results", "run.jsonl", seats="hard,easy", games=2)
    assert b'"version":1' in Path("run.jsonl").read_bytes()
    monkeypatch.setattr("deadhand.arena.bot_files.shipped_weights", lambda game: Path("blank.npz"))
    assert "played from a different file" in arena("--results", "run.jsonl", seats="hard,easy").prose
    assert summary("--results", "run.jsonl", seats="hard@weights=good.npz,easy", games=4)["games"] == 4


def test_a_file_that_names_no_weights_resumes_with_a_warning(weights):
    summary("--results", "run.jsonl", seats="hard,easy", games=2)
    heading, *games = Path("run.jsonl").read_text().splitlines()
    del (old := json.loads(heading))["contest"]["entrants"][0]["files"]
    Path("run.jsonl").write_text("\n".join([json.dumps(old), *games]))
    assert arena("--results", "run.jsonl", seats="hard@weights=good.npz,easy").status == 1
    result = arena("--results", "run.jsonl", seats="hard,easy", games=4)
    assert (result.status, "which weights these bots had: hard" in result.prose) == (0, True)


def test_an_outside_bots_file_is_pinned_too_and_a_change_stops_the_run():
    Path("model").write_text("first")
    summary("--results", "run.jsonl", seats=f"{OUTSIDE}:Reader@model=model,easy", games=1)
    spoiled = arena("--results", "spoiled.jsonl", seats=f"{OUTSIDE}:Reader@model=model@spoil=true,easy")
    assert (spoiled.status, "not the one that this run began with" in spoiled.prose) == (1, True)
    assert Path("spoiled.jsonl").read_text().count("\n") == 1
    assert "different file" in arena("--results", "run.jsonl", seats=f"{OUTSIDE}:Reader@model=model,easy").prose


def test_the_terminal_seats_arguments_and_a_record_brings_back_no_file(weights):
    seats = f"hard@weights={Path('blank.npz').resolve()},hard@weights=good.npz"
    assert run("play", "troublez", "--seats", seats, "--seed", 1, "--save", "a.txt").status == 0
    assert "bot p1: hard@weights=blank.npz\n" in Path("a.txt").read_text()
    assert "p2" in Path("a.txt").read_text().split("result")[-1]
    run("play", "troublez", "--seats", "human,hard@weights=good.npz", "--save", "b.txt")
    assert "Say who plays with --seats" in run("resume", "b.txt").prose


def test_nothing_that_answers_a_request_can_reach_the_reader_of_seats():
    graph = grimp.build_graph("deadhand", cache_dir=None)
    users = graph.find_downstream_modules("deadhand.bots.seating")
    assert {module.split(".")[1] for module in users} <= {"arena", "cli", "rl", "training"}
    assert "deadhand.cli.terminal.seats" in users
