"""Troublez's `hard` and `master`."""

import functools
import itertools
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

import deadhand
from deadhand.bots import allowance
from deadhand.bots.allowance import Allowance
from deadhand.bots.registry import bot_for
from deadhand.bots.troublez.evaluation.models import load_weights
from deadhand.bots.troublez.kernel.convert import state_of
from deadhand.bots.troublez.search import decision as search
from deadhand.bots.weights import save_arrays
from deadhand.games.troublez.positions import position
from tests.bots.troublez.games import ODD_DECKS, random_play

LEVELS = pytest.mark.parametrize("level", ["hard", "master"])
JOINS = pytest.mark.parametrize("joins", ["either-end", "right-end"])


def bot(level, **limits):
    return bot_for("troublez", level, **limits)


def after(state, move, top=None):
    state = state.copy()
    if top is not None:
        state.deck.append(state.deck.pop(top))
    state.apply(move)
    return state


def exact_chance(state, move, seat):
    """Plain expectimax for two players, by the Python rules, over every legal move."""

    def worth(state):
        if state.to_act is None:
            return (seat in state.winners) / len(state.winners)
        sure, chances = float(state.to_act == seat), []
        for reply in state.legal_moves():
            chances.append(exact_chance(state, reply, seat))
            if chances[-1] == sure:
                break
        return max(chances) if state.to_act == seat else min(chances)

    tops = range(len(state.deck)) if move == "flip" else [None]
    return sum(worth(after(state, move, top)) for top in tops) / len(tops)


@functools.cache
def close_endings(cards_left, count, joins):
    """Positions from random play, near the end, in which the choice of move matters, with each move's worth."""
    zombies = dict.fromkeys(["R1", "G1", "B2", "G3", "R3", "B4", "R5"], 2)
    deck, endings = zombies | dict.fromkeys(["BARRICADE", "AXE", "NET", "SHOTGUN"], 1), []
    seeds = itertools.count()
    while len(endings) < count:
        seed = next(seeds)
        for game in random_play(2, seed, {"deck": deck, "joins": joins, "final_hordes": seed % 4 == 0}):
            if not game.is_over and len(game._state.deck) in cards_left:
                worth = {move: exact_chance(game._state, move, game.to_act) for move in game.legal_moves()}
                endings += [(game.view(game.to_act), worth)] * (len(set(worth.values())) > 1)
    return endings


@LEVELS
@JOINS
def test_a_bot_plays_perfectly_once_no_card_is_unknown(level, joins):
    for view, worth in close_endings((0, 1), 60, joins):
        assert worth[bot(level).choose(view)] == max(worth.values())


@JOINS
def test_master_weighs_the_last_flips_by_their_exact_odds(joins):
    for view, worth in close_endings((2,), 10, joins):
        assert bot("master", budget=100_000).weigh(view) == pytest.approx(worth, abs=1e-5)


@LEVELS
def test_a_bot_takes_the_row_whose_net_completes_the_winning_horde(level):
    game = position(["R1 G2 B4", "NET"], ["R3 G3 B3", "R3 R5 G5 B5 B1"], last=True, passes_left=0)
    while not game.is_over:
        game.play(bot(level).choose(game.view(game.to_act)))
    assert [move for _, move in game.history[:3]] == ["take 2", "net 3 p2", "horde 3"]
    assert list(game.winners) == [0]


@LEVELS
def test_a_bot_flips_on_an_open_table_and_stops_at_a_full_one(level):
    assert bot(level).choose(position(["R1"]).view(0)) == "flip"
    full = position(["R1 G3 B5 NET", "G5 AXE", "R5 AXE"], ["R3 G3 B3", "B1"])
    assert bot(level).choose(full.view(0)) == "take 1"


@LEVELS
@pytest.mark.parametrize("players", range(2, 7))
def test_a_bot_answers_in_every_kind_of_position(level, players):
    player, colours = bot(level, budget=60), ["once-per-row", "not-adjacent", "free"][players % 3]
    for index, deck in enumerate([{}, *({"deck": deck} for deck in ODD_DECKS.values())]):
        joins = ["either-end", "right-end"][(index + players) % 2]
        games = random_play(players, players, {"colours": colours, "joins": joins, "final_hordes": players > 4} | deck)
        for game in itertools.islice(games, 120):
            chances = player.chances(game.view(None))
            assert len(chances) == players and sum(chances) == pytest.approx(1, abs=1e-4)
            if not game.is_over:
                view = game.view(game.to_act)
                weighed = player.weigh(view)
                assert player.choose(view) in view.legal_moves
                assert sorted(weighed) == sorted(view.legal_moves)
                assert all(0 <= chance <= 1 for chance in weighed.values())
                assert chances[view.seat] == pytest.approx(max(weighed.values()), abs=0.01)


def test_the_order_of_the_deck_changes_nothing():
    rows, stocks = ["R1 G3", "B4", "G2 AXE"], ["R3 G3", "B1 B2"]
    kind, cruel = position(rows, stocks, deck="B5"), position(rows, stocks, deck="R1")
    assert bot("master", seed=1).weigh(kind.view(0)) == bot("master", seed=2).weigh(cruel.view(0))


@pytest.mark.parametrize("budget", [1, 500, 20_000])
def test_a_search_keeps_to_its_budget(budget):
    analysis = search.Search(
        state_of(position(["R1", "G2"]).view(0)), load_weights(), Allowance(None, budget), every_move=True
    )
    analysis.deepen()
    assert budget <= analysis.size <= budget + 90


def test_a_search_keeps_to_its_deadline(monkeypatch):
    analysis = SimpleNamespace(size=0)
    monkeypatch.setattr(allowance, "time", SimpleNamespace(perf_counter=lambda: analysis.size))  # A tick a position.
    state = state_of(position(["R1", "G2"]).view(0))
    analysis = search.Search(state, load_weights(), Allowance(5000, None), every_move=True)
    analysis.deepen()
    assert 4000 < analysis.size <= 5000


def test_a_clear_choice_takes_little_search():
    full = position(["R1 G3 B5 NET", "G5 AXE", "R5 AXE"], ["R3 G3 B3", "B1"])
    analysis = search.Search(state_of(full.view(0)), load_weights(), Allowance(None, 10**9), every_move=False)
    analysis.deepen()
    assert analysis.size < 1000


@pytest.mark.parametrize("hordes", [(9, 0), (0, 9)])
def test_master_still_plays_for_points_in_a_decided_game(hordes):
    game = position(["G5 AXE", "R1 G3 B5 NET", "R5 AXE"], ["R3 G3 B3", "B1"], hordes=hordes)
    assert bot("master").choose(game.view(0)) == "take 2"


@JOINS
def test_the_shipped_weights_beat_medium_and_know_it(joins):
    players, wins, told = [bot("hard"), bot("medium")], Counter(), 0
    for seed in range(60):
        game = deadhand.new_game("troublez", seed=seed, options={"first": seed % 2, "joins": joins})
        while not game.is_over:
            game.play(players[game.to_act].choose(game.view(game.to_act)))
            if len(game.history) == 180:
                favourite = np.argmax(players[0].chances(game.view(None)))
        wins.update(game.winners)
        told += favourite in game.winners
    assert wins[0] > 1.3 * wins[1]
    assert told > 42


def test_weights_of_another_network_are_refused(tmp_path):
    save_arrays(tmp_path / "other.npz", {"first": np.zeros(3)})
    with pytest.raises(ValueError, match=r"other\.npz does not hold"):
        load_weights(tmp_path / "other.npz")
