"""Moving, resigning and running out of time. Each function changes a draft."""

from collections.abc import Collection
from dataclasses import replace

from deadhand.core.message import say
from deadhand.rooms.entries import Entry
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Room
from deadhand.table.outcomes import Concession


def move(room: Room, seat: int | None, text: str, version: int, uptime: float) -> None:
    """A person's move. The order of the checks is part of the API."""
    _require_version(room, version)
    if is_out_of_time(room, uptime):
        raise Refusal(409, say("server.out-of-time"))
    require_turn(room, seat)
    room.note(Entry("move", seat, room.started().play(text)))
    if seat in room.unseen:
        room.unseen = tuple(each for each in room.unseen if each != seat)


def see_table(room: Room, digests: Collection[str]) -> None:
    unseen = tuple(seat for seat in room.unseen if seat not in room.seats_of(digests))
    room.unseen, room.keeps_date, room.is_unchanged = unseen, True, unseen == room.unseen


def require_turn(room: Room, seat: int | None) -> None:
    game = room.started().game
    if game.is_over:
        raise Refusal(403, say("move.game-over"))
    if seat != game.to_act or seat not in room.players:
        raise Refusal(403, say("server.not-your-turn"))


def bot_move(room: Room, text: str | None, version: int) -> None:
    """What a bot chose at `version`. None deals the next game of a match among bots."""
    _require_version(room, version)
    if not room.bot_is_due:
        raise Refusal(409, say("server.stale"))
    if text is None:
        deal_next(room)
    else:
        room.note(Entry("move", room.progress.to_act, room.started().play(text)))


def deal_next(room: Room) -> None:
    table = room.started()
    table.next_game(fresh=True)  # The last game's replay is public, so nothing may follow from its seed.
    room.note(Entry("deal", text=table.game.record()))


def resign(room: Room, seat: int | None) -> None:
    if room.started().game.is_over:
        raise Refusal(409, say("move.game-over"))
    if seat is None or seat not in room.players:
        raise Refusal(403, say("server.not-playing"))
    _concede(room, seat, "resign")


def concede_match(room: Room, seat: int) -> None:
    """Between games. Of two players, one resigns each game that is left; among more, a bot plays them."""
    if len(room.seats) > 2:
        _replace_by_bot(room, seat, "resign")
    while len(room.seats) == 2 and not room.started().is_over:
        deal_next(room)
        _concede(room, seat, "resign")


def _concede(room: Room, seat: int, cause: Concession) -> None:
    room.started().resign(seat, cause)
    room.note(Entry(cause, seat))
    if len(room.seats) > 2:
        _replace_by_bot(room, seat, cause)


def _replace_by_bot(room: Room, seat: int, cause: Concession) -> None:
    room.set_seat(seat, replace(room.seats[seat], kind=room.started().stand_in, absence=cause))
    room.note_leaver(seat)
    room.announce_seat(cause, seat)


def is_out_of_time(room: Room, uptime: float) -> bool:
    return room.deadline is not None and room.deadline <= uptime


def call_time(room: Room, uptime: float) -> None:
    if not is_out_of_time(room, uptime):
        raise Refusal(409, say("server.stale"))
    assert room.progress.to_act is not None
    _concede(room, room.progress.to_act, "timeout")


def _require_version(room: Room, version: int) -> None:
    room.started()
    if version != room.version:
        raise Refusal(409, say("server.stale"))
