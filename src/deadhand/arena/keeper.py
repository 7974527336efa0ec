"""A parent for one program, which sees to it that nothing the program started outlives it or the arena.

`python keeper.py COMMAND…` passes its input on to the program, and shares its output. When the input ends, as it does
however the arena ends, the program is killed. Once the program has ended, the keeper writes its exit status as a
pickled integer, and kills all that is left. A thread in the program could do neither after a crash, nor while native
code holds the interpreter lock.

This file imports nothing of Deadhand, so that it starts at once.
"""

import ctypes
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import IO, Any

import psutil

_PR_SET_CHILD_SUBREAPER = 36


def main(command: list[str]) -> None:
    end_job: Callable[[], object] | None = None
    if sys.platform == "win32":
        end_job = enter_job(ctypes.WinDLL("kernel32"))
    elif sys.platform == "linux":  # Orphans become our children, even those that left the process group.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    program = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: _kill_descendants())
    threading.Thread(target=_pass_input_on, args=(program.stdin,), daemon=True).start()
    status = _wait(program)
    with suppress(OSError):
        os.write(1, pickle.dumps(status))
    if end_job:
        end_job()
    else:
        with suppress(OSError):
            os.killpg(program.pid, signal.SIGKILL)
    while killed := _kill_descendants():  # One of them may have been starting another.
        psutil.wait_procs(killed, timeout=1)
    os._exit(0)


def enter_job(kernel32: Any) -> Callable[[], object]:
    """Put this process in a Windows job, which its descendants inherit. The answer ends them all, and this one too."""
    kernel32.CreateJobObjectW.restype = kernel32.GetCurrentProcess.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel32.CreateJobObjectW(None, None))
    kernel32.AssignProcessToJobObject(job, ctypes.c_void_p(kernel32.GetCurrentProcess()))
    return partial(kernel32.TerminateJobObject, job, 0)


def _pass_input_on(pipe: IO[bytes]) -> None:
    with suppress(OSError):
        while chunk := os.read(0, 1 << 16):
            with suppress(OSError):  # The program has just ended, and its own status is the one to report.
                pipe.write(chunk)
                pipe.flush()
    _kill_descendants()


def _wait(program: subprocess.Popen[bytes]) -> int:
    if sys.platform == "linux":  # Meanwhile reap the orphans, which would fill the process table over a long run.
        while (ended := os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT)) and ended.si_pid != program.pid:
            os.waitpid(ended.si_pid, 0)
    return program.wait()


def _kill_descendants() -> list[psutil.Process]:
    killed = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            process.kill()
            killed.append(process)
    return killed


if __name__ == "__main__":
    main(sys.argv[1:])
