"""The CPU time a move of `easy` and `medium`, beside `random`. The target for `medium` is under 10 ms."""

import time

from benchmarks.size import Size
from deadhand import make_bot, new_game

TABLES = (("lawn", 2), ("lawn", 3), ("troublez", 2), ("troublez", 6))
LEVELS = ("random", "easy", "medium")


def run(size: Size) -> None:
    print(f"{'ms a move (slowest)':20}" + "".join(f"{level:>16}" for level in LEVELS))
    for name, players in TABLES:
        cells = (_timed(name, players, level, size.pick(1, 5, 30)) for level in LEVELS)
        print(f"{f'{name}, {players} players':20}" + "".join(f"{cell:>16}" for cell in cells))


def _timed(name: str, players: int, level: str, games: int) -> str:
    """Forced moves are left out, since they would flatter the mean."""
    bot, times = make_bot(level, seed=1), []
    for seed in range(games):
        game = new_game(name, players, seed)
        while not game.is_over:
            view, started = game.view(game.to_act), time.thread_time()
            move = bot.choose(view)
            if len(view.legal_moves) > 1:
                times.append(1000 * (time.thread_time() - started))
            game.play(move)
    return f"{sum(times) / len(times):.3f} ({max(times):.1f})"
