"""What `/metrics` reports."""

from collections.abc import Callable
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from deadhand.rooms.room import Room

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        requests = Histogram(
            "deadhand_request_seconds", "HTTP requests", ["route", "status"], buckets=_SECONDS, registry=registry
        )
        self.requests = cache(requests.labels)
        """The histogram for a route and a status."""
        self.bot_seconds = Histogram(
            "deadhand_bot_seconds", "A bot's move, with its wait for a thread", buckets=_SECONDS, registry=registry
        )
        entries = Counter("deadhand_actions", "Deals, moves and the like stored", ["kind"], registry=registry)
        self._entries = cache(entries.labels)

    def count(self, stored: Room) -> None:
        for entry in stored.unsaved:
            self._entries(entry.kind).inc()

    def watch(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        Gauge(f"deadhand_{name}", meaning, registry=self.registry).set_function(read)
