"""`matched` at every step: legal, repeatable, and never a gift or a missed win. Its ladder is a benchmark."""

import random
import subprocess
import sys
from itertools import count, islice

import pytest

from deadhand import make_bot, new_game
from deadhand.bots.registry import LEVELS, STEPS, STRENGTHS, bot_for
from deadhand.core.errors import InputError
from deadhand.games.lawn.positions import position as lawn
from deadhand.games.lawn.victory import winning_lanes
from deadhand.games.troublez.positions import position as troublez
from tests.playing import SETUPS, every_setup, random_play


def choices(game, strengths=STRENGTHS, seeds=6):
    view = game.view(game.to_act)
    return {bot_for(game.name, "matched", seed, strength=n).choose(view) for n in strengths for seed in range(seeds)}


@every_setup
def test_it_plays_every_set_up_to_the_end(name, players, options):
    game = new_game(name, players, 1, options)
    bots = [bot_for(name, "matched", 1, strength=n) for n in (1, 2, 4, 8)]
    while not game.is_over:
        game.play(bots[len(game.history) % len(bots)].choose(game.view(game.to_act)))
    assert game.winners


def test_one_seed_gives_one_game_and_another_strength_another():
    def history(strength):
        game, bot = new_game("lawn", seed=2), make_bot("matched", seed=5, strength=strength)
        for _ in range(30):
            game.play(bot.choose(game.view(game.to_act)))
        return game.history

    assert history(2) == history(2) != history(5)


@pytest.mark.parametrize("strength", [0, 11, 2.5, "4", True, [4]])
def test_a_strength_is_a_whole_number_from_one_to_ten(strength):
    with pytest.raises(InputError, match="from 1 to 10, not"):
        make_bot("matched", strength=strength)


def test_matched_needs_a_strength_and_no_level_takes_one():
    with pytest.raises(InputError, match="needs a strength"):
        make_bot("matched")
    with pytest.raises(InputError, match="Only the bot “matched”"):
        make_bot("easy", strength=3)
    assert LEVELS == ("random", "easy", "medium", "hard", "master")


def test_the_first_seven_steps_play_without_numpy_or_numba():
    program = """
import sys, deadhand
for name in ("lawn", "troublez"):
    game, bots = deadhand.new_game(name, seed=1), [deadhand.make_bot("matched", strength=n) for n in range(1, 8)]
    for bot in bots * 3:
        game.play(bot.choose(game.view(game.to_act)))
print(sorted({"numpy", "numba"} & {*sys.modules}))"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


@pytest.mark.parametrize("name", ["lawn", "troublez"])
def test_the_top_step_follows_hard(name):
    top, hard = bot_for(name, [*STEPS][-1], 1), bot_for(name, "hard", 1)
    views = [game.view(game.to_act) for game in islice(random_play(new_game(name, seed=3)), 16)]
    assert [*map(top.choose, views)] == [*map(hard.choose, views)]


# Lawn


def result_of(game, move):
    """1 if the mover wins in this turn; -1 if the game is lost, or a rival can then prove enough lanes; else 0."""
    seat, after = game.to_act, game.copy()
    after.play(move)
    while after.to_act == seat and after.view(seat).step != "play":
        after.play(after.legal_moves()[0])
    if after.is_over:
        return -1 if seat not in after.winners else int(len(after.winners) == 1)
    view = after.view(None)

    def wins(rival):
        proved = [it.owner is None and it.verdict(rival, view.unseen).claim for it in view.lanes]
        lanes = [it._replace(owner=rival) if sure else it for it, sure in zip(view.lanes, proved, strict=True)]
        return winning_lanes(lanes, rival)

    return -any(wins(rival) for rival in range(game.players) if rival != seat)


@pytest.mark.parametrize(("name", "players", "options"), [each for each in SETUPS if each[0] == "lawn"])
def test_in_lawn_it_takes_a_win_and_hands_over_none(name, players, options):
    def turning_points():
        for seed in count():
            for game in [each.copy() for each in random_play(new_game(name, players, seed, options), seed)][-9:-1]:
                if game.view(None).step == "play":
                    results = {move: result_of(game, move) for move in game.legal_moves()}
                    if len({*results.values()}) > 1:
                        yield game, results

    for game, results in islice(turning_points(), 12):
        assert {results[move] for move in choices(game, (1, 4, 7, 10), seeds=2)} == {max(results.values())}


def test_a_win_is_found_that_takes_a_special_or_a_card_shown_elsewhere():
    eaten = {1: 0, 2: 0}
    dug = lawn({3: "B5 B6 B7 | G8 G9 G10"}, ["Y1 O4 SHOVEL", "Y2"], eaten=eaten, discards="G7")
    assert choices(dug) <= {"play SHOVEL G8", "play SHOVEL G9", "play SHOVEL G10"}
    shown = lawn({3: "B5 B6 B7 | G9 G10"}, ["Y1 O4 G8", "Y2"], eaten=eaten)
    assert {move.split()[1] for move in choices(shown)} == {"G8"}


def test_no_lapse_gives_up_a_lane_that_may_still_be_won():
    game = lawn({5: "B8 B9 | G3 Y3 O3"}, ["B1 B2 B3", "Y2"])  # To a beginner's eye, any of them makes a flush.
    assert not any(move.endswith(" 5") for move in choices(game, range(1, 8), seeds=20))


def test_it_eats_every_brain_that_it_can():
    assert choices(lawn({3: "B8 B9 B10 |"}, ["Y1", "Y2"], step="claim")) == {"claim 3"}


# Troublez


def test_it_never_flips_into_a_sure_bust_declines_a_horde_or_shoots_at_nobody():
    assert "flip" not in choices(troublez(["R1", "R2", "R3"], deck="R4 R5 R4", last=True), seeds=20)
    horde = troublez(["R1"], ["G1 B1 R1", ""])
    horde.play("take 1")
    assert choices(horde) == {"horde 1"}
    shot = troublez(["SHOTGUN"], ["", "G4"])
    shot.play("take 1")
    assert choices(shot) == {"shotgun 4"}


@pytest.mark.parametrize(("players", "options"), [(2, {}), (2, {"final_hordes": True}), (3, {})])
def test_in_the_last_turn_of_troublez_it_keeps_the_best_result_that_it_can_force(players, options):
    def forced(game, move, seat):
        after = game.copy()
        after.play(move)
        if after.is_over:
            return (seat in after.winners) * (2 if len(after.winners) == 1 else 1)
        return (max if after.to_act == seat else min)(forced(after, each, seat) for each in after.legal_moves())

    def ending(seed):
        rng = random.Random(seed)
        stocks = [" ".join(rng.sample(["R1", "G1", "B1", "R2", "G3", "B4", "R5"], 4)) for _ in range(players)]
        rows = rng.sample(["R1 G2", "B5", "G4 NET", "R3 AXE", "B2 SHOTGUN", "G1 B3 R4"], 3)
        return troublez(rows, stocks, last=True, passes_left=0, options=options)

    def turning_points():
        for seed in count():
            for game in random_play(ending(seed), seed):
                results = {move: forced(game, move, game.to_act) for move in game.legal_moves()}
                if len({*results.values()}) > 1:
                    yield game, results

    for game, results in islice(turning_points(), 20):
        assert {results[move] for move in choices(game, (1, 4, 7, 10), seeds=2)} == {max(results.values())}
