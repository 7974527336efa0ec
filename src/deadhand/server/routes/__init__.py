"""The routes of docs/http.md, one topic a module. Internal."""

from deadhand.server.routes import history, home, live, operations, play, reference, seats

__all__: list[str] = []

# Routes are tried in this order, so the busiest come first.
ROUTERS = [
    play.router,
    live.router,
    seats.router,
    home.router,
    history.router,
    reference.router,
    operations.router,
]
