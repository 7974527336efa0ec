"""`hard` and `master` with weights from a file."""

from importlib import import_module

import numpy as np
import pytest

import deadhand
from deadhand.bots.weights import load_arrays, save_arrays, shipped_weights
from deadhand.core.errors import InputError

both_games = pytest.mark.parametrize("game", ["lawn", "troublez"])


def master(game, weights=None):
    return import_module(f"deadhand.bots.{game}.master").Master(1, budget=200, weights=weights)


def changed(game, change):
    return {name: change(array) for name, array in load_arrays(shipped_weights(game)).items()}


@both_games
def test_a_bot_plays_by_the_file_as_it_is_now(game, tmp_path):
    view, file = deadhand.new_game(game, seed=1).view(0), tmp_path / "mine.npz"
    save_arrays(file, changed(game, lambda array: array))
    assert master(game, str(file)).weigh(view) == master(game).weigh(view)
    save_arrays(file, changed(game, lambda array: array / 2))
    assert master(game, file).weigh(view) != master(game).weigh(view)


@both_games
def test_a_wrong_file_is_refused_with_its_cause(game, tmp_path):
    (tmp_path / "text").write_text("hello")
    save_arrays(tmp_path / "nan", changed(game, lambda array: array * np.nan))
    save_arrays(tmp_path / "huge", changed(game, lambda array: array * 1e6))
    save_arrays(tmp_path / "endless", {"deadhand_format": np.array(np.inf)})
    save_arrays(tmp_path / "cut", changed(game, lambda array: array[:-1]))
    save_arrays(tmp_path / "unfinished", {"run.done": np.array(3)})
    for weights, cause in {
        tmp_path / "missing": "Cannot read .*missing",
        tmp_path: "Cannot read",
        tmp_path / "text": "text is damaged",
        tmp_path / "nan": "nan is damaged",
        tmp_path / "huge": "huge is damaged",
        tmp_path / "endless": "endless is damaged",
        tmp_path / "cut": f"cut does not hold weights for {game}",
        shipped_weights("lawn" if game == "troublez" else "troublez"): f"does not hold weights for {game}",
        tmp_path / "unfinished": "checkpoint of an unfinished run",
        3: "must name a file",
        "": "must name a file",
    }.items():
        with pytest.raises(InputError, match=cause):
            master(game, weights)


def test_a_table_of_reach_may_not_be_negative(tmp_path):
    weights = load_arrays(shipped_weights("lawn"))
    for name in [name for name in weights if name.endswith(".reach")]:
        table = weights[name].copy()
        table[0, 0] = -1
        save_arrays(tmp_path / name, weights | {name: table})
        with pytest.raises(InputError, match="is damaged"):
            master("lawn", tmp_path / name)
