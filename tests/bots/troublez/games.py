"""Games of Troublez for the tests of its kernel and bots."""

import random

import deadhand

ODD_DECKS = {
    "one card": {"R1": 1},
    "one kind of zombie": {"G3": 30},
    "only actions": {"BARRICADE": 5, "AXE": 4, "NET": 4, "SHOTGUN": 4},
    "runs dry": {"R1": 1, "G2": 1, "B3": 1, "R4": 1, "G5": 1},
    "long rows": {"R1": 3, "R2": 3, "G3": 3, "R4": 3, "G5": 3, "B1": 3, "BARRICADE": 6},
    "a thousand zombies": {f"{colour}{number}": 100 for colour in "RB" for number in range(1, 6)},
}


def random_play(players, seed, options=None):
    """Yield one game at each of its positions, the last included. Flips are favoured, so that rows grow long."""
    game, rng = deadhand.new_game("troublez", players, seed, options), random.Random(seed)
    while not game.is_over:
        yield game
        moves = game.legal_moves()
        game.play("flip" if "flip" in moves and rng.random() < 0.7 else rng.choice(moves))
    yield game
