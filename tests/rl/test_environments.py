import hashlib
from dataclasses import replace

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import deadhand
from deadhand.games import GAMES
from deadhand.games.lawn.cards import CARDS
from deadhand.games.lawn.positions import position as lawn
from deadhand.games.troublez.positions import position as troublez
from deadhand.rl import BatchEnv, Encoding, gymnasium_env, pettingzoo_env
from tests.playing import every_setup, play, random_play


@every_setup
@pytest.mark.filterwarnings("ignore:Observation")  # It advises against the dictionaries that masks need.
def test_pettingzoos_own_checks_pass(name, players, options):
    api_test(pettingzoo_env(name, players, options), num_cycles=300)
    seed_test(lambda: pettingzoo_env(name, players, options), num_cycles=100)


@every_setup
def test_every_seat_gets_its_reward_and_they_sum_to_zero(name, players, options):
    env, got = deadhand.rl.pettingzoo_env(name, players, options), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, got[agent], over, _, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        env.step(None if over else np.flatnonzero(seen["action_mask"])[-1])
    best = [seat for seat in range(players) if got[f"player_{seat}"] == max(got.values())]
    assert (best, sum(got.values())) == (env.game.winners, pytest.approx(0))


@pytest.mark.parametrize("action", [5, -1, 99, None, 0.0])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = pettingzoo_env("troublez")
    with pytest.raises(ValueError, match=r"at least one flip|an action is"):
        env.step(action)
    assert env.game.history == []


@pytest.mark.parametrize(("name", "shown"), [("lawn", "hand of p1"), ("troublez", "deck: 83 cards")])
def test_an_environment_renders_as_text(name, shown, capsys):
    assert shown in pettingzoo_env(name, render_mode="ansi").render()
    pettingzoo_env(name, render_mode="human")
    assert shown in capsys.readouterr().out


@pytest.mark.parametrize(("name", "opponents"), [("lawn", "easy"), ("troublez", ["random", "medium"])])
@pytest.mark.filterwarnings("ignore:.*alternative render modes")
def test_gymnasiums_own_check_passes(name, opponents):
    check_env(gymnasium_env(name, opponents, render_mode="ansi"))


def test_one_seat_plays_a_whole_game_against_bots_and_an_illegal_action_forfeits():
    env, over = gymnasium_env("troublez", "medium", seat=1), False
    env.reset(seed=3)
    while not over:
        _, reward, over, _, _ = env.step(np.flatnonzero(env.action_masks())[0])
    assert (reward, env.game.winners) == (-1, [0])  # It flips until it busts.
    env.reset()
    _, reward, over, _, info = env.step(env.encoding.action("done"))
    assert (reward, over, info["illegal"]) == (-1, True, "done")


def parts(game, seat):
    encoding = Encoding(game.name, game.players)
    observation = encoding.observe(game.view(seat))
    return {field: observation[place] for field, place in encoding.fields.items()}


def named(plane):
    return {CARDS[index]: plane[index] for index in np.flatnonzero(plane)}


def test_version_one_of_lawns_encoding_shows_the_table_from_the_observers_seat():
    game = lawn({1: "G1 G2 G3 | A9 B9 O9 FOG", 2: "| Y5"}, ["P1", "PLANTERN P2"], tops="A1 A2 SUN", to_act=1)
    seen = parts(play(game, "PLANTERN, troop, troop, special, return A1, return P2"), 1)
    cards = seen["cards"].reshape(9, 2, 66)
    assert (set(named(cards[0, 0])), set(named(cards[1, 0]))) == ({"A9", "B9", "O9", "FOG"}, {"Y5"})
    assert [seen[field][:2].tolist() for field in ("formation", "sum", "beaten")] == [[1, 1], [27, 6], [0, 1]]
    assert (named(seen["hand"]), named(seen["known_tops"])) == ({"A2": 1, "SUN": 1}, {"P2": 1, "A1": 2})
    assert [seen[field].tolist() for field in ("step", "to_act", "specials_played", "decks", "house_rules")] == [
        [0, 1, 0, 0, 0, 0],
        [1, 0],
        [1, 0],
        [51, 7],
        [1, 0, 1],
    ]
    assert not parts(game, 0)["known_tops"].any()


