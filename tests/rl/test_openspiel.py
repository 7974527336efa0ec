import copy
import multiprocessing
import pickle
import random
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

import deadhand
import deadhand.rl.openspiel

SHORT_TROUBLEZ = "deadhand_troublez(players=4,deck=R1:5;G2:4;B3:3;BARRICADE:2;NET:2;AXE:1;SHOTGUN:1)"
GAMES = [
    "deadhand_lawn",
    "deadhand_lawn(players=3,claims=start)",
    "deadhand_troublez(colours=free,final_hordes=True,joins=right-end,version=2)",
    SHORT_TROUBLEZ,
]


def random_states(name, seed):
    state, rng = pyspiel.load_game(name).new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(rng.choice(state.legal_actions()))


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_own_simulation_test_passes(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def played_on(state, moves=10**6):
    rng = random.Random(1)
    while not state.is_terminal() and len(state.history()) < moves:
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def ending(game_or_state):
    is_game = isinstance(game_or_state, pyspiel.Game)
    state = played_on(game_or_state.new_initial_state() if is_game else game_or_state)
    return str(state.get_game()), state.history(), state.returns(), state.observation_tensor(0)


@pytest.mark.parametrize("twin", [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
@pytest.mark.parametrize("name", [*GAMES, "deadhand_troublez(joins=right-end,version=2)"])
def test_a_copy_of_a_game_or_of_a_state_plays_as_the_original(name, twin):
    game = pyspiel.load_game(name)
    assert ending(twin(game)) == ending(game)
    state = played_on(game.new_initial_state(), 25)
    assert ending(twin(state)) == ending(state)


def test_a_game_and_a_state_can_be_sent_to_another_process():
    game = pyspiel.load_game(SHORT_TROUBLEZ)
    state = played_on(game.new_initial_state(), 9)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(ending, [game, state])) == [ending(game), ending(state)]


@pytest.mark.parametrize(
    ("parameters", "places", "tail"),
    [
        ("", ["place 1", "place 2"], []),
        ("(version=2)", ["place 1", "place 2"], [1, 0]),
        ("(joins=right-end,version=2)", ["place 2"], [0, 1]),
    ],
)
def test_the_parameters_say_at_which_ends_a_zombie_joins_and_whether_the_tensor_tells(parameters, places, tail):
    state = pyspiel.load_game(f"deadhand_troublez{parameters}").new_initial_state()
    for step in ("flip", "G3", "place 1", "flip", "R1"):
        state.apply_action(state.string_to_action(step))
    assert [state.action_to_string(action) for action in state.legal_actions()] == places
    assert state.observation_tensor(0)[191:] == tail


def test_chance_follows_the_counts_in_the_deck():
    state = pyspiel.load_game("deadhand_troublez(deck=R1:3;AXE:1)").new_initial_state()
    state.apply_action(state.string_to_action("flip"))
    assert {state.action_to_string(action): odds for action, odds in state.chance_outcomes()} == {
        "R1": 0.75,
        "AXE": 0.25,
    }


@pytest.mark.parametrize("name", GAMES)
def test_information_states_have_perfect_recall(name):
    known = ""
    for state in random_states(name, 1):
        assert state.information_state_string(0).startswith(known)
        known = state.information_state_string(0)
    assert len(known) > 500


@pytest.mark.parametrize("seed", range(4))
def test_resampling_keeps_what_a_player_knows_and_changes_the_rest(seed):
    changed, rng = 0, random.Random(seed)
    for count, state in enumerate(random_states("deadhand_lawn", seed)):
        if count % 7 == 0:
            player = count % 2
            twin = state.resample_from_infostate(player, rng.random)
            assert twin.information_state_string(player) == state.information_state_string(player)
            assert twin.observation_tensor(player) == state.observation_tensor(player)
            changed += twin.view(1 - player).hand != state.view(1 - player).hand
    assert changed > 10


def test_a_history_of_chance_and_moves_is_the_game_that_a_stacked_deck_gives():
    *_, state = random_states("deadhand_troublez", 2)
    happenings = state.unfolding.happenings
    game = deadhand.new_game("troublez", decks={"main": [each.what for each in happenings if each.chance]})
    for each in happenings:
        if not each.chance:
            game.play(each.what)
    assert game.view(0) == state.view(0)
    assert [seat for seat, value in enumerate(state.returns()) if value >= 0] == game.winners


@pytest.mark.parametrize("name", ["deadhand_lawn", SHORT_TROUBLEZ])
def test_openspiels_ismcts_bot_plays_a_whole_game(name):
    game, rng = pyspiel.load_game(name), np.random.RandomState(1)
    searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.0, 3, random_state=rng)
    state, choices = game.new_initial_state(), 0
    while not state.is_terminal():
        searching = state.current_player() == 0
        choices += searching and len(state.legal_actions()) > 1
        state.apply_action(searcher.step(state) if searching else rng.choice(state.legal_actions()))
    assert choices > 2
    assert sum(state.returns()) == pytest.approx(0)
