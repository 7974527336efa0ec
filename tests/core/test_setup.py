import hashlib
import subprocess
import sys

import numpy as np
import pytest

import deadhand
from deadhand.games.lawn.cards import SPECIALS, TROOPS


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"name": "chess"}, "chess"),
        ({"name": ["lawn"]}, "name"),
        ({"players": 4}, "players"),
        ({"players": "2"}, "players"),
        ({"players": 2.0}, "players"),
        ({"name": "troublez", "players": 7}, "players"),
        ({"seed": "seven"}, "seed"),
        ({"seed": 1.5}, "seed"),
        ({"seed": 10**5000}, "seed"),
        ({"options": ["claims"]}, "options"),
        ({"options": {"clams": "start"}}, "clams"),
        ({"options": {"claims": "never"}}, "claims"),
        ({"options": {"claims": ["start"]}}, "claims"),
        ({"options": {"specials": 1}}, "specials"),
        ({"options": {"first": True}}, "first"),
        ({"options": {"first": 2}}, "first"),
        ({"options": {"first": 10**5000}}, "first"),
        ({"decks": {"troop": TROOPS}}, "decks"),
        ({"decks": {"troop": TROOPS, "special": "DAVE"}}, "decks"),
        ({"decks": {"troop": ["G1", *TROOPS[:-1]], "special": SPECIALS}}, "Missing: A10. Extra: G1"),
        ({"decks": {"troop": TROOPS, "special": SPECIALS}, "options": {"specials": False}}, "decks"),
        ({"name": "troublez", "decks": {"main": ["R1"]}}, "main"),
        ({"name": "troublez", "options": {"deck": {}}}, "deck"),
        ({"name": "troublez", "options": {"deck": {"R6": 1}}}, "R6"),
        ({"name": "troublez", "options": {"deck": {"R1": -1}}}, "R1"),
        ({"name": "troublez", "options": {"deck": {"R1": 1, "r1": 1}}}, "twice"),
        ({"name": "troublez", "options": {"deck": {"R1": 10**12}}}, "1000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_argument_raises_a_value_error_that_names_it(arguments, named):
    with pytest.raises(ValueError, match=named):
        deadhand.new_game(**{"name": "lawn"} | arguments)


@pytest.mark.parametrize("arguments", [{"name": "expert"}, {"think": 0}, {"think": float("nan")}, {"budget": 0.5}])
def test_a_bad_argument_for_a_bot_is_named(arguments):
    with pytest.raises(ValueError, match=next(iter(arguments))):
        deadhand.make_bot(**{"name": "random"} | arguments)


@pytest.mark.parametrize("seat", [-1, 2, "0", True])
def test_there_is_no_view_for_a_seat_that_does_not_exist(seat):
    with pytest.raises(ValueError, match="seat"):
        deadhand.new_game("lawn").view(seat)


def test_numpy_integers_count_as_whole_numbers():
    game = deadhand.new_game("lawn", np.int64(2), np.int32(7), {"first": np.int8(1)})
    assert game.record() == deadhand.new_game("lawn", 2, 7, {"first": 1}).record()


def test_the_shuffle_is_the_one_that_the_docs_describe():
    digests = b"".join(hashlib.sha256(f"deadhand/7/troop/1/{k}".encode()).digest() for k in range(15))
    deck = list(TROOPS)
    for step, place in enumerate(range(59, 0, -1)):
        other = int.from_bytes(digests[8 * step : 8 * step + 8], "big") % (place + 1)
        deck[place], deck[other] = deck[other], deck[place]
    assert set(deadhand.new_game("lawn", seed=7).view(1).hand) == set(deck[7:14])


def test_games_without_a_seed_differ():
    assert deadhand.new_game("lawn").record() != deadhand.new_game("lawn").record()


def test_importing_the_package_loads_neither_numba_nor_the_server():
    probe = "import deadhand, sys; print({'numba', 'numpy', 'fastapi', 'deadhand.server'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True).stdout.strip() == "set()"
