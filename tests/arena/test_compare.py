import json
from pathlib import Path

import numpy as np
import pytest
from rich.cells import cell_len

from deadhand import load_record
from deadhand.arena.comparison import LEAST_DEALS
from deadhand.arena.statistics import correlation, difference, mean, wilson
from deadhand.text.languages import LANGUAGES
from tests.arena.contests import arena, summary, untimed


@pytest.fixture(autouse=True)
def short_deck(data_folder):
    Path("short.txt").write_text("R1 4\nG1 4\nR2 3")


def compare(*flags, **settings):
    result = arena("--json", *flags, command="compare", **{"games": 60} | settings)
    assert result.status == 0, result.err
    return json.loads(result.out)


def test_each_side_is_the_arenas_own_run_and_the_measures_follow_from_its_records():
    data = compare("--deck", "short.txt", "-o", "first=1", "--vs-option", "colours=free")
    for side, flags in (("a", "first=1"), ("b", "first=1,colours=free")):
        alone = summary("--deck", "short.txt", "-o", flags, "--records", side, games=60)
        games = [load_record(path.read_text()) for path in Path(side).iterdir()]
        expected = {
            "moves": np.mean([len(game.history) for game in games]),
            "busts": np.mean([sum(event.code == "troublez.bust" for event in game.events(None)) for game in games]),
            "starter": np.mean([(1 in game.winners) / len(game.winners) for game in games]) - 0.5,
            "skill": alone["rates"][0] - 0.5,
        }
        assert untimed(data[side]) == alone
        assert {name: row[side]["value"] for name, row in data["measures"].items()} == pytest.approx(expected, abs=1e-6)
    for row in data["measures"].values():
        assert row["change"]["value"] == pytest.approx(row["b"]["value"] - row["a"]["value"], abs=2e-6)
        assert row["change"]["interval"][0] < row["change"]["value"] < row["change"]["interval"][1]


def test_the_second_rules_keep_the_first_deck_unless_they_have_their_own():
    Path("a.txt").write_text("R1 5\nG2 5")
    Path("b.txt").write_text("AXE 3")
    assert compare("--deck", "a.txt", "--vs-preset", "one-way")["b"]["options"]["deck"] == {"R1": 5, "G2": 5}
    assert compare("--deck", "a.txt", "--vs-deck", "b.txt")["measures"]["moves"]["change"]["interval"][1] < 0


def test_measures_that_mean_nothing_are_left_out_and_too_few_games_are_made_up():
    data = compare("--vs-preset", "little-ones", game="lawn", seats="random,random", games=1)
    assert (list(data["measures"]), data["a"]["games"]) == (["moves", "starter"], 30)


def test_rules_are_not_compared_with_themselves():
    result = arena("--vs-option", "joins=either-end", command="compare")
    assert (result.status, "--vs-deck" in result.err) == (1, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_table_fits_80_columns_and_names_what_differs(language):
    out = arena("--lang", language, "--deck", "short.txt", "--vs-preset", "one-way", command="compare").out
    assert "joins=either-end" in out and "joins=right-end" in out
    assert max(map(cell_len, out.splitlines())) <= 80


@pytest.mark.parametrize("deals", [LEAST_DEALS, 200])
@pytest.mark.parametrize("shared", [0, 0.9])
def test_the_interval_of_a_change_holds_the_truth_19_times_in_20(deals, shared):
    rng, held = np.random.default_rng(1), np.zeros(2)
    for _ in range(1000):
        luck = rng.random(deals)
        other = np.where(rng.random(deals) < shared, luck, rng.random(deals))
        wins, lengths = (1.0 * (luck < 0.6), 1.0 * (other < 0.7)), (50 * luck, 60 * other)
        rates = difference(*(wilson(each.mean(), deals) for each in wins), correlation(*wins))
        means = difference(*map(mean, lengths), correlation(*lengths))
        held += rates.low <= 0.1 <= rates.high, means.low <= 5 <= means.high
    assert 930 <= held.min() <= held.max() <= (975 if deals > LEAST_DEALS else 1000)
