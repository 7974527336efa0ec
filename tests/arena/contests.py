"""Shorthands for the arena's tests."""

import json
import os
import subprocess
import sys
import time

import psutil

from deadhand.arena.contest import Contest, read_entrants
from tests.cli.running import run

OUTSIDE = "tests.arena.outside_bots"


def contest(seats="easy,random", game="troublez", games=10, players=None, seed=1, **options):
    entrants = read_entrants(seats)
    return Contest(
        game=game, players=players or len(entrants), options=options, entrants=entrants, games=games, seed=seed
    )


def arena(*flags, seats="easy,random", games=6, game="troublez", workers=1, command="arena", **environment):
    return run(
        command, game, "--seats", seats, "--games", games, "--seed", 1, "--workers", workers, *flags, **environment
    )


def summary(*flags, **settings):
    """The JSON of a run that must succeed, less the timings."""
    result = arena("--json", *flags, **settings)
    assert result.status == 0, result.err
    return untimed(json.loads(result.out))


def untimed(data):
    return {key: value for key, value in data.items() if key not in ("ms_per_move", "slowest_ms")}


def outcomes(games):
    return [(each.result.number, [(s.entrant, s.win, s.score, s.moves) for s in each.result.seats]) for each in games]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def started(*flags, workers=2):
    command = [sys.executable, "-m", "deadhand", "arena", "troublez", "--seed", "1", "--workers", str(workers), *flags]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment, start_new_session=True)


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
