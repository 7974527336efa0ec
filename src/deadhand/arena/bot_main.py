"""The program inside a `BotProcess`: it loads one outside bot and answers the arena."""

import os
import random
import signal
import sys
import threading
import time
from queue import SimpleQueue
from typing import IO, Any

from deadhand.arena.bot_process import relay, send
from deadhand.arena.result import ForfeitError
from deadhand.bots.base import Bot
from deadhand.bots.plugins import BotError, OutsideBot, load_class
from deadhand.bots.seating import Entrant
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import Message
from deadhand.core.usertext import MAX_LINE, excerpt


class LoadedBot:
    """Each method is one request."""

    _bot: Bot

    def load(self, entrant: Entrant, path: list[str]) -> Message | None:
        sys.path += [folder for folder in path if folder not in sys.path]
        try:
            load_class(entrant.bot, entrant.arguments)
        except InputError as error:
            return error.reason
        return None

    def begin(self, entrant: Entrant, seed: int) -> None:
        """The global generators are seeded too, so that even a bot which leans on them repeats its games."""
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed)
        self._bot = OutsideBot(entrant.bot, seed, entrant.think, entrant.budget, entrant.arguments)

    def choose(self, view: View) -> tuple[str, float]:
        started = time.perf_counter()
        move: object = self._bot.choose(view)
        if not isinstance(move, str):
            raise ForfeitError("illegal", excerpt(repr(move)))
        return str(move)[:MAX_LINE], time.perf_counter() - started


def main() -> None:
    questions, answers = _take_over_streams()
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(questions, requests), daemon=True).start()
    bot = LoadedBot()
    for verb, *arguments in iter(requests.get, None):
        try:
            answer = getattr(bot, verb)(*arguments)
        except BotError as error:
            answer = ForfeitError("raised", error.cause)
        except ForfeitError as error:
            answer = error
        sys.stdout.flush()
        send(answers, (answer,))


def _take_over_streams() -> tuple[IO[bytes], IO[bytes]]:
    """Keep the pipes for the arena. What the bot prints goes to standard error, and it has nothing to read."""
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return questions, answers


def _listen(questions: IO[bytes], requests: SimpleQueue[Any]) -> None:
    """The input ends only if the keeper was killed. Then go too, with the programs that the bot started."""
    relay(questions, requests)
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


if __name__ == "__main__":
    main()
