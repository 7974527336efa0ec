"""Who sits at the terminal table: reading `--seats` and `--names`, and getting the bots ready."""

import re
import threading
from collections.abc import Callable, Sequence
from functools import partial

from deadhand.bots.base import Bot
from deadhand.bots.plugins import bot_names, known_name
from deadhand.bots.registry import COMPILED, OWN_BOTS, TABLE_THINK, bot_for, levels_of
from deadhand.bots.seating import Entrant, Typed, read_entrant, split_seats
from deadhand.core.dealer import derive_seed
from deadhand.core.errors import InputError
from deadhand.core.game import View, deal_of
from deadhand.core.message import say
from deadhand.core.names import check_name
from deadhand.core.usertext import excerpt
from deadhand.table.table import Seat, Table

_HUMAN = ("human", "me", "人", "玩家", "человек")
_RECORDED = re.compile("([a-z]+)(@strength=[0-9]{1,2})?")
_PATIENCE = 4.0
"""Seconds that a person waits for a compiled bot before its stand-in moves. Loading it from the cache takes less."""

Kinds = Sequence[Entrant | str | None]
"""For each seat, its bot or the name of one of our levels, or None for a person."""


def read_kinds(text: str) -> Kinds:
    return [_kind(seat) for seat in split_seats(text)]


def _kind(seat: Typed) -> Entrant | None:
    if seat.name.lower() in _HUMAN and not seat.arguments:
        return None
    try:
        known_name(seat.name)
    except InputError:
        if not (seat.follows_argument or seat.arguments):
            known = ["human", *map(excerpt, bot_names())]
            raise InputError(say("terminal.unknown-seat", name=excerpt(seat.name), known=known)) from None
    return seat.entrant()


def recorded_kinds(table: Table) -> Kinds:
    """Anyone may have typed a record, so it may name only our own bots, and no file."""
    for seat in table.seats:
        if seat.bot and not ((found := _RECORDED.fullmatch(seat.bot)) and found[1] in OWN_BOTS):
            raise InputError(say("terminal.foreign-bot", name=excerpt(seat.bot)))
    return [read_entrant(seat.bot) if seat.bot else None for seat in table.seats]


def label(kind: Entrant | str | None) -> str | None:
    """What a record calls a seat's bot. Records are passed around, so it shows no folders."""
    return excerpt(kind.title(folders=False)) if isinstance(kind, Entrant) else kind


def read_seats(kinds: Kinds, names: str | None) -> list[Seat]:
    """Names go to the seats in order or, if there are just enough for the people, to the people."""
    given = [check_name(name) for name in re.split("[,，、]", names)] if names else []
    if len(given) > len(kinds):
        raise InputError(say("terminal.too-many-names", names=len(given), seats=len(kinds)))
    people = [seat for seat, kind in enumerate(kinds) if kind is None]
    named = dict(zip(people if len(given) == len(people) else range(len(kinds)), given, strict=False))
    return [Seat(named.get(seat), label(kind)) for seat, kind in enumerate(kinds)]


def table_bot(
    table: Table, seat: int, kind: Entrant | str, think: float | None, budget: int | None, is_live: bool
) -> Bot:
    """If a person `is_live` at the table, a searching bot thinks longer, and one without arguments compiles meanwhile.

    `kind` may point to code and files, so it must come from the command line and never from a record.
    """
    game, entrant = table.game.name, (Entrant(kind) if isinstance(kind, str) else kind).or_allowed(think, budget)
    seed = derive_seed(deal_of(table.game).seed, f"bot {seat}") % 2**32  # The game's own seed never reaches a bot.
    if is_live and entrant.bot in COMPILED and entrant.bot in levels_of(game):
        entrant = entrant.or_allowed(TABLE_THINK, None)
        if not entrant.arguments:
            return WarmingBot(partial(entrant.make, game, seed), bot_for(game, table.stand_in, seed))
    return entrant.make(game, seed)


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
