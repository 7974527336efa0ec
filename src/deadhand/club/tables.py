"""Rooms that the club opens for its members, and that the operator removes."""

from collections.abc import Sequence
from typing import Any

from deadhand.club import ratings
from deadhand.club.ledger import Ledger, Member
from deadhand.core.options import Options
from deadhand.rooms import lobby
from deadhand.rooms.room import Room, Seat


def open_table(
    ledger: Ledger, game: str, members: Sequence[Member], first: int, options: Options | None = None, **settings: Any
) -> Room:
    """Seat them in this order and deal. `settings` are fields of a room, such as `control`, `rated` and `event`."""
    seats = [Seat(name=each.name, digests=(each.player,), member=each.id) for each in members]
    room = lobby.new_room(game, seats, {**(options or {}), "first": first}, host=first, **settings)
    ledger.open_room(room)
    return room


def remove_room(ledger: Ledger, room_id: str) -> bool:
    """It no longer counts, even if its players had erased it before. False if nothing is known of it."""
    was_rated = ratings.strike(ledger, room_id)
    return ledger.drop_room(room_id) or was_rated
