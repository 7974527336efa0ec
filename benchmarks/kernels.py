"""Random playouts in both games' kernels, beside OpenSpiel's C++ hearts."""

import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pyspiel

from deadhand.bots.lawn.kernel import playouts as lawn
from deadhand.bots.troublez import playouts as troublez

Playouts = Callable[[int, int], int]
"""Plays this many games from a seed, and returns the moves made."""


def run(long: bool) -> None:
    seconds, repeats = (0.5, 7) if long else (0.1, 3)
    hearts = _Hearts()
    for name, playouts in (("Lawn", lawn.random_playouts), ("Troublez", troublez.random_playouts)):
        games, peer_games = _games_for(playouts, seconds), _games_for(hearts.playouts, seconds)
        # Taking turns, and keeping the best of each, is fair on a machine that has other things to do.
        trials = [
            (_on_one_core(hearts.playouts, peer_games), _on_one_core(playouts, games), _on_two_cores(playouts, games))
            for _ in range(repeats)
        ]
        peer, one, two = map(max, zip(*trials, strict=True))
        print(
            f"{name:9} {one / 1e6:5.1f} M moves a second on one core, {one / peer:.1f}x hearts ({peer / 1e6:.1f} M); "
            f"{two / 1e6:5.1f} M on two, {two / one:.2f}x one"
        )


class _Hearts:
    """Whole games of hearts inside C++: the rollout evaluator of a search that only looks at its root.

    Every action counts as a move, the 52 cards of the deal too. The Deadhand kernels count only the players' moves.
    """

    def __init__(self) -> None:
        self._game = pyspiel.load_game("hearts")
        self._root = self._game.new_initial_state()
        self._length = self._mean_length()

    def playouts(self, games: int, seed: int) -> int:
        evaluator = pyspiel.RandomRolloutEvaluator(games, seed)
        search = pyspiel.MCTSBot(self._game, evaluator, 2.0, 1, 100, False, seed, False)
        search.mcts_search(self._root)
        return round(games * self._length)

    def _mean_length(self) -> float:
        rng, lengths = random.Random(0), []
        for _ in range(400):
            state = self._root.clone()
            while not state.is_terminal():
                state.apply_action(rng.choice(state.legal_actions()))
            lengths.append(len(state.history()))
        return sum(lengths) / len(lengths)


def _games_for(playouts: Playouts, seconds: float) -> int:
    playouts(1, 0)
    started = time.thread_time()
    playouts(1000, 0)
    return round(1000 * seconds / max(time.thread_time() - started, 1e-3))


def _on_one_core(playouts: Playouts, games: int) -> float:
    """Moves in a second of CPU time."""
    started = time.thread_time()
    return playouts(games, 1) / (time.thread_time() - started)


def _on_two_cores(playouts: Playouts, games: int) -> float:
    """Moves in a second on the clock, from two threads."""
    with ThreadPoolExecutor(2) as pool:
        started = time.perf_counter()
        return sum(pool.map(playouts, (games, games), (1, 2))) / (time.perf_counter() - started)
