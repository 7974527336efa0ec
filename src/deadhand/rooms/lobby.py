"""Making a room, and deciding who sits where. The functions that take a room change a draft."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from deadhand.bots.registry import LEVELS, require_level
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.options import Options
from deadhand.core.usertext import clean_name, excerpt
from deadhand.games import ruleset_of, settle_options
from deadhand.rooms import tokens
from deadhand.rooms.entries import Entry
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import HUMAN, Room, Seat
from deadhand.table.table import Seat as RecordedSeat
from deadhand.table.table import Table

_TOKENS_KEPT = 8
_SLOW_GAME = 3600
"""With this many seconds on the clock, being away is part of the game."""


def new_room(game: str, seats: Sequence[Seat], options: Options, **settings: Any) -> Room:
    room = _room(game, seats, settle_options(game, len(seats), options), **settings)
    _start_when_full(room)
    return room


def imported_room(table: Table, bots: Collection[str], *, local: bool) -> Room:
    """A room around a record's table. A bot that this server does not offer keeps its label only as a name."""

    def seated(each: RecordedSeat) -> Seat:
        if each.bot is None or each.bot in bots:
            return Seat(each.bot or HUMAN, each.name)
        return Seat(table.stand_in, each.name or each.bot)

    first, seats = table.games[0], [seated(each) for each in table.seats]
    room = _room(first.name, seats, first.options, games=table.length, local=local, table=table)
    room.note(Entry("table", text=table.record()))
    return room


def _room(game: str, seats: Sequence[Seat], settled: dict[str, Any], **more: Any) -> Room:
    return Room(id=tokens.new_id(), code=tokens.new_code(), game=game, options=settled, seats=(*seats,), **more)


def check_kind(game: str, kind: str, bots: Collection[str]) -> str:
    if kind != HUMAN and kind not in bots:
        raise InputError(say("server.unknown-seat-kind", kind=excerpt(kind), known=[HUMAN, *bots]))
    if kind in LEVELS:
        require_level(ruleset_of(game).name, kind)
    return kind


def issue_tokens(room: Room, seats: Sequence[int]) -> dict[int | None, str]:
    """One more token for each of `seats`; in a room of bots alone, one for its host, who has no seat."""
    issued: dict[int | None, str] = {}
    for seat in seats:
        issued[seat] = tokens.new_token()
        digests = (*room.seats[seat].digests, tokens.digest(issued[seat]))
        room.set_seat(seat, replace(room.seats[seat], digests=digests[-_TOKENS_KEPT:]))
    if not seats and not any(each.is_human for each in room.seats):
        issued[None] = tokens.new_token()
        room.host_digests = (*room.host_digests, tokens.digest(issued[None]))[-_TOKENS_KEPT:]
    return issued


def sit(room: Room, digest: str, name: str, wanted: int | None) -> int:
    cleaned, free = clean_name(name), room.open_seats
    if not free:
        raise Refusal(409, say("server.room-full"))
    seat = free[0] if wanted is None else wanted
    if seat not in free:
        raise Refusal(409, say("server.seat-taken"))
    room.set_seat(seat, Seat(HUMAN, cleaned or None, (digest,)))
    room.announce(say("server.notice.sat", seat=seat))
    _start_when_full(room)
    return seat


def assign(room: Room, digest: str | None, seat: int, kind: str, *, wait: float) -> None:
    """Free a seat or give it to a bot. `wait` is how much longer its player must stay away to have abandoned it."""
    if not 0 <= seat < len(room.seats):
        raise Refusal(404, say("server.no-seat"))
    in_lobby, own = room.table is None, room.seat_of(digest)
    if seat == room.host and own in room.players and own != seat:  # Else a host who vanished would strand the rest.
        _require_abandoned(room, seat, wait)
    elif not (in_lobby and own == seat):
        require_host(room, digest)
        if not in_lobby:
            _require_abandoned(room, seat, wait)
    room.set_seat(seat, Seat(kind) if in_lobby or kind == HUMAN else replace(room.seats[seat], kind=kind))
    room.offer = None
    room.announce(say("server.notice.freed" if kind == HUMAN else "server.notice.bot-seated", number=seat + 1))
    _start_when_full(room)


def _require_abandoned(room: Room, seat: int, wait: float) -> None:
    """Whoever takes a seat sees its cards, so one in play is not given away lightly."""
    wanted = room.seats[seat]
    if room.progress.status == "over":
        raise Refusal(409, say("move.game-over"))
    is_out_of_time = room.clocks is not None and room.clocks.left[seat] == 0
    if not wanted.is_human and (not wanted.digests or is_out_of_time):
        raise Refusal(409, say("server.bot-stays"))
    if wanted.has_player and room.deadline is not None and room.control and room.control.seconds >= _SLOW_GAME:
        raise Refusal(409, say("server.clock-decides"))
    if wanted.has_player and wait > 0:
        raise Refusal(409, say("server.not-away", n=max(round(wait), 1)))


def set_listed(room: Room, digest: str | None, listed: bool) -> None:
    require_host(room, digest)
    room.listed = listed


def leave(room: Room, digest: str | None) -> None:
    """Give up a token's place. The last to do so erases the room."""
    seat = room.seat_of(digest)
    if seat is None:
        room.host_digests = ()
    elif room.table is None:
        room.set_seat(seat, Seat())
    elif room.progress.status == "playing" and seat in room.players and len(room.players) > 1 and not room.local:
        raise Refusal(409, say("server.resign-first"))
    else:
        room.set_seat(seat, replace(room.seats[seat], digests=()))
    room.offer = None
    room.is_erased = not room.host_digests and not room.held_seats


def require_host(room: Room, digest: str | None) -> None:
    if digest not in room.host_digests and (room.host is None or room.seat_of(digest) != room.host):
        raise Refusal(403, say("server.not-host"))


def _start_when_full(room: Room) -> None:
    if room.table is None and not room.open_seats:
        room.table = Table.start(room.game, [RecordedSeat()] * len(room.seats), room.options, length=room.games)
        room.note(Entry("table", text=room.table.record()))
