"""`deadhand train`, with a trainer that only counts."""

import io
import os
import sys
import threading
import zipfile
from pathlib import Path
from typing import ClassVar

import numpy as np
import pytest

from deadhand.bots.weights import load_arrays, save_arrays
from deadhand.training import runs
from deadhand.training.runs import trainer_of
from deadhand.training.trainer import Trainer
from tests.cli.running import run


class Counter:
    rounds = 4
    weights_file = Path("shipped.npz")
    stop_at: ClassVar[list[int]] = []

    def __init__(self, seed, rounds, workers):
        self.runs = np.zeros(rounds)

    def run_round(self, index):
        if index in self.stop_at:
            self.stop_at.remove(index)
            raise KeyboardInterrupt
        self.runs[index] += 1
        return "fine"

    def state(self):
        return {"runs": self.runs}

    weights = state


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(runs, "trainer_of", lambda game: Counter)
    monkeypatch.setattr(os, "_exit", sys.exit)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def interrupt():
    Counter.stop_at.append(2)
    assert run("train", "lawn").status == 130


def test_an_interrupted_run_goes_on_where_it_stopped_and_leaves_only_the_weights(folder):
    interrupt()
    result = run("train", "Lawn")
    assert result.status == 0
    assert "Round 2 of" not in result.err
    assert "Round 3 of 4: fine" in result.err
    assert [path.name for path in folder.iterdir()] == ["lawn-weights.npz"]
    assert load_arrays(folder / "lawn-weights.npz")["runs"].tolist() == [1, 1, 1, 1]


def test_an_interruption_does_not_wait_for_the_workers(monkeypatch):
    released, jobs = threading.Event(), []

    class Busy(Trainer):
        rounds = 1
        _begin = state = weights = lambda *_: {}

        def _round(self, index, random, pool):
            jobs.append(pool.submit(released.wait, 20))
            raise KeyboardInterrupt

    monkeypatch.setattr(runs, "trainer_of", lambda game: Busy)
    assert run("train", "lawn").status == 130
    assert jobs[0].cancelled() or not jobs[0].done()
    released.set()


def test_another_runs_checkpoint_is_named_and_kept(folder):
    interrupt()
    before = (folder / "lawn-weights.npz.checkpoint").read_bytes()
    result = run("train", "lawn", "--seed", 5)
    assert (result.status, (folder / "lawn-weights.npz.checkpoint").read_bytes()) == (1, before)
    assert "deadhand train lawn --seed 0 --rounds 4" in result.prose


def test_a_run_with_the_flag_fresh_is_the_same_run():
    interrupt()
    result = run("train", "lawn", "--fresh")
    assert (result.status, "Round 2 of" in result.err) == (0, False)


def test_without_the_extra_the_command_says_how_to_get_it(monkeypatch, folder):
    monkeypatch.setattr(runs, "trainer_of", trainer_of)
    monkeypatch.setitem(sys.modules, "optax", None)
    result = run("train", "troublez")
    assert (result.status, list(folder.iterdir())) == (1, [])
    assert "optax" in result.prose and 'pip install ".[train]"' in result.prose


def pickled(path):
    with path.open("wb") as file:
        np.savez(file, deadhand_format=1, runs=np.array([print], object))


def bomb(path):
    zeros = io.BytesIO()
    np.save(zeros, np.zeros(9_000_000))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("runs.npy", zeros.getvalue())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:-30]),
        lambda path: save_arrays(path, load_arrays(path) | {"runs": np.zeros(9)}),
        lambda path: save_arrays(path, load_arrays(path) | {"run.done": np.array(7)}),
        pickled,
        bomb,
    ],
)
def test_a_damaged_checkpoint_is_refused_by_name(folder, spoil):
    interrupt()
    spoil(folder / "lawn-weights.npz.checkpoint")
    result = run("train", "lawn")
    assert result.status == 1
    assert "lawn-weights.npz.checkpoint is damaged" in result.prose


def test_a_file_is_never_overwritten_and_a_bad_place_is_found_before_training(folder):
    (folder / "mine").write_text("precious")
    assert run("train", "lawn", "--out", "mine").status == 1
    result = run("train", "lawn", "--out", "mine/weights.npz")
    assert (result.status, (folder / "mine").read_text()) == (1, "precious")
    assert "Round" not in result.err


def test_an_unknown_game_is_named():
    assert "chess" in run("train", "chess").err


def test_a_game_without_a_recipe_is_refused():
    with pytest.raises(ValueError, match="“bare” has no bots to train"):
        trainer_of("bare")
