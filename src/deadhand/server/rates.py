"""Limits on how often one caller may do something."""

import ipaddress
import math
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from starlette.types import Scope

from deadhand.core.message import say
from deadhand.rooms.errors import Refusal
from deadhand.server.settings import Limits
from deadhand.server.turns import Company, Pace

_HOUR = 3_600
_LONGEST_DELAY = 10
_SAVED_SECONDS = 15
_FILES_AT_ONCE, _FILES_A_SECOND = 30_000, 20
"""The table has some 150 files, and the 200 entrants of an event may open it at one moment."""


class Rate:
    """Allows each caller `count` uses at once, and gives them back evenly over `period` seconds."""

    def __init__(self, count: int, period: float, reason: str = "server.too-fast") -> None:
        self._cost, self._period, self._reason = period / count, period, reason
        self._restored_at: dict[str, float] = {}

    def check(self, caller: str) -> None:
        wait = self._restored_at.get(caller, -math.inf) + self._cost - self._period - monotonic()
        if wait > 0:
            raise Refusal(429, say(self._reason, n=math.ceil(wait)), retry_after=math.ceil(wait))

    def use(self, caller: str) -> None:
        self.check(caller)
        self._restored_at[caller] = max(self._restored_at.get(caller, 0.0), monotonic()) + self._cost

    def forget_the_quiet(self) -> None:
        now = monotonic()
        self._restored_at = {caller: when for caller, when in self._restored_at.items() if when > now}


class Rates:
    def __init__(self, limits: Limits) -> None:
        self.company = Company()
        self._pace = Pace(self.company, limits.requests_in_company, _SAVED_SECONDS * limits.requests_in_company)
        self._files = Pace(self.company, _FILES_A_SECOND, _FILES_AT_ONCE)
        self.requests = Rate(2 * limits.requests_per_second, 2)
        self.quotas = {
            "rooms": Rate(limits.rooms_per_hour, _HOUR),
            "imports": Rate(limits.imports_per_hour, _HOUR),
            "wrong_codes": Rate(limits.wrong_codes_per_hour, _HOUR, "server.too-many-codes"),
            "wrong_words": Rate(limits.wrong_words_per_hour, _HOUR, "operator.word.too-many"),
            "events": Rate(limits.events_per_hour, _HOUR),
            "players": Rate(limits.players_per_hour, _HOUR),
            "reactions": Rate(10, 20),
        }
        self.sockets = self.closed_sockets = 0
        self._limits = limits
        self._sockets_of: Counter[str] = Counter()

    def admit(self, address: str, *, is_file: bool = False) -> float:
        """Count a request. Gives the seconds for which it must stand back, to leave the event loop to others."""
        self.requests.use(address)
        if is_file and not self._files.wait(address):
            self._files.spend(address, 1)
            return 0.0
        if (delay := self._pace.wait(address)) > _LONGEST_DELAY:
            raise Refusal(429, say("server.too-fast", n=_LONGEST_DELAY), retry_after=_LONGEST_DELAY)
        self._pace.spend(address, 1)
        return delay

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        if self.sockets >= self._limits.sockets or self._sockets_of[address] >= self._limits.sockets_per_address:
            raise Refusal(503, say("server.too-many-sockets"))
        self.sockets += 1
        self._sockets_of[address] += 1
        try:
            yield
        finally:
            self.sockets -= 1
            self.closed_sockets += 1
            self._sockets_of[address] -= 1
            if not self._sockets_of[address]:
                del self._sockets_of[address]

    def forget_the_quiet(self) -> None:
        for rate in (self.requests, *self.quotas.values()):
            rate.forget_the_quiet()


def address_of(scope: Scope) -> str:
    """The caller's address. One IPv6 subscriber has a whole /64, so that counts as one."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" in host and "." not in host:
        try:
            return str(ipaddress.ip_network((host.partition("%")[0], 64), strict=False))
        except ValueError:
            pass
    return host
