"""Rooms at a chosen point of a seeded game, so that a test or a picture need not click its way there."""

from collections.abc import Callable

import deadhand
from deadhand.table.table import Seat, Table
from harness.browser.launch import http

BOTS = ("random", "easy", "medium", "hard", "master")


def played(game: str, players: list[str], until: Callable[[Table], bool], seed=1, options=None, length=1) -> Table:
    """A table played by the medium bot `until` something holds. Each player is a bot's name or a person's."""
    seats = [Seat(bot=player) if player in BOTS else Seat(name=player) for player in players]
    table = Table.start(game, seats, options, seed, length)
    bot = deadhand.make_bot("medium", seed=seed)
    while not until(table):
        if table.game.is_over:
            table.next_game()
        else:
            table.play(bot.choose(table.game.view(table.game.to_act)))
    return table


def dealt(_: Table) -> bool:
    return True


def over(table: Table) -> bool:
    return table.is_over


def turn_after(moves: int, seat: int = 0) -> Callable[[Table], bool]:
    """At least so many moves have been made, and `seat` begins a turn."""

    def reached(table: Table) -> bool:
        history = table.game.history
        return len(history) >= moves and table.game.to_act == seat and history[-1][0] != seat

    return reached


class Room:
    """A table imported into the server at `url`."""

    def __init__(self, url: str, table: Table) -> None:
        room = http.post(f"{url}/api/imports", content=table.record().encode()).raise_for_status().json()
        self.id = room["id"]
        self.path = f"/r/{self.id}"
        self.api = f"{url}/api/rooms/{self.id}"
        self.tokens = {key["seat"]: key["token"] for key in room["keys"]}

    def link(self, *seats: int) -> str:
        """The path that gives a browser these seats; by default, every person's."""
        return f"{self.path}#" + "&".join(f"seat={self.tokens[seat]}" for seat in seats or self.tokens)

    def state(self, seat: int | None = None) -> dict:
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        return http.get(self.api, headers=headers).raise_for_status().json()
