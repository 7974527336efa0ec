"""Random playouts in both games' kernels, beside OpenSpiel's C++ hearts."""

import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pyspiel

from benchmarks.size import Size
from harness.playouts import lawn_playouts, troublez_playouts

Playouts = Callable[[int, int], int]
"""Plays this many games from a seed, and returns the moves made."""

_DEALS = 8


def run(size: Size) -> None:
    seconds, repeats = size.pick((0.02, 1), (0.1, 3), (0.5, 7))
    hearts = _Hearts()
    for name, playouts in (("Lawn", lawn_playouts), ("Troublez", troublez_playouts)):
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
    """Games of hearts inside C++: the rollout evaluator of a search that only looks at its root.

    The roots are already dealt, which spares hearts its slowest actions; the Deadhand kernels deal in their own time.
    OpenSpiel's search must not start at a chance node anyway: it then reads out of bounds.
    """

    def __init__(self) -> None:
        self._game, rng = pyspiel.load_game("hearts"), random.Random(0)
        self._roots: list[tuple[pyspiel.State, int]] = []  # Each with its number of moves, which the deal fixes.
        for _ in range(_DEALS):
            state = self._game.new_initial_state()
            while state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
            root = state.clone()
            while not state.is_terminal():
                state.apply_action(rng.choice(state.legal_actions()))
            self._roots.append((root, len(state.history()) - len(root.history())))

    def playouts(self, games: int, seed: int) -> int:
        each = max(games // _DEALS, 1)
        search = pyspiel.MCTSBot(
            self._game, pyspiel.RandomRolloutEvaluator(each, seed), 2.0, 1, 100, False, seed, False
        )
        for root, _ in self._roots:
            search.mcts_search(root)
        return each * sum(moves for _, moves in self._roots)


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
