"""Making a room, and deciding who sits where. The functions that take a room change a draft."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.options import Options
from deadhand.core.usertext import clean_name, excerpt
from deadhand.games import settle_options
from deadhand.rooms import tokens
from deadhand.rooms.entries import Entry
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import HUMAN, Chair, Room
from deadhand.table.table import STAND_IN, Seat, Table

_KEYS_KEPT = 8
_SLOW_GAME = 3600
"""With this many seconds on the clock, being away is part of the game."""

Keys = list[tuple[int | None, str]]
"""New tokens, each with its seat."""


def new_room(game: str, chairs: Sequence[Chair], options: Options, **settings: Any) -> Room:
    settled = settle_options(game, len(chairs), options)
    room = Room(id=tokens.new_id(), code=tokens.new_code(), game=game, options=settled, chairs=(*chairs,), **settings)
    _start_when_full(room)
    return room


def imported_room(table: Table, bots: Collection[str], *, local: bool) -> Room:
    """A room around a record's table. A bot that this server does not offer keeps its label only as a name."""

    def chair(seat: Seat) -> Chair:
        if seat.bot is None or seat.bot in bots:
            return Chair(seat.bot or HUMAN, seat.name)
        return Chair(STAND_IN, seat.name or seat.bot)

    first = table.games[0]
    room = Room(
        id=tokens.new_id(),
        code=tokens.new_code(),
        game=first.name,
        options=first.options,
        chairs=tuple(map(chair, table.seats)),
        games=table.length,
        local=local,
        table=table,
    )
    room.note(Entry("table", text=table.record()))
    return room


def check_kind(kind: str, bots: Collection[str]) -> str:
    if kind != HUMAN and kind not in bots:
        raise InputError(say("server.unknown-seat-kind", kind=excerpt(kind), known=[HUMAN, *bots]))
    return kind


def issue_keys(room: Room, seats: Sequence[int]) -> Keys:
    """One more token for each of `seats`; in a room of bots alone, one for its host."""
    keys: Keys = []
    for seat in seats:
        token, chair = tokens.new_token(), room.chairs[seat]
        room.set_chair(seat, replace(chair, keys=(*chair.keys, tokens.digest(token))[-_KEYS_KEPT:]))
        keys.append((seat, token))
    if not seats and all(not chair.is_human for chair in room.chairs):
        token = tokens.new_token()
        room.keepers = (*room.keepers, tokens.digest(token))[-_KEYS_KEPT:]
        keys.append((None, token))
    return keys


def sit(room: Room, key: str, name: str, wanted: int | None) -> int:
    cleaned, free = clean_name(name), room.open_seats
    if not free:
        raise Refusal(409, say("server.room-full"))
    seat = free[0] if wanted is None else wanted
    if seat not in free:
        raise Refusal(409, say("server.seat-taken"))
    room.set_chair(seat, Chair(HUMAN, cleaned or None, (key,)))
    room.announce(say("server.notice.sat", seat=seat))
    _start_when_full(room)
    return seat


def assign(room: Room, key: str | None, seat: int, kind: str, *, wait: float) -> None:
    """Free a seat or give it to a bot. `wait` is how much longer its player must stay away to have abandoned it."""
    if not 0 <= seat < len(room.chairs):
        raise Refusal(404, say("server.no-seat"))
    chair, in_lobby, own = room.chairs[seat], room.table is None, room.seat_of(key)
    if seat == room.host and own in room.players and own != seat:  # Else a host who vanished would strand the rest.
        _require_abandoned(room, seat, wait)
    elif not (in_lobby and own == seat):
        require_host(room, key)
        if not in_lobby:
            _require_abandoned(room, seat, wait)
    room.set_chair(seat, Chair(kind) if in_lobby or kind == HUMAN else replace(chair, kind=kind))
    room.offer = None
    room.announce(say("server.notice.freed" if kind == HUMAN else "server.notice.bot-seated", number=seat + 1))
    _start_when_full(room)


def _require_abandoned(room: Room, seat: int, wait: float) -> None:
    """Whoever takes a seat sees its cards, so one in play is not given away lightly."""
    chair = room.chairs[seat]
    if room.progress.status == "over":
        raise Refusal(409, say("move.game-over"))
    is_out_of_time = room.clocks is not None and room.clocks.left[seat] == 0
    if not chair.is_human and (not chair.keys or is_out_of_time):
        raise Refusal(409, say("server.bot-stays"))
    if chair.has_player and room.deadline is not None and room.control and room.control.seconds >= _SLOW_GAME:
        raise Refusal(409, say("server.clock-decides"))
    if chair.has_player and wait > 0:
        raise Refusal(409, say("server.not-away", n=max(round(wait), 1)))


def set_listed(room: Room, key: str | None, listed: bool) -> None:
    require_host(room, key)
    room.listed = listed


def leave(room: Room, key: str | None) -> None:
    """Give up a token's place. The last to do so erases the room."""
    seat = room.seat_of(key)
    if seat is None:
        room.keepers = ()
    elif room.table is None:
        room.set_chair(seat, Chair())
    elif room.progress.status == "playing" and seat in room.players and len(room.players) > 1 and not room.local:
        raise Refusal(409, say("server.resign-first"))
    else:
        room.set_chair(seat, replace(room.chairs[seat], keys=()))
    room.offer = None
    room.is_erased = room.is_abandoned


def require_host(room: Room, key: str | None) -> None:
    if key not in room.keepers and (room.host is None or room.seat_of(key) != room.host):
        raise Refusal(403, say("server.not-host"))


def _start_when_full(room: Room) -> None:
    if room.table is None and not room.open_seats:
        room.table = Table.start(room.game, [Seat()] * len(room.chairs), room.options, length=room.games)
        room.note(Entry("table", text=room.table.record()))
