"""Playing a contest's games in batches, and handing back their results in order."""

import time
from collections import deque
from collections.abc import Callable, Generator
from functools import partial
from typing import NamedTuple

from deadhand.arena.contest import Contest
from deadhand.arena.one_game import TIMEOUT, play_game
from deadhand.arena.result import Result
from deadhand.arena.workers import WorkerLostError, Workers
from deadhand.core.errors import InputError
from deadhand.core.message import say

_BATCH_SECONDS = 0.3
"""Long enough to hide the cost of handing a batch out, and short enough that an interruption loses little."""
_LOSSES = 3
"""Workers that die this often over one game will not get past it."""


class Played(NamedTuple):
    result: Result
    record: str | None
    events: int
    """How often the event that was to be counted happened."""


def play_contest(
    contest: Contest,
    workers: Workers,
    start: int = 0,
    timeout: float = TIMEOUT,
    records: bool = False,
    counted: str | None = None,
) -> Generator[Played, None, None]:
    """The games from number `start` on. Only a few batches are ever under way, so memory does not grow."""
    task = partial(_play_batch, contest, timeout, records, counted)
    under_way: deque[Callable[[], tuple[list[Played], float]]] = deque()
    done, given, size, losses = start, start, 1, 0
    try:
        while done < contest.total:
            try:
                while given < contest.total and len(under_way) < workers.width():
                    numbers = range(given, min(given + size, contest.total))
                    under_way.append(workers.start(partial(task, numbers)))
                    given = numbers.stop
                games, seconds = under_way.popleft()()
            except WorkerLostError:
                if (losses := losses + 1) >= _LOSSES:
                    raise InputError(say("arena.run.workers-die", number=done)) from None
                under_way.clear()
                workers.close()
                given = done
                continue
            yield from games
            done, losses = done + len(games), 0
            size = max(1, min(2 * size, int(_BATCH_SECONDS * len(games) / max(seconds, 1e-3))))
    finally:
        workers.close()


def _play_batch(
    contest: Contest, timeout: float, records: bool, counted: str | None, numbers: range
) -> tuple[list[Played], float]:
    started, games = time.perf_counter(), []
    for number in numbers:
        result, table = play_game(contest, number, timeout)
        events = sum(event.code == counted for event in table.game.events(None)) if counted else 0
        games.append(Played(result, table.record() if records else None, events))
    return games, time.perf_counter() - started
