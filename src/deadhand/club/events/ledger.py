"""What events ask of the store, within one transaction of the club's ledger."""

from collections.abc import Collection
from typing import Protocol

from deadhand.club.events.event import Event


class EventLedger(Protocol):
    def find(self, id_or_code: str) -> Event | None:
        """A copy of its own, which the caller may change."""

    def held(self, holders: Collection[str], limit: int | None = None) -> list[Event]:
        """Those with one of these among their `holders`, the last changed first."""

    def count_running(self, since: float) -> int:
        """Those that are not over, and were changed after a time."""

    def put(self, event: Event, holders_before: set[str]) -> None:
        """Revision 1 is a new event."""

    def drop(self, event_id: str) -> None: ...
