"""The time of the board's first ranking beside `master`'s move at the table, and how well its ties hold up."""

import time
from collections import Counter

from benchmarks.size import Size
from deadhand import analyse, load_position
from deadhand.bots.registry import TABLE_THINK, bot_for
from deadhand.coach.interface import coach_of
from deadhand.core.game import View
from deadhand.rooms.answers.analysis import ranking_of
from harness.bot_games import bot_game

_DEEPER = 64


def run(size: Size) -> None:
    for name in ("lawn", "troublez"):
        played = [view for seed in range(size.pick(1, 3, 20)) for view in bot_game(name, ("hard", "medium"), seed)[1]]
        views = [view for view in played if len(view.legal_moves) > 1][:: size.pick(24, 5, 3)]
        _time(name, views)
        _ties(name, views)


def _time(name: str, views: list[View]) -> None:
    """From the position's text to every move with its reasons."""
    master = bot_for(name, "master", 0, think=TABLE_THINK)
    analyse(views[0])
    ranking, moving = [], []
    for view in views:
        start = time.process_time()
        ranking_of(load_position(view.to_text()), 0)
        middle = time.process_time()
        master.choose(view)
        ranking.append(middle - start)
        moving.append(time.process_time() - middle)
    print(
        f"  {name}, {len(views)} decisions: a ranking takes {sum(ranking) / len(views):.3f} s of CPU (at most "
        f"{max(ranking):.3f}), master {sum(moving) / len(views):.3f} s (at most {max(moving):.3f}): "
        f"{sum(ranking) / sum(moving):.2f} times, for a target of 1"
    )


def _ties(name: str, views: list[View]) -> None:
    """How often a deeper search puts a move above the first one, for moves shown as its equals and for the others."""
    moves, overtaking = Counter[bool](), Counter[bool]()
    for view in views:
        first, *rest = (each for each in analyse(view) if each.move == each.same[0])
        deep = {each.move: each.chance for each in analyse(view, _DEEPER * coach_of(name).budget)}
        for each in rest:
            moves[each.rank == 1] += 1
            overtaking[each.rank == 1] += deep[each.move] > deep[first.move]
    print(
        f"    with {_DEEPER} times the budget, the first move is overtaken by {overtaking[True]} of the {moves[True]} "
        f"shown as equal to it, and by {overtaking[False]} of the {moves[False]} shown as worse"
    )
