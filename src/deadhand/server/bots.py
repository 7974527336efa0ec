"""Bots' thinking, off the event loop, and compiling them without holding up a game."""

import asyncio
import logging
import subprocess
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor

from deadhand.bots.base import Bot
from deadhand.bots.compiling import fill_cache
from deadhand.bots.registry import COMPILED, LEVELS, bot_for
from deadhand.core.view import View
from deadhand.rooms.room import Header
from deadhand.server.background import yield_to_play
from deadhand.server.settings import Limits

_BEST_UNCOMPILED = "medium"
_LEAST_THOUGHT = 0.02
_RETRY_COMPILING = 60

log = logging.getLogger(__name__)


class Bots:
    """Quick bots have a thread of their own, so they never queue behind a search."""

    def __init__(self, limits: Limits, plugins: Mapping[str, Callable[[], Bot]]) -> None:
        self.names = [*LEVELS, *plugins]
        self.searches = 0
        self.on_ready: Callable[[], object] = lambda: None
        """Called, on another thread, when a bot has been compiled."""
        self._limits, self._plugins = limits, plugins
        self._quick = ThreadPoolExecutor(1, "quick-bots")
        self._searching = ThreadPoolExecutor(limits.bot_threads, "searching-bots", initializer=yield_to_play)
        self._made = threading.local()
        self._ready: set[tuple[str, str]] = set()
        self._compilers: dict[str, threading.Thread] = {}
        self._failed_at: dict[str, float] = {}
        self._children: set[subprocess.Popen[bytes]] = set()
        self._closed = False

    def ready(self, game: str, level: str) -> bool:
        """Whether a bot can be made at once. If not, compiling it begins."""
        if level not in COMPILED or (game, level) in self._ready:
            return True
        busy = game in self._compilers and self._compilers[game].is_alive()
        if not busy and time.monotonic() > self._failed_at.get(game, -_RETRY_COMPILING) + _RETRY_COMPILING:
            self._compilers[game] = threading.Thread(target=self._compile, args=(game,), name="compiler", daemon=True)
            self._compilers[game].start()
        return False

    def stand_ins(self, room: Header) -> dict[str, str]:
        """The room's bots that are not ready, each with the bot that moves for it."""
        kinds = {chair.kind for chair in room.chairs if chair.kind in COMPILED}
        if not kinds or room.progress.status == "over":
            return {}
        return {kind: best for kind in sorted(kinds) if (best := self._best_ready(room.game, kind)) != kind}

    async def choose(self, kind: str, view: View) -> str:
        """A legal move, even if the bot of that kind is not ready, no longer offered, or faulty."""
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        kind = self._best_ready(view.game, kind)
        try:
            return await self._ask(kind, view)
        except Exception:
            log.exception("bot failed", extra={"bot": kind, "game": view.game})
            return await self._ask("random" if kind == _BEST_UNCOMPILED else _BEST_UNCOMPILED, view)

    def close(self) -> None:
        self._closed = True
        for child in list(self._children):
            child.terminate()
        for threads in (self._quick, self._searching):
            threads.shutdown(wait=False, cancel_futures=True)

    def _best_ready(self, game: str, kind: str) -> str:
        if kind not in self.names:
            return _BEST_UNCOMPILED
        while not self.ready(game, kind):
            kind = LEVELS[LEVELS.index(kind) - 1]
        return kind

    async def _ask(self, kind: str, view: View) -> str:
        if kind in LEVELS and kind not in COMPILED:
            return await asyncio.wrap_future(self._quick.submit(self._think, kind, view))
        self.searches += 1
        try:
            return await asyncio.wrap_future(self._searching.submit(self._think, kind, view))
        finally:
            self.searches -= 1

    def _think(self, kind: str, view: View) -> str:
        """Searches that wait together share the time of one, so a crowd makes the bots weaker and not slower."""
        bot = self._plugins[kind]() if kind in self._plugins else self._own_bot(view.game, kind)
        if kind in COMPILED:
            share = min(self._limits.bot_threads / max(self.searches, 1), 1.0)
            bot.think = max(share * self._limits.think_ms / 1000, _LEAST_THOUGHT)
        move = bot.choose(view)
        if move not in view.legal_moves:
            raise ValueError("the bot chose a move that is not legal")
        return move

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
