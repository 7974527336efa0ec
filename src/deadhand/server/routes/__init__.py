"""The routes of docs/http.md, one topic a module. Internal."""

from deadhand.server.routes import (
    coach,
    history,
    home,
    lessons,
    live,
    operations,
    play,
    puzzles,
    referee,
    reference,
    seats,
)

__all__: list[str] = []

# Routes are tried in this order, so the busiest come first.
ROUTERS = [
    play.router,
    live.router,
    seats.router,
    home.router,
    history.router,
    coach.router,
    lessons.router,
    puzzles.router,
    referee.router,
    reference.router,
    operations.router,
]
