"""A game that the package has never heard of goes through every shared layer."""

import json
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

from deadhand import load_record, make_bot, new_game
from deadhand.games import GAMES, register
from deadhand.rooms.answers import history, play
from deadhand.text import templates
from tests.arena.contests import OUTSIDE, summary, untimed
from tests.cli.games import random_game, typed
from tests.cli.running import run
from tests.rooms.rig import Site, play_out
from tests.third_game.dig import DIG

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def dig(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(templates, "_FOLDERS", templates._FOLDERS.copy())
    with patch.dict(GAMES):
        register(DIG)
        yield
    templates.entries.cache_clear()


def opened(name):
    return load_record(Path(name).read_text(encoding="utf-8"))


def test_a_bot_plays_it_from_python_and_its_record_opens():
    game, bot = new_game("dig", players=3, seed=1), make_bot("random", seed=1)
    while not game.is_over:
        game.play(bot.choose(game.view(game.to_act)))
    again = load_record(game.record())
    assert (again.history, again.scores, again.winners) == (game.history, game.scores, game.winners)


@pytest.mark.parametrize(("language", "name"), [("en", "Dig"), ("zh", "挖骨头"), ("ru", "Раскопки")])
def test_people_play_it_in_the_terminal_on_a_plain_board(language, name):
    game = random_game("dig")
    flags = ("--seed", 1, "--seats", "human,human", "--save", "game.txt", "--lang", language)
    result = run("play", name, *flags, stdin=typed(game))
    assert (result.status, "✗" in result.out, name in result.out) == (0, False, True)
    assert f"top {new_game('dig', seed=1).view(0).top} left 9" in result.prose
    assert opened("game.txt").record() == game.record()


def test_every_request_is_answered_and_the_game_is_resumed_and_replayed():
    result = run(
        "play", "dig", "--save", "game.txt", stdin="help\nrules\nmoves\nboard\nKeep\nundo\nbury\nhint\nodds\nx\n"
    )
    assert (result.status, result.out.count("✗")) == (0, 3)
    assert "keep · bury" in result.out and "Random bot keeps" in result.out
    assert run("resume", "game.txt", stdin="keep\n" * 9).status == 0
    game, replayed = opened("game.txt"), run("replay", "game.txt").out
    assert (game.is_over, game.history[0]) == (True, (0, "bury"))
    assert replayed.count("keeps a") == len(game.history)
    assert "left 7" in run("replay", "game.txt", "--move", 1).prose


def test_its_own_bot_takes_over_from_one_who_resigns():
    assert run("play", "dig", "--players", 3, "--save", "game.txt", stdin="resign\n").status == 0
    assert opened("game.txt").is_over
    assert summary(game="dig", seats=f"{OUTSIDE}:Raiser,random,random", games=3)["wins"][0] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"), [("play dig --seats human,hard", "random"), ("play dig --deck box.csv", "deck mix")]
)
def test_what_it_lacks_is_refused_by_name(arguments, cause):
    result = run(*arguments.split())
    assert (result.status, cause in result.err) == (1, True)


def test_it_is_played_in_a_room_and_recorded():
    people = Site().table("dig", ("human", "random", "human"))
    view = play_out(people)[-1]["view"]
    game = load_record(people[0].ask(history.export_record)["text"])
    assert (game.name, game.scores, game.winners) == ("dig", view["scores"], view["winners"])
    assert {seat for seat, _ in game.history} == {0, 1, 2}


def test_a_room_gives_the_seat_of_one_who_resigns_to_a_bot_that_plays_it():
    ann, bo = Site().table("dig", ("human", "random", "human"))
    ann.ask(play.resign)
    assert play_out([bo])[-1]["view"]["winners"]


def test_the_arena_plays_it_alike_on_one_worker_and_on_two(tmp_path):
    data = summary("--records", "kept", game="dig", seats="random,random", games=8)
    games = [opened(path) for path in (tmp_path / "kept").iterdir()]
    assert (len(games), sum(data["wins"])) == (8, 8)
    assert sum(data["mean_scores"]) == sum(sum(game.scores) for game in games) / 8
    flags = ["arena", "dig", "--seats", "random,random", "--games", "8", "--seed", "1", "--workers", "2", "--json"]
    command = [sys.executable, "-m", "tests.third_game.command", *flags]
    assert untimed(json.loads(subprocess.check_output(command, cwd=ROOT))) == data
