"""Filling the kernels' cache from a child process.

Numba holds the interpreter lock while it compiles, and never gives back the memory: about as much again as the bots
need. A process that only loads the cache is spared both.
"""

import contextlib
import subprocess
import sys
from collections.abc import Callable
from importlib import import_module

_PROGRAM = """
import os, sys, threading
lifeline = os.dup(0)
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
threading.Thread(target=lambda: os.read(lifeline, 1) or os._exit(1), daemon=True).start()
from deadhand.bots.registry import bot_for
bot_for(*sys.argv[1:])
"""


def start_compiler(game: str, level: str) -> subprocess.Popen[bytes]:
    """A silent process that makes one bot and ends. It ends sooner if its input does, so it cannot outlive this one."""
    nowhere = subprocess.DEVNULL
    command = [sys.executable, "-P", "-c", _PROGRAM, game, level]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere)


def fill_cache(game: str, level: str, on_start: Callable[[subprocess.Popen[bytes]], None] = lambda _: None) -> None:
    """Compile a level in a child, unless that was done before. If it fails, making the bot compiles as usual."""
    from deadhand.bots.jit import cache_folder  # Numba is slow to import, and the lower levels do without it.

    module = import_module(f"deadhand.bots.{game}.{level}")
    folder = cache_folder(module.__name__, str(module.__file__))
    if folder is None or (folder / "filled").exists():
        return
    with contextlib.suppress(OSError), start_compiler(game, level) as child:
        try:
            on_start(child)
            if child.wait() == 0:
                (folder / "filled").touch()
        finally:
            child.terminate()
