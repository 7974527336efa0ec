"""The routes of docs/http.md, one topic a module. Internal."""

from deadhand.rooms.answers import coaching as coach
from deadhand.rooms.answers import finding as home
from deadhand.rooms.answers import history, play, reference, seats
from deadhand.server.routes import lessons, live, operations, puzzles, referee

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
