"""A process of its own for an outside bot, so that it can hang or crash, and has no hidden cards within reach.

This guards against mistakes. It is no sandbox: the bot runs with the user's rights.
"""

import atexit
import pickle
import subprocess
import sys
import threading
from collections import defaultdict
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any

import psutil

from deadhand.arena import keeper
from deadhand.arena.result import ForfeitError
from deadhand.bots.seating import Entrant
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import say

_LOADING = 600.0
"""Seconds for importing a bot's module."""
_STARTING = 30
"""Making the bot, which may compile or load a model, may take as long as this many moves."""
_ENDING = 10.0
"""Seconds for the keeper to end a bot and all that it started."""
_APART = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)

_idle: dict[str, list["BotProcess"]] = defaultdict(list)
_lock = threading.Lock()


class BotProcess:
    """One bot's process, under a `keeper`. It serves game after game, until it has to be killed."""

    def __init__(self, entrant: Entrant) -> None:
        self._title = entrant.title()
        # In a session or group of its own, it is spared the terminal's Ctrl-C. It ends when its input does.
        command = [sys.executable, "-P", keeper.__file__, sys.executable, "-P", "-m", "deadhand.arena.bot_main"]
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True, creationflags=_APART
        )
        self._answers: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=relay, args=(self._process.stdout, self._answers), daemon=True).start()
        try:
            refusal = self._ask(("load", entrant, sys.path), _LOADING)
        except ForfeitError as error:
            cause = say(f"arena.forfeit.{error.forfeit.cause}", detail=error.forfeit.detail)
            refusal = say("arena.bot.cannot-load", name=entrant.bot, cause=cause)
        if refusal:
            self.close()
            raise InputError(refusal)

    @classmethod
    def take(cls, entrant: Entrant) -> "BotProcess":
        """An idle process with this bot, or a new one. Other arguments get another, as a bot may cache its model."""
        with _lock:
            idle = _idle[entrant.title()]
            process = idle.pop() if idle else None
        return process or cls(entrant)

    def release(self, forfeited: bool) -> None:
        """Keep it for another game, unless it forfeited and has programs of its own running."""
        with suppress(psutil.Error):
            if forfeited and self._process.poll() is None and len(psutil.Process(self._process.pid).children(True)) > 1:
                self.close()
        if self._process.poll() is None:
            with _lock:
                _idle[self._title].append(self)

    def begin(self, entrant: Entrant, seed: int, timeout: float) -> None:
        """Make a fresh bot for a new game."""
        self._ask(("begin", entrant, seed), _STARTING * timeout)

    def choose(self, view: View, timeout: float) -> tuple[str, float]:
        """The bot's move, and the seconds that it took."""
        move, seconds = self._ask(("choose", view), timeout)
        return move, seconds

    def close(self) -> None:
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_ENDING)
        self._process.kill()
        self._process.wait()

    def _ask(self, request: tuple[Any, ...], timeout: float) -> Any:
        assert self._process.stdin
        try:
            with suppress(OSError):  # If the process is gone, the end of its output says so.
                send(self._process.stdin, request)
            answer = self._answers.get(timeout=timeout)
        except Empty:
            self.close()
            raise ForfeitError("hung", f"{timeout:g}") from None
        except KeyboardInterrupt:
            self.close()
            raise
        if not isinstance(answer, tuple):  # The bot's exit status, or None if the keeper itself was killed.
            self.close()
            raise ForfeitError("crashed", str(self._process.returncode if answer is None else answer))
        if isinstance(answer[0], ForfeitError):
            raise answer[0]
        return answer[0]


@atexit.register
def close_idle_bots() -> None:
    """End the idle processes, so that the next run loads the bots' code afresh."""
    with _lock:
        for processes in _idle.values():
            while processes:
                processes.pop().close()


def send(pipe: IO[bytes], message: tuple[Any, ...]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def relay(pipe: IO[bytes], messages: SimpleQueue[Any]) -> None:
    """Pass on each message from a pipe, and None at its end. Only a queue can be waited on with a limit everywhere."""
    with pipe, suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            messages.put(pickle.load(pipe))
    messages.put(None)
