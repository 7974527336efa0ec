"""Who sits at the terminal table: reading `--seats` and `--names`, and getting the bots ready."""

import re
import threading
from collections.abc import Callable, Sequence
from functools import partial

from deadhand.bots.base import Bot
from deadhand.bots.plugins import bot_names, known_name, seat_bot
from deadhand.bots.registry import COMPILED, LEVELS, TABLE_THINK, bot_for, levels_of
from deadhand.core.dealer import derive_seed
from deadhand.core.errors import InputError
from deadhand.core.game import View, deal_of
from deadhand.core.message import say
from deadhand.core.names import check_name
from deadhand.core.usertext import excerpt, tidy
from deadhand.table.table import Seat, Table

_HUMAN = ("human", "me", "人", "玩家", "человек")
_PATIENCE = 4.0
"""Seconds that a person waits for a compiled bot before its stand-in moves. Loading it from the cache takes less."""

Kinds = Sequence[str | None]
"""For each seat, its bot's name, or None for a person."""


def read_kinds(text: str) -> Kinds:
    return [_kind(word) for word in re.split("[,;、 ]", tidy(text)) if word]


def _kind(word: str) -> str | None:
    try:
        return None if word.lower() in _HUMAN else known_name(word)
    except InputError:
        known = ["human", *map(excerpt, bot_names())]
        raise InputError(say("terminal.unknown-seat", name=excerpt(word), known=known)) from None


def recorded_kinds(table: Table) -> Kinds:
    """Anyone may have typed a record, so it may name only our own bots."""
    for seat in table.seats:
        if seat.bot and seat.bot not in LEVELS:
            raise InputError(say("terminal.foreign-bot", name=excerpt(seat.bot)))
    return [seat.bot for seat in table.seats]


def read_seats(kinds: Kinds, names: str | None) -> list[Seat]:
    """Names go to the seats in order or, if there are just enough for the people, to the people."""
    given = [check_name(name) for name in re.split("[,，、]", names)] if names else []
    if len(given) > len(kinds):
        raise InputError(say("terminal.too-many-names", names=len(given), seats=len(kinds)))
    people = [seat for seat, kind in enumerate(kinds) if kind is None]
    named = dict(zip(people if len(given) == len(people) else range(len(kinds)), given, strict=False))
    return [Seat(named.get(seat), kind and excerpt(kind)) for seat, kind in enumerate(kinds)]


def table_bot(table: Table, seat: int, name: str, think: float | None, budget: int | None, is_live: bool) -> Bot:
    """If a person `is_live` at the table, a searching bot compiles meanwhile and thinks longer.

    `name` may point to code, so it must come from the command line and never from a record.
    """
    game = table.game.name
    seed = derive_seed(deal_of(table.game).seed, f"bot {seat}") % 2**32  # The game's own seed never reaches a bot.
    if is_live and name in COMPILED and name in levels_of(game):
        make = partial(seat_bot, game, name, seed, think or (None if budget else TABLE_THINK), budget)
        return WarmingBot(make, bot_for(game, table.stand_in, seed))
    return seat_bot(game, name, seed, think, budget)


class WarmingBot(Bot):
    """A bot that is made in the background, with a stand-in that moves until it is ready."""

    def __init__(self, make: Callable[[], Bot], stand_in: Bot) -> None:
        super().__init__()
        self._bot, self._patience = stand_in, _PATIENCE
        self._failure: Exception | None = None
        self._thread = threading.Thread(target=self._warm, args=(make,), daemon=True)
        self._thread.start()

    def is_ready(self) -> bool:
        """The first call waits a little."""
        self._thread.join(self._patience)
        self._patience = 0
        return not self._thread.is_alive()

    def choose(self, view: View) -> str:
        if self._failure:
            raise self._failure
        return self._bot.choose(view)

    def _warm(self, make: Callable[[], Bot]) -> None:
        try:
            self._bot = make()
        except Exception as error:  # It belongs to the thread that plays.
            self._failure = error
