"""Random games through `legal_moves()` and `play()`, beside OpenSpiel's C++ gin_rummy through Python.

The three take turns in short rounds, so that a busy machine slows all alike. Dealing is counted in our time, and
gin_rummy's chance moves count as moves.
"""

import random
import time
from collections import Counter
from functools import partial

import pyspiel

import deadhand
from benchmarks.size import Size

GAMES_A_ROUND = 20


def _ours(name: str, rng: random.Random) -> int:
    game, moves = deadhand.new_game(name, seed=rng.getrandbits(64)), 0
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
        moves += 1
    return moves


def _theirs(game: "pyspiel.Game", rng: random.Random) -> int:
    state, moves = game.new_initial_state(), 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        moves += 1
    return moves


def run(size: Size) -> None:
    players = {
        "gin_rummy": partial(_theirs, pyspiel.load_game("gin_rummy")),
        "lawn": partial(_ours, "lawn"),
        "troublez": partial(_ours, "troublez"),
    }
    rng, moves, seconds = random.Random(1), Counter(), Counter()
    for _ in range(size.pick(1, 20, 100)):
        for name, play in players.items():
            start = time.process_time()
            moves[name] += sum(play(rng) for _ in range(GAMES_A_ROUND))
            seconds[name] += time.process_time() - start
    rates = {name: moves[name] / seconds[name] for name in players}
    for name, rate in rates.items():
        print(f"  {name:10} {rate:9,.0f} moves a second  {rate / rates['gin_rummy']:.2f}× gin_rummy")
