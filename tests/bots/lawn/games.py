"""Games of Lawn for the bots' tests."""

import itertools
import random

EVERY_OPTION = [
    (players, {"claims": claims, "claim_on_pass": on_pass, "first": (index + on_pass) % players, **more})
    for index, claims in enumerate(("after-play", "start", "end"))
    for on_pass, (players, more) in itertools.product(
        (False, True), ((2, {}), (2, {"draw_after_plantern": False}), (2, {"specials": False}), (3, {}))
    )
]


def lively_play(game, seed):
    """Yield random moves, each before it is made. Some games hoard specials, and some decline most claims."""
    rng = random.Random(seed)
    odds = {"draw special": rng.choice((0.05, 0.3, 3)), "done": rng.choice((0.1, 1, 20)), "play PLANTERN": 10}
    while not game.is_over:
        moves = game.legal_moves()
        [move] = rng.choices(moves, [odds.get(move, 1) for move in moves])
        yield move
        game.play(move)
