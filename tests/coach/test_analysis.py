import json

import pytest

import deadhand
from harness.bot_games import bot_game
from tests.cli.running import run
from tests.playing import play

both_games = pytest.mark.parametrize("name", ["lawn", "troublez"])


@both_games
def test_every_move_is_ranked_once_and_the_same_way_from_the_text(name):
    for view in bot_game(name, ("easy", "easy"), 2)[1][4::30]:
        ranked = deadhand.analyse(view, budget=300)
        assert sorted(each.move for each in ranked) == sorted(view.legal_moves)
        assert [each.chance for each in ranked] == sorted((each.chance for each in ranked), reverse=True)
        assert all(each.reasons and each.loss == round(ranked[0].chance - each.chance, 4) for each in ranked)
        assert deadhand.analyse(deadhand.load_position(view.to_text()), budget=300) == ranked


def test_moves_that_are_the_same_are_grouped_and_close_ones_share_a_rank():
    ranked = {each.move: each for each in deadhand.analyse(deadhand.new_game("lawn", seed=7).view(0))}
    assert {*ranked["play Y3 1"].same} == {"play Y3 1", "play Y3 9"}
    assert 1 < len({each.rank for each in ranked.values()}) < len({each.chance for each in ranked.values()})
    view = deadhand.load_position("Deadhand position 1\ngame: troublez\nrow 1: R1\nrow 2: G1\nrow 3: G2\nend")
    assert {each.move: len(each.same) for each in deadhand.analyse(view)}["take 3"] == 1
    view = deadhand.load_position("Deadhand position 1\ngame: troublez\nrow 1: R1\nrow 2: R1\nend")
    assert {each.move: len(each.same) for each in deadhand.analyse(view)} == {"flip": 1, "take 1": 2, "take 2": 2}


@both_games
def test_a_seats_record_is_graded_as_the_whole_record_is(name):
    game = deadhand.new_game(name, seed=2)
    while len(game.history) < 24:
        game.play(deadhand.make_bot("easy", seed=1).choose(game.view(game.to_act)))
    whole, seen = (
        json.loads(run("review", "-", "--json", "--budget", 200, stdin=game.record(seat)).out) for seat in (None, 1)
    )
    for real, mine in zip(whole["moves"], seen["moves"], strict=True):
        assert mine == real if name == "troublez" or real["seat"] == 1 else mine["grade"] == "unseen"
    assert whole != json.loads(run("review", "-", "--json", stdin=game.record()).out)
    for command in ("review", "replay"):
        assert run(command, "-", stdin=game.record(1)).status == 0


def test_the_command_ranks_a_position_or_a_move_of_a_record():
    game = play(deadhand.new_game("lawn", seed=7), "y3 3, draw troop")
    position = run("analyse", "-", "--move", 1, "--position", stdin=game.record(0)).out
    assert position == deadhand.new_game("lawn", seed=7).view(0).to_text()
    moves = json.loads(run("analyse", "-", "--json", stdin=position).out)["moves"]
    assert moves == [each.to_dict() for each in deadhand.analyse(deadhand.load_position(position))]
    assert "=1. " in run("analyse", "-", stdin=position).out
    assert "does not show the hand" in run("analyse", "-", stdin=game.record(0)).err
    assert "budget must be" in run("analyse", "-", "--budget", 0, stdin=position).err
