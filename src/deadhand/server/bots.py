"""Bots' thinking, off the event loop, and compiling them without holding up a game."""

import asyncio
import logging
import subprocess
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from deadhand.bots.base import Bot
from deadhand.bots.compiling import fill_cache
from deadhand.bots.registry import COMPILED, LEVELS, bot_for
from deadhand.core.game import View
from deadhand.server.background import yield_to_play
from deadhand.server.metrics import Metrics
from deadhand.server.settings import Settings

_LEAST_THOUGHT = 0.02
_RETRY_COMPILING = 60

log = logging.getLogger(__name__)


class BotThreads:
    """Quick bots have a thread of their own, so they never queue behind a search."""

    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        self.names = [*LEVELS, *settings.plugins]
        self.searches = 0
        self.on_ready: Callable[[], object] = lambda: None
        """Called, on another thread, when a bot has been compiled."""
        self._limits, self._plugins, self._metrics = settings.limits, settings.plugins, metrics
        self._quick = ThreadPoolExecutor(1, "quick-bots")
        self._searching = ThreadPoolExecutor(self._limits.bot_threads, "searching-bots", initializer=yield_to_play)
        self._made = threading.local()
        self._ready: set[tuple[str, str]] = set()
        self._compilers: dict[str, threading.Thread] = {}
        self._failed_at: dict[str, float] = {}
        self._children: set[subprocess.Popen[bytes]] = set()
        self._closed = False

    def ready(self, game: str, level: str) -> bool:
        if level not in COMPILED or (game, level) in self._ready:
            return True
        busy = game in self._compilers and self._compilers[game].is_alive()
        if not busy and time.monotonic() > self._failed_at.get(game, -_RETRY_COMPILING) + _RETRY_COMPILING:
            self._compilers[game] = threading.Thread(target=self._compile, args=(game,), name="compiler", daemon=True)
            self._compilers[game].start()
        return False

    async def think(self, kind: str, view: View) -> str:
        is_search = kind in COMPILED or kind not in LEVELS
        self.searches += is_search
        try:
            with self._metrics.bot_seconds.time():
                threads = self._searching if is_search else self._quick
                return await asyncio.wrap_future(threads.submit(self._think, kind, view))
        finally:
            self.searches -= is_search

    def close(self) -> None:
        self._closed = True
        for child in list(self._children):
            child.terminate()
        for threads in (self._quick, self._searching):
            threads.shutdown(wait=False, cancel_futures=True)

    def _think(self, kind: str, view: View) -> str:
        """Searches that wait together share the time of one, so a crowd makes the bots weaker and not slower."""
        bot = self._plugins[kind]() if kind in self._plugins else self._own_bot(view.game, kind)
        if kind in COMPILED:
            share = min(self._limits.bot_threads / max(self.searches, 1), 1.0)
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