def test_version_one_of_the_encoding_of_troublez_shows_the_table_from_the_observers_seat():
    seen = parts(play(troublez(["[R2] G1 AXE"], ["R1", "G5 B5", ""], deck="B3", hordes=[0, 0, 2]), "flip"), 1)
    assert [np.flatnonzero(seen[field]).tolist() for field in ("rows", "covered", "waiting")] == [
        [5, 15, 16],
        [1],
        [12],
    ]
    assert seen["stocks"].reshape(3, 5).tolist() == [[0, 0, 0, 0, 2], [0] * 5, [1, 0, 0, 0, 0]]
    assert [seen[field].tolist() for field in ("hordes", "active", "seat", "step", "passes_left")] == [
        [0, 2, 0],
        [0, 0, 1],
        [0, 1, 0],
        [0, 1, 0, 0, 0, 0],
        [1],
    ]


@pytest.mark.parametrize(
    ("name", "size", "actions"),
    [
        ("lawn", 1567, {0: "play G1 1", 594: "play SHOVEL G1", 1915: "pass", 1997: "return BARROW"}),
        ("troublez", 191, {0: "flip", 13: "horde run", 24: "net 1 p1", 98: "cover 3 B5"}),
    ],
)
def test_version_one_keeps_its_sizes_and_its_actions(name, size, actions):
    encoding = Encoding(name)
    assert (encoding.version, len(encoding.high), len(encoding.moves)) == (1, size, max(actions) + 1)
    assert {action: encoding.moves[action] for action in actions} == actions


@pytest.mark.parametrize(
    ("name", "options", "digest"),
    [("lawn", {}, "31ebdef60b98d8b1"), ("troublez", {"joins": "right-end"}, "5562ea9b5d8995c0")],
)
def test_version_one_shows_a_whole_game_as_it_did_when_released(name, options, digest):
    encoding, seen = Encoding(name), hashlib.sha256()
    for game in random_play(deadhand.new_game(name, seed=1, options=options)):
        seen.update(repr(encoding.observe(game.view(0)).tolist()).encode())
    assert seen.hexdigest()[:16] == digest


@every_setup
def test_version_two_begins_with_version_one(name, players, options):
    first, second = Encoding(name, players), Encoding(name, players, version=2)
    assert second.fields.keys() - first.fields.keys() == ({"joins"} if name == "troublez" else set())
    for game in random_play(deadhand.new_game(name, players, 1, options)):
        view = game.view(0)
        assert second.observe(view)[: len(first.high)].tolist() == first.observe(view).tolist()


@pytest.mark.parametrize(("joins", "field"), [("either-end", [1, 0]), ("right-end", [0, 1])])
def test_every_environment_tells_joins_in_version_two(joins, field):
    options = {"joins": joins}
    table, seat = (
        pettingzoo_env("troublez", 2, options, version=2),
        gymnasium_env("troublez", "easy", options, version=2),
    )
    batch = BatchEnv("troublez", 1, options=options, version=2)
    observations = table.last()[0]["observation"], seat.reset(seed=1)[0], batch.reset().observations[0]
    assert [seen[table.encoding.fields["joins"]].tolist() for seen in observations] == [field] * 3
    assert seat.observation_space.contains(observations[1])
    assert table.metadata["name"] == "deadhand_troublez_v2"


@pytest.mark.parametrize("version", [0, 3, "2", True, None])
def test_an_unknown_version_is_refused(version):
    with pytest.raises(ValueError, match="version is 1 or 2"):
        pettingzoo_env("troublez", version=version)


def test_a_game_without_a_folder_here_is_refused(monkeypatch):
    monkeypatch.setitem(GAMES, "bare", replace(GAMES["lawn"], name="bare"))
    with pytest.raises(ValueError, match="bare has no environments"):
        BatchEnv("bare", 1)
