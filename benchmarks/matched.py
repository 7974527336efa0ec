"""The ladder of `matched`: step 1 against `easy`, each step against the one below, and step 10 against `hard`.

Each step should win more than half of its games, and at most about 80%. The last row should be about even.
"""

import time
from itertools import pairwise, product

from benchmarks.size import Size
from deadhand import new_game
from deadhand.arena.statistics import Estimate, WinRate
from deadhand.bots.registry import STEPS, bot_for
from deadhand.core.dealer import derive_seed

SEED = 1810


def run(size: Size) -> None:
    rows = [*((upper, lower) for lower, upper in pairwise(["easy", *STEPS])), ([*STEPS][-1], "hard")]
    deals = size.pick(2, 150, 1000)
    for name in ("lawn", "troublez"):
        for upper, lower in rows[:3] if size is Size.SMOKE else rows:
            report(name, upper, lower, deals)


def report(name: str, upper: str, lower: str, deals: int, seed: int = SEED) -> None:
    began, (rate, low, high) = time.process_time(), duel(name, upper, lower, deals, seed)
    result = f"{rate:6.1%} ({low:.1%} to {high:.1%}) of {2 * deals} games"
    print(f"{name:9}{upper:20} against {lower:19}{result}, {time.process_time() - began:.0f} s of CPU", flush=True)


def duel(name: str, first: str, second: str, deals: int, seed: int) -> Estimate:
    """The first bot's share of the wins, with a 95% interval over deals, each played from both seats."""

    def share(deal: int, seat: int) -> float:
        game = new_game(name, 2, derive_seed(seed, f"{first} {second} {deal}"))
        bots = [bot_for(name, first if at == seat else second, 4 * deal + 2 * seat + at) for at in range(2)]
        while not game.is_over:
            moves = game.legal_moves()
            game.play(moves[0] if len(moves) == 1 else bots[game.to_act].choose(game.view(game.to_act)))
        return (seat in game.winners) / len(game.winners)

    wins = WinRate()
    for deal, seat in product(range(deals), range(2)):
        wins.add(deal, share(deal, seat))
    return wins.estimate()
