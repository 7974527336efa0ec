"""The time of a first ranking, reasons included, beside that of `master`'s move at the table on the same views."""

import time

from benchmarks.size import Size
from deadhand import analyse
from deadhand.bots.registry import TABLE_THINK, bot_for
from harness.bot_games import bot_game


def run(size: Size) -> None:
    for name in ("lawn", "troublez"):
        played = [view for seed in range(size.pick(1, 3, 20)) for view in bot_game(name, ("hard", "medium"), seed)[1]]
        views = [view for view in played if len(view.legal_moves) > 1][:: size.pick(12, 5, 3)]
        master = bot_for(name, "master", 0, think=TABLE_THINK)
        analyse(views[0])
        ranking, moving = [], []
        for view in views:
            start = time.process_time()
            analyse(view)
            middle = time.process_time()
            master.choose(view)
            ranking.append(middle - start)
            moving.append(time.process_time() - middle)
        print(
            f"  {name}, {len(views)} decisions: a ranking takes {sum(ranking) / len(views):.3f} s of CPU (at most "
            f"{max(ranking):.3f}), master {sum(moving) / len(views):.3f} s ({sum(ranking) / sum(moving):.2f} times)"
        )
