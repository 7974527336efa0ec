"""The worker that searches: for `hard`, `master` and the coach."""

import time
from base64 import b64decode
from functools import cache

from deadhand.bots.base import Bot
from deadhand.bots.registry import COMPILED, LEVELS, TABLE_THINK, bot_for
from deadhand.core.game import View
from deadhand.rooms.states import Data
from deadhand.site.worker.answering import Answerer
from deadhand.site.worker.store import Line


class OwnBots:
    """Bots that think in this worker."""

    def __init__(self) -> None:
        self.names = list(LEVELS)

    def ready(self, game: str, level: str) -> bool:
        return True

    async def think(self, kind: str, view: View) -> str:
        return _bot(view.game, kind).choose(view)


class Thinker(Answerer):
    def __init__(self, routes: list[Data], database: Line) -> None:
        super().__init__(routes, database, OwnBots(), time.monotonic)

    async def on_prepare(self, game: str) -> None:
        for level in COMPILED:
            _bot(game, level)

    async def on_think(self, kind: str, view: str) -> str:
        """The view was pickled by the desk of the same tab."""
        import pickle  # The desk imports this file too, and most visits do without it.

        return await self.bots.think(kind, pickle.loads(b64decode(view)))


@cache
def _bot(game: str, level: str) -> Bot:
    return bot_for(game, level, think=TABLE_THINK if level in COMPILED else None)
