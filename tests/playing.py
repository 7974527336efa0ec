"""Small helpers that many tests share."""

import random

import pytest

import deadhand

SETUPS = [
    ("lawn", 2, {}),
    ("lawn", 2, {"claims": "start", "first": 1}),
    ("lawn", 2, {"claims": "end", "claim_on_pass": True, "draw_after_plantern": False}),
    ("lawn", 2, {"specials": False, "claim_on_pass": True}),
    ("lawn", 3, {"first": 2}),
    ("troublez", 2, {}),
    ("troublez", 3, {"colours": "not-adjacent", "final_hordes": True}),
    ("troublez", 4, {"colours": "free", "first": 3}),
    ("troublez", 6, {}),
    ("troublez", 5, {"deck": {"R1": 5, "G2": 1, "BARRICADE": 4, "NET": 1}}),
]
every_setup = pytest.mark.parametrize(("name", "players", "options"), SETUPS, ids=lambda value: str(value)[:24])


def play(game, moves):
    """Make moves that are separated by commas."""
    for move in moves.split(","):
        game.play(move.strip())
    return game


def random_play(game, seed=0):
    """Yield the game before each random move, and once more when it is over."""
    rng = random.Random(seed)
    while not game.is_over:
        yield game
        game.play(rng.choice(game.legal_moves()))
    yield game


def finished(game, seed=0):
    return list(random_play(game, seed))[-1]


def refusal(game, move):
    """The code of the rule that stops a move."""
    with pytest.raises(deadhand.IllegalMoveError) as caught:
        game.play(move)
    return caught.value.reason.args["why"].code.split(".", 1)[1].removeprefix("refused.")


def event_codes(game):
    return [event.code.split(".", 1)[1] for event in game.events(None)]
