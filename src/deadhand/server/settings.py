"""What an operator decides, and the limits that protect a server. docs/server.md explains each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Self

from deadhand.bots.base import Bot
from deadhand.bots.registry import TABLE_THINK
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.options import read_option
from deadhand.core.usertext import excerpt

MAX_HEAD = 65_536
MAX_BODY = 65_536
MAX_FRAME = 4_096
MAX_NESTING = 16


@dataclass(frozen=True)
class Limits:
    """Rates are for one address. `rooms` and `events` are for the site, and the rest for one process."""

    requests_per_second: int = 2_000
    requests_in_company: int = 25
    rooms_per_hour: int = 5_000
    imports_per_hour: int = 600
    wrong_codes_per_hour: int = 600
    wrong_words_per_hour: int = 60
    events_per_hour: int = 200
    players_per_hour: int = 2_000
    rooms: int = 100_000
    players: int = 20_000
    events: int = 10_000
    entrants: int = 200
    sockets: int = 10_000
    sockets_per_address: int = 4_000
    sockets_per_room: int = 200
    bot_threads: int = 2
    think_ms: int = round(1000 * TABLE_THINK)
    away_seconds: int = 30

    @classmethod
    def read(cls, pairs: list[str]) -> Self:
        """The defaults, changed by texts such as `sockets=20000`."""
        known = [each.name for each in fields(cls)]
        given: dict[str, int] = {}
        for pair in pairs:
            name, value = read_option(pair)
            if name not in known or type(value) is not int or value < 1:
                raise InputError(say("server.bad-limit", text=excerpt(pair), known=known))
            given[name] = value
        return cls(**given)


@dataclass(frozen=True, kw_only=True)
class Settings:
    database: str
    private: bool = False
    """One person's own table: whoever reaches it may reopen the rooms that were made on it."""
    address: str | None = None
    """The base of invitations, where the page's own origin would not do."""
    hosts: frozenset[str] | None = frozenset()
    """The names answered to, besides loopback's own. None answers to any."""
    keep_days: int | None = None
    listing: bool = True
    """Whether visitors are shown lists of rooms and of players."""
    club_word: str | None = field(default=None, repr=False)
    """What someone must know to make a room or an event, or to be listed."""
    plugins: Mapping[str, Callable[[], Bot]] = field(default_factory=dict)
    """The operator's own bots: for each name that a seat may have, what makes the bot."""
    limits: Limits = Limits()
