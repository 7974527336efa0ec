"""However a bot or the arena ends, nothing that they started runs on."""

import signal
import sys
from pathlib import Path
from unittest.mock import Mock

import psutil
import pytest

from deadhand.arena.bot_process import close_idle_bots
from deadhand.arena.keeper import enter_job
from deadhand.arena.one_game import play_game
from tests.arena.contests import OUTSIDE, contest, is_gone, started, wait_until

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands a daemon to the keeper")


def family():
    """The bot, its child, its fork and its daemon."""
    wait_until(Path("family.pids").exists)
    return [int(pid) for pid in Path("family.pids").read_text().split()]


@linux
@pytest.mark.parametrize(
    ("bot", "cause", "detail"),
    [
        ("RaisingParent", "raised", "RuntimeError"),
        ("CheatingParent", "illegal", "“take 3”"),
        ("ExitingParent", "crashed", "0"),
        ("KilledParent", "crashed", "-9"),
        ("FrozenParent", "hung", "3"),
    ],
)
def test_a_forfeit_is_named_rightly_and_ends_all_that_the_bot_started(bot, cause, detail):
    result, _ = play_game(contest(f"{OUTSIDE}:{bot},random"), 0, timeout=3)
    (forfeit,) = (seat.forfeit for seat in result.seats if seat.forfeit)
    assert (forfeit.cause, forfeit.detail[: len(detail)]) == (cause, detail)
    assert not any(map(psutil.pid_exists, family()))


@linux
def test_a_sound_bot_keeps_its_programs_until_the_run_ends_and_leaves_no_zombies_meanwhile():
    play_game(contest(f"{OUTSIDE}:Parent,random"), 0)
    processes = [psutil.Process(pid) for pid in family()]
    assert not any(map(is_gone, processes))
    processes[-1].kill()
    wait_until(lambda: not processes[-1].is_running())
    close_idle_bots()
    assert not any(map(psutil.pid_exists, family()))


@linux
@pytest.mark.parametrize(("workers", "stop"), [(1, "SIGKILL"), (1, "SIGINT"), (2, "SIGTERM")])
def test_a_frozen_bot_and_its_programs_end_with_the_arena(workers, stop):
    flags = ["--seats", f"{OUTSIDE}:FrozenParent,random", "--games", "1", "--timeout", "600", "--results", "run.jsonl"]
    with started(*flags, workers=workers) as arena:
        processes = [*map(psutil.Process, family()), *psutil.Process(arena.pid).children(recursive=True)]
        arena.send_signal(signal.Signals[stop])
        wait_until(lambda: all(map(is_gone, processes)))


@linux
def test_a_bot_whose_keeper_is_killed_ends_its_own_group():
    with started("--seats", f"{OUTSIDE}:SleepingParent,random", "--games", "1", "--results", "run.jsonl", workers=1):
        bot, child, fork, daemon = map(psutil.Process, family())
        daemon.kill()
        bot.parent().kill()
        wait_until(lambda: all(map(is_gone, (bot, child, fork))))


def test_on_windows_the_keeper_joins_a_job_and_ends_it_with_handles_kept_whole():
    kernel32 = Mock(**{"CreateJobObjectW.return_value": 2**40, "GetCurrentProcess.return_value": 2**64 - 1})
    end = enter_job(kernel32)
    job, process = kernel32.AssignProcessToJobObject.call_args.args
    assert (job.value, process.value, kernel32.TerminateJobObject.called) == (2**40, 2**64 - 1, False)
    end()
    kernel32.TerminateJobObject.assert_called_once_with(job, 0)
