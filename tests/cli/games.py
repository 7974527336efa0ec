"""Games for the terminal's tests to type in."""

import random

from deadhand import new_game
from deadhand.table.replay import load_table


def random_game(name, players=2, seed=1, options=None, moves=None):
    """A game played at random to its end, or for so many moves."""
    game, rng = new_game(name, players, seed, options), random.Random(seed)
    while not game.is_over and len(game.history) != moves:
        game.play(rng.choice(game.legal_moves()))
    return game


def typed(game):
    return "".join(f"{move}\n" for _, move in game.history)


def saved(folder):
    """The one table in a folder of saves."""
    (path,) = folder.glob("*.txt")
    return load_table(path.read_text(encoding="utf-8"))
