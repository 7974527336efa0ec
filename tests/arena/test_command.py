import json
from collections import Counter

import pytest
from rich.cells import cell_len

from deadhand import load_record
from deadhand.arena.contest import Entrant, read_entrants
from deadhand.text.languages import LANGUAGES
from tests.arena.contests import arena, contest, summary
from tests.cli.running import run


def test_wins_follow_the_order_of_the_seats_and_agree_with_the_records(tmp_path):
    data = summary("--records", "kept", game="lawn", seats="random,easy,random", games=9)
    wins = Counter()
    for path in sorted((tmp_path / "kept").iterdir()):
        game, text = load_record(path.read_text()), path.read_text()
        for seat in game.winners:
            wins[text.split(f"bot p{seat + 1}: ")[1].split("\n")[0]] += 1 / len(game.winners)
    assert (data["games"], data["seats"]) == (9, ["random (1)", "easy", "random (2)"])
    assert data["wins"] == pytest.approx([wins[label] for label in data["seats"]])
    assert data["wins"][1] > 4


def test_a_shared_win_is_split(tmp_path):
    (tmp_path / "axes.txt").write_text("AXE 3")
    assert summary("--deck", "axes.txt", seats="easy,random,medium")["wins"] == [2, 2, 2]


@pytest.mark.parametrize("seats", ["easy,random", "easy,random,medium", "easy,easy,random,medium,random"])
def test_each_deal_is_played_by_every_bot_from_every_seat(seats):
    plan = contest(seats, games=60)
    deals = {}
    for number in range(plan.total):
        deals.setdefault(plan.deal_seed(number), []).append(plan.seating(number))
    assert len(deals) == 60 // plan.players
    for seatings in deals.values():
        assert all(sorted(seat) == list(range(plan.players)) for seat in zip(*seatings, strict=True))


def test_who_follows_whom_changes_between_deals():
    assert len({tuple(contest("easy,random,medium").seating(number)) for number in range(60)}) == 6


def test_bots_that_are_all_the_same_get_a_new_deal_each_game():
    assert len({contest("easy,easy").deal_seed(number) for number in range(10)}) == 10


def test_a_seat_with_its_own_allowance_takes_no_other():
    assert read_entrants(" Master @ think = 0.1，hard；master@budget=５@think=2", budget=9) == (
        Entrant("master", think=0.1),
        Entrant("hard", budget=9),
        Entrant("master", 2.0, 5),
    )


def test_presets_and_options_reach_the_games():
    data = summary("--preset", "little-ones", "-o", "claims=end", "-o", "first=1", game="lawn", games=2)
    assert (data["options"]["specials"], data["options"]["claims"]) == (False, "end")


def test_the_starter_is_whoever_the_option_first_names(tmp_path):
    (tmp_path / "one.txt").write_text("R1 1")
    assert [turn["wins"] for turn in summary("--deck", "one.txt", "-o", "first=1")["by_turn"]] == [6, 0]


def test_a_tournament_plays_every_pair_alike_and_rates_them_in_order():
    data = summary(command="tournament", seats="easy,medium,random", games=5)
    assert (data["games"], data["played"]) == (18, [12, 12, 12])
    assert [(each["entrants"], sum(each["wins"])) for each in data["by_lineup"]] == [
        ([0, 1], 6),
        ([0, 2], 6),
        ([1, 2], 6),
    ]
    assert data["ratings"][1] > data["ratings"][0] > data["ratings"][2]


def test_a_tournament_can_seat_more_than_two():
    data = summary("--players", 3, command="tournament", seats="easy,random,random,random", games=3)
    assert (data["games"], data["played"]) == (12, [9] * 4)


def test_a_run_without_a_seed_says_which_it_took():
    command = ("arena", "troublez", "--seats", "random,random", "--games", 2, "--workers", 1, "--json")
    first, second = (json.loads(run(*command).out) for _ in range(2))
    assert first["seed"] != second["seed"]
    assert json.loads(run(*command, "--seed", first["seed"]).out)["mean_scores"] == first["mean_scores"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_summary_fits_80_columns(language):
    result = arena("--lang", language, "-o", "colours=free", command="tournament", seats="easy,random,random", games=2)
    assert "colours=free" in result.out
    assert max(map(cell_len, result.out.splitlines())) <= 80


def test_a_terminal_gets_a_progress_bar_apart_from_the_json():
    result = arena("--json", FORCE_COLOR="1", TERM="xterm")
    assert "6/6" in result.err
    assert json.loads(result.out)["games"] == 6


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--seats", "easy"), "2 to 6 players"),
        (("--seats", "human,easy"), "no bot with the name “human”"),
        (("--seats", "easy@speed=1,easy"), "master@think=0.1"),
        (("--seats", "easy@think=nan,easy"), "above 0"),
        (("--seats", "easy," * 65), "At most 64"),
        (("--seats", "easy," * 40, "--players", 6), "different tables"),
        (("--seats", "no.such:Bot,easy"), "No module named 'no'"),
        (("--seats", "os:getcwd,easy"), "not a bot"),
        (("--players", 3), "--seats names 2"),
        (("--games", 0), "from 1 to"),
        (("--budget", 0), "budget"),
        (("--timeout", "nan"), "--timeout"),
        (("--seed", 2**300), "256"),
        (("-o", "colour=free"), "colours"),
        (("--results", "same", "--csv", "./same"), "named twice"),
    ],
)
def test_bad_input_is_refused_with_its_cause_and_leaves_nothing_behind(flags, cause, data_folder):
    result = arena(*flags)
    assert (result.status, result.out) == (1, "")
    assert cause in result.prose
    assert not list(data_folder.rglob("*.jsonl"))


@pytest.mark.parametrize(
    ("flag", "extra"), [("--html", "reports"), ("--parquet", "reports"), ("--scheduler", "cluster")]
)
def test_a_missing_extra_is_named_before_any_game(flag, extra, monkeypatch):
    monkeypatch.setattr("deadhand.cli.contests.outputs.find_spec", lambda module: None)
    result = arena(flag, "somewhere")
    assert (result.status, result.out) == (1, "")
    assert f".[{extra}]" in result.err
