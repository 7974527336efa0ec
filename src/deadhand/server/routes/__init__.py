"""The routes of docs/http.md. Internal."""

from deadhand.server.routes import (
    analysis,
    club,
    devices,
    entry,
    events,
    lessons,
    live,
    operations,
    operator,
    puzzles,
    referee,
    rooms,
)

__all__: list[str] = []

# Routes are tried in this order, so the busiest come first.
ROUTERS = [
    rooms.router,
    live.router,
    devices.router,
    club.router,
    events.router,
    lessons.router,
    puzzles.router,
    referee.router,
    operations.router,
    operator.router,
    analysis.router,
    entry.router,
]
