"""Making a room, and starting its game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from deadhand.bots.registry import LEVELS, MATCHED, STEPS, require_level
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.options import Options
from deadhand.core.usertext import excerpt
from deadhand.games import ruleset_of, settle_options
from deadhand.rooms import rated, tokens
from deadhand.rooms.entries import Entry
from deadhand.rooms.room import HUMAN, Room, Seat
from deadhand.table.table import Seat as RecordedSeat
from deadhand.table.table import Table


def new_room(game: str, seats: Sequence[Seat], options: Options, **settings: Any) -> Room:
    room = _room(game, seats, settle_options(game, len(seats), options), **settings)
    if room.rated:
        rated.check_terms(room)
    start_when_full(room)
    return room


def imported_room(table: Table, bots: Collection[str], *, local: bool) -> Room:
    """A room around a record's table. A bot that this server does not offer keeps its label only as a name."""

    def seated(seat: int, each: RecordedSeat) -> Seat:
        if each.bot is None or each.bot in (*bots, *STEPS):
            return Seat(each.bot or HUMAN, each.name, absence=table.replaced(len(table.games)).get(seat))
        return Seat(table.stand_in, each.name or each.bot)

    first, seats = table.games[0], [seated(seat, each) for seat, each in enumerate(table.seats)]
    room = _room(first.name, seats, first.options, games=table.length, local=local, table=table)
    room.note(Entry("table", text=table.record()))
    if not table.game.is_over:
        room.note_seen("import")
    return room


def _room(game: str, seats: Sequence[Seat], settled: dict[str, Any], **more: Any) -> Room:
    return Room(id=tokens.new_id(), code=tokens.new_code(), game=game, options=settled, seats=(*seats,), **more)


def check_kind(game: str, kind: str, bots: Collection[str]) -> str:
    if kind == MATCHED:
        raise InputError(say("matched.error.no-strength"))
    if kind not in (HUMAN, *bots, *STEPS):
        raise InputError(say("server.unknown-seat-kind", kind=excerpt(kind), known=[HUMAN, *bots]))
    if kind in (*LEVELS, *STEPS):
        require_level(ruleset_of(game).name, kind)
    return kind


def issue_keys(room: Room, keys: Mapping[int | None, tokens.Key]) -> None:
    """One more key for each of these seats. That of None is for the host of a room of bots alone."""
    for seat, key in keys.items():
        if seat is None:
            room.host_digests = tokens.added(room.host_digests, key.digest)
        else:
            room.set_seat(seat, replace(room.seats[seat], digests=tokens.added(room.seats[seat].digests, key.digest)))


def start_when_full(room: Room) -> None:
    if room.table is None and not room.open_seats:
        rated.keep_one_to_a_seat(room)
        room.table = Table.start(room.game, [RecordedSeat()] * len(room.seats), room.options, length=room.games)
        room.note(Entry("table", text=room.table.record()))
