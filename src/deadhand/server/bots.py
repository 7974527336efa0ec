"""Bots' thinking, off the event loop, and compiling them without holding up a game."""

import asyncio
import logging
import subprocess
import threading
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial

from deadhand.bots.base import Bot
from deadhand.bots.compiling import fill_cache
from deadhand.bots.registry import COMPILED, LEVELS, bot_for, level_behind
from deadhand.core.game import View
from deadhand.server.background import yield_to_play
from deadhand.server.metrics import Metrics
from deadhand.server.settings import Settings
from deadhand.server.turns import CALLER, NOBODY, Company, Turns

_LEAST_THOUGHT = 0.02
_RETRY_COMPILING = 60
_UNATTENDED_PAUSE = 0.01

log = logging.getLogger(__name__)


class BotThreads:
    """Quick bots have threads of their own, so they never queue behind a search. Both serve the callers in turn."""

    def __init__(self, settings: Settings, metrics: Metrics, company: Company) -> None:
        self.names = [*LEVELS, *settings.plugins]
        self.on_ready: Callable[[], object] = lambda: None
        """Called, on another thread, when a bot has been compiled."""
        self._limits, self._plugins, self._metrics = settings.limits, settings.plugins, metrics
        searchers = self._limits.bot_threads
        self._quick = ThreadPoolExecutor(2, "quick-bots")
        self._searching = ThreadPoolExecutor(searchers, "searching-bots", initializer=yield_to_play)
        self._quick_turns, self._unattended = Turns(company, 2), Turns(company, 1)
        self._search_turns = Turns(company, searchers, each=searchers, is_paced=False)  # It frees the interpreter.
        self._made = threading.local()
        self._ready: set[tuple[str, str]] = set()
        self._compilers: dict[str, threading.Thread] = {}
        self._failed_at: dict[str, float] = {}
        self._children: set[subprocess.Popen[bytes]] = set()
        self._closed = False

    @property
    def searches(self) -> int:
        return self._search_turns.jobs.total()

    def ready(self, game: str, level: str) -> bool:
        if level not in COMPILED or (game, level) in self._ready:
            return True
        busy = game in self._compilers and self._compilers[game].is_alive()
        if not busy and time.monotonic() > self._failed_at.get(game, -_RETRY_COMPILING) + _RETRY_COMPILING:
            self._compilers[game] = threading.Thread(target=self._compile, args=(game,), name="compiler", daemon=True)
            self._compilers[game].start()
        return False

    async def think(self, kind: str, view: View) -> str:
        """One caller's searches share the time of one, so its crowd makes its bots weaker and not slower."""
        is_search = level_behind(kind) in COMPILED or level_behind(kind) not in LEVELS
        turns, threads = (self._search_turns, self._searching) if is_search else (self._quick_turns, self._quick)
        with self._metrics.bot_seconds.time():
            return await turns.run(threads, lambda: partial(self._think, kind, view, turns.part(CALLER.get())))

    @asynccontextmanager
    async def among_themselves(self) -> AsyncIterator[None]:
        """For a move in a room of bots alone. These never pause, so all share one lane, and yield to people's rooms."""
        async with self._unattended.turn():
            caller = CALLER.set(NOBODY)
            try:
                yield
            finally:
                CALLER.reset(caller)
            await asyncio.sleep(_UNATTENDED_PAUSE)

    def close(self) -> None:
        self._closed = True
        for child in list(self._children):
            child.terminate()
        for threads in (self._quick, self._searching):
            threads.shutdown(wait=False, cancel_futures=True)

    def _think(self, kind: str, view: View, share: float) -> str:
        bot = self._plugins[kind]() if kind in self._plugins else self._own_bot(view.game, kind)
        if kind in COMPILED:
            bot.think = max(share * self._limits.think_ms / 1000, _LEAST_THOUGHT)
        return bot.choose(view)

    def _own_bot(self, game: str, level: str) -> Bot:
        """This thread's bot."""
        made: dict[str, Bot] = vars(self._made).setdefault(game, {})
        if level not in made:
            made[level] = bot_for(game, level)
        return made[level]

    def _compile(self, game: str) -> None:
        """The compiler holds the interpreter lock for seconds on end, so a child process fills the cache first."""
        try:
            for level in COMPILED:
                if (game, level) not in self._ready and not self._closed:
                    fill_cache(game, level, self._adopt)
                    if not self._closed:
                        bot_for(game, level)
                        self._ready.add((game, level))
                        self.on_ready()
        except Exception:
            self._failed_at[game] = time.monotonic()
            log.exception("compiling failed", extra={"game": game})

    def _adopt(self, child: subprocess.Popen[bytes]) -> None:
        self._children.add(child)
        if self._closed:
            child.terminate()
