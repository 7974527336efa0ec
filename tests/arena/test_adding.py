"""Adding a bot to a tournament that has a results file."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from deadhand.arena.contest import Stage
from tests.arena.contests import arena, contest, summary, untimed
from tests.cli.running import run

SAMPLES = Path(__file__).parent.parent / "samples"
FILE = Path("run.jsonl")
SHORT = ("--deck", "short.txt")


@pytest.fixture(autouse=True)
def short_deck(data_folder):
    Path("short.txt").write_text("R1 4\nG1 4\nR2 3\nB3 3")


def tournament(seats, games=4, flags=SHORT):
    return summary("--results", FILE, *flags, command="tournament", seats=seats, games=games)


def lines():
    return FILE.read_text().splitlines()[1:]


def test_an_added_bot_plays_only_its_own_games_and_the_file_then_shows_all():
    tournament("easy,random,medium")
    before = lines()
    data = tournament("easy,random,medium,easy")
    assert (lines()[:12], data["games"], data["played"]) == (before, 24, [12] * 4)
    assert all(3 in [seat["entrant"] for seat in json.loads(line)["seats"]] for line in lines()[12:])
    assert untimed(json.loads(run("results", FILE, "--json").out)) == data == tournament("easy,random,medium,easy")
    assert tournament("easy,random,medium,easy", 6)["played"] == [18] * 4


def test_bots_without_randomness_end_with_the_figures_of_a_tournament_that_had_them_all():
    tournament("hard,master@budget=20", 3)
    tournament("hard,master@budget=20,hard@budget=1", 6)
    seats = "hard,master@budget=20,hard@budget=1,hard@budget=2"
    assert tournament(seats, 6) == summary(*SHORT, command="tournament", seats=seats, games=6)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("stages", [[(3, 1)], [(3, 2), (4, 2)], [(3, 1), (5, 4)]])
def test_every_lineup_plays_every_deal_once_from_each_seat_and_earlier_games_stay(players, stages):
    fresh = contest("easy,random,medium,easy,random,medium", players=players, games=4 * players)
    grown = replace(fresh, stages=tuple(Stage(*stage) for stage in stages))

    def games(plan):
        return Counter((plan.deal(n), *sorted(plan.seating(n)), plan.seating(n)[0]) for n in range(plan.total))

    assert games(grown) == games(fresh) and set(games(grown).values()) == {1}
    first = replace(fresh, entrants=fresh.entrants[:3])
    for number in range(grown.stage_starts[1]):
        assert (grown.seating(number), grown.deal_seed(number)) == (first.seating(number), first.deal_seed(number))


@pytest.mark.parametrize("seats", ["easy,random,medium", "easy,easy,easy"])
@pytest.mark.parametrize("kept", [0, 5, 7])
def test_a_bot_can_join_an_unfinished_tournament_and_be_interrupted_itself(seats, kept):
    tournament(seats)
    FILE.write_text("".join(FILE.read_text().splitlines(keepends=True)[: 1 + kept]))
    before, whole = lines(), tournament(f"{seats},random")
    assert (lines()[:kept], whole["played"]) == (before, [12] * 4)
    FILE.write_bytes(FILE.read_bytes()[:-1000])
    assert tournament(f"{seats},random") == whole


@pytest.mark.parametrize(
    ("seats", "games", "cause"),
    [
        ("easy,random,no.such:Bot", 4, "No module named"),
        ("medium,easy,random", 4, "new ones after them"),
        ("easy,random,medium", 2, "--games 4 or more"),
    ],
)
def test_an_addition_that_fails_leaves_the_file_as_it_was(seats, games, cause):
    tournament("easy,random")
    before = FILE.read_bytes()
    result = arena("--results", FILE, *SHORT, command="tournament", seats=seats, games=games)
    assert (result.status, cause in result.prose, FILE.read_bytes()) == (1, True, before)


def test_a_bot_joins_the_released_sample_under_its_rules():
    shutil.copy(SAMPLES / "arena.v1.jsonl", FILE)
    Path("mine.py").write_text("from tests.arena.outside_bots import Seeded as Shaky")
    before, data = lines(), tournament("medium@think=0.5,easy,mine:Shaky,random", 2, flags=())
    assert (lines()[:6], data["games"], data["options"]["joins"]) == (before, 12, "right-end")


def test_the_second_version_of_the_format_opens_and_impossible_stages_do_not():
    data = json.loads(run("results", SAMPLES / "arena.v2.jsonl", "--json").out)
    assert (data["seats"], data["played"]) == (["easy", "random", "hard@weights=run.npz"], [4, 4, 4])
    FILE.write_text((SAMPLES / "arena.v2.jsonl").read_text().replace('"entrants":2', '"entrants":3'))
    assert "damaged at line 1" in run("results", FILE).err
