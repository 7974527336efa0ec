import subprocess
import sys
from types import SimpleNamespace

import pytest

import deadhand
from deadhand.bots.registry import bot_for, levels_of
from deadhand.core.errors import InputError
from deadhand.games import GAMES
from deadhand.games.lawn.positions import position as lawn
from deadhand.games.troublez.positions import position as troublez
from tests.playing import every_setup

both_levels = pytest.mark.parametrize("level", ["easy", "medium"])


def choice(game, level="medium", seed=0):
    return bot_for(game.name, level, seed).choose(game.view(game.to_act))


def played(name, levels, seed, options=None):
    game = deadhand.new_game(name, len(levels), seed, options)
    bots = [bot_for(name, level, seed) for level in levels]
    while not game.is_over:
        move = bots[game.to_act].choose(game.view(game.to_act))
        assert move in game.legal_moves()
        game.play(move)
    return game


@every_setup
def test_they_play_every_setup_to_the_end_and_one_seed_gives_one_game(name, players, options):
    levels = (["medium", "easy"] * 3)[:players]
    assert played(name, levels, 1, options).history == played(name, levels, 1, options).history


@both_levels
def test_they_can_move_wherever_random_play_leads(level):
    steps = set()
    for seed in range(3):
        game, chance = deadhand.new_game("lawn", seed=seed), bot_for("lawn", "random", seed)
        while not game.is_over:
            view = game.view(game.to_act)
            assert choice(game, level) in view.legal_moves
            steps.add(view.step)
            game.play(chance.choose(view))
    assert steps == {"play", "claim", "draw", "search", "return"}


@pytest.mark.parametrize(("name", "options"), [("lawn", {}), ("troublez", {}), ("troublez", {"joins": "right-end"})])
@pytest.mark.parametrize(("upper", "lower"), [("easy", "random"), ("medium", "easy")])
def test_each_level_beats_the_one_below(name, options, upper, lower):
    wins = sum(
        played(name, [upper, lower][:: 1 - 2 * (seed % 2)], seed, options).winners == [seed % 2] for seed in range(10)
    )
    assert wins >= 8


@both_levels
@pytest.mark.parametrize("seed", range(5))
def test_they_never_miss_a_winning_claim(level, seed):
    game = lawn({3: "G8 G9 G10 |", 7: "Y8 Y9 Y10 |"}, ["B1", "B2"], eaten={1: 0, 2: 0}, step="claim")
    while game.to_act == 0:
        game.play(choice(game, level, seed))
    assert game.winners == [0]


def test_medium_plays_the_card_that_wins_at_once():
    game = lawn({3: "G8 G9 |", 6: "Y4 Y5 |"}, ["G10 Y6 B1 A5", "B2"], eaten={1: 0, 2: 0})
    assert choice(game) == "play G10 3"


@pytest.mark.parametrize(("gone", "move"), [("G3 G7 G9", "play G6 4"), ("G3 G5 G9", "play G6 6")])
def test_medium_counts_cards_and_builds_the_straight_flush_that_is_still_alive(gone, move):
    assert choice(lawn({4: "G4 | B9 A9 Y9", 6: "G8 | B10 A10 Y10"}, ["G6", "B2"], discards=gone)) == move


def test_medium_spends_a_special_only_when_it_turns_a_lane():
    assert choice(lawn({5: "G10 Y10 B9 | O1 O2 O3"}, ["FOG A4", "B2"])) == "play FOG 5"
    assert choice(lawn({5: "G10 Y10 |"}, ["FOG B10", "B2"])) == "play B10 5"


def test_medium_flips_when_nothing_can_bust_and_stops_when_much_can():
    rows = ["R1 G2", "G1 B2", "B1 R2"]
    assert choice(troublez(rows, deck="B3 R3 G3 " * 8, last=True)) == "flip"
    assert choice(troublez(rows, deck="B3 R1 G1 " * 8, last=True)).startswith("take")


@pytest.mark.parametrize(("joins", "busting"), [("either-end", "G4 "), ("right-end", "R1 ")])
def test_medium_takes_the_row_that_completes_a_horde_and_forms_it(joins, busting):
    game = troublez(["G2 B5", "R4", "G5"], ["G4 G4 B4", ""], deck=busting * 30, last=True, options={"joins": joins})
    for move in ("take 2", "horde 4"):
        assert choice(game) == move
        game.play(move)


def test_medium_shoots_at_the_horde_that_is_nearly_formed():
    game = troublez(["SHOTGUN"], ["", "R1 R3 G3 B3"])
    game.play("take 1")
    assert choice(game) == "shotgun 3"


def test_they_need_no_compiler():
    program = "import sys, deadhand; deadhand.make_bot('easy'); deadhand.make_bot('medium'); print(*sys.modules)"
    assert "numba" not in subprocess.check_output([sys.executable, "-c", program], text=True).split()


def test_a_game_without_a_folder_of_bots_has_random_and_refuses_the_other_levels(monkeypatch):
    monkeypatch.setitem(GAMES, "bare", GAMES["lawn"])
    view = SimpleNamespace(game="bare", legal_moves=("only",))
    assert levels_of("bare") == ("random",)
    assert bot_for("bare", "random").choose(view) == deadhand.make_bot("random").choose(view) == "only"
    easy = deadhand.make_bot("easy")
    for ask in (lambda: easy.choose(view), lambda: bot_for("bare", "master")):
        with pytest.raises(ValueError, match=r"does not play the game “bare”. Choose from: random"):
            ask()


@pytest.mark.parametrize("name", ["lawn", "troublez"])
@pytest.mark.parametrize("level", ["random", "easy", "medium", "hard", "master", "matched@strength=3"])
def test_a_bot_asked_out_of_turn_says_so(name, level):
    game = deadhand.new_game(name, 2, seed=1)
    with pytest.raises(InputError) as refusal:
        bot_for(name, level, 0).choose(game.view(1 - game.to_act))
    assert refusal.value.reason.code == "game.not-to-act"
