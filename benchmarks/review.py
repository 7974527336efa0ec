"""What a review charges `random` and `hard`, how it grades planted blunders, and its cost beside `master`'s.

The cost is CPU time in one run: the whole review, reasons included, against `master` choosing every move of the game.
"""

import time
from collections import Counter

from benchmarks.size import Size
from deadhand.bots.registry import bot_for
from deadhand.coach.chances import sure_wins
from deadhand.coach.review import grade_move, review
from harness.bot_games import bot_game


def losses(name: str, games: int) -> Counter[str]:
    """Each bot's mean loss in a game against the other."""
    total: Counter[str] = Counter()
    for seed in range(games):
        seats = ("random", "hard") if seed % 2 else ("hard", "random")
        for level, account in zip(seats, review(bot_game(name, seats, seed)[0])["seats"], strict=True):
            total[level] += account["loss"] / games
    return total


def planted(name: str, games: int) -> Counter[str]:
    """The grades of moves that pass up a proved win, put in wherever real play allows one."""
    grades: Counter[str] = Counter()
    for seed in range(games):
        for view in bot_game(name, ("hard", "hard"), seed)[1]:
            if sure := sure_wins(view):
                grades.update(grade_move(view, move).graded.grade for move in set(view.legal_moves[-2:]) - set(sure))
    return grades


def cost(name: str, games: int) -> tuple[float, float]:
    """CPU seconds a game, for the review and for `master`."""
    reviewing = playing = 0.0
    for seed in range(games):
        game, views = bot_game(name, ("hard", "medium"), seed)
        master = bot_for(name, "master", seed)
        start = time.process_time()
        review(game)
        middle = time.process_time()
        for view in views:
            master.choose(view)
        reviewing, playing = reviewing + middle - start, playing + time.process_time() - middle
    return reviewing / games, playing / games


def run(size: Size) -> None:
    games = size.pick(1, 20, 100)
    for name in ("lawn", "troublez"):
        loss = losses(name, games)
        print(
            f"  {name}, {games} games: loss a game {loss['random']:.3f} for random, {loss['hard']:.3f} for hard", end=""
        )
        print(f" ({loss['random'] / loss['hard']:.1f} times)")
        grades = planted(name, 5 * games)
        print(f"    {grades['blunder']} of {grades.total()} planted moves that pass up a win are graded as blunders")
        reviewing, playing = cost(name, games)
        print(f"    a review takes {reviewing:.2f} s, master's play {playing:.2f} s ({reviewing / playing:.2f} times)")
