"""`master` against OpenSpiel's ISMCTS bot, which is given ten times the processor time.

After each of its moves the searcher's number of simulations is corrected, so that its time a decision stays at ten
times what `master` is allowed. Both times are measured and printed. Each deal is played from both seats.
"""

import random
import time
from collections import Counter

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import deadhand
import deadhand.rl.openspiel
from benchmarks.size import Size


class _Searcher:
    def __init__(self, game: "pyspiel.Game", think: float) -> None:
        self._game, self._rng, self.think = game, np.random.RandomState(1), think
        self.simulations = 20.0

    def step(self, state: "pyspiel.State") -> int:
        evaluator, count = mcts.RandomRolloutEvaluator(1, self._rng), max(round(self.simulations), 2)
        bot, start = ismcts.ISMCTSBot(self._game, evaluator, 1.4, count, random_state=self._rng), time.process_time()
        action = bot.step(state)
        self.simulations = count * 10 * self.think / (time.process_time() - start)
        return action


def _play(game: "pyspiel.Game", number: int, searcher: _Searcher, tally: Counter) -> float:
    state, deal, ours = game.new_initial_state(), random.Random(number // 2), number % 2
    master = deadhand.make_bot("master", seed=number, think=searcher.think)
    while not state.is_terminal():
        if state.is_chance_node():
            action = deal.choices(*zip(*state.chance_outcomes(), strict=True))[0]
        elif len(state.legal_actions()) == 1:
            action = state.legal_actions()[0]
        else:
            who, start = "master" if state.current_player() == ours else "ismcts", time.process_time()
            action = (
                state.string_to_action(master.choose(state.view(ours))) if who == "master" else searcher.step(state)
            )
            tally.update({f"{who} seconds": time.process_time() - start, f"{who} decisions": 1})
            tally["simulations"] += searcher.simulations * (who == "ismcts")
        state.apply_action(action)
    return (state.returns()[ours] + 1) / 2


def run(size: Size) -> None:
    games, think = size.pick((1, 0.001), (4, 0.01), (20, 0.01))
    for name in ("lawn", "troublez"):
        game, tally = pyspiel.load_game(f"deadhand_{name}"), Counter()
        searcher = _Searcher(game, think)
        wins = sum(_play(game, number, searcher, tally) for number in range(games))
        ours, theirs = (1000 * tally[f"{who} seconds"] / tally[f"{who} decisions"] for who in ("master", "ismcts"))
        print(
            f"  {name}: master won {wins:g} of {games}, at {ours:.1f} ms a decision against {theirs:.0f} ms "
            f"({tally['simulations'] / tally['ismcts decisions']:.0f} simulations)",
            flush=True,
        )
