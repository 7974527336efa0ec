"""Who sits where: taking a seat, lending it, coming back and leaving. Each function changes a draft."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from deadhand.core.message import say
from deadhand.core.names import check_name
from deadhand.core.usertext import clean_name
from deadhand.rooms import lobby, play, rated, tokens
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import HUMAN, Header, Room, Seat

_SLOW_GAME = 3600
"""With this many seconds on the clock, being away is part of the game."""
_CONTEST_PATIENCE = 4
"""Losing a seat in a contest is last place, so it takes this many times as long."""
_THINKING_PATIENCE = 20
"""And this many times for someone who stays connected, who could else put off a defeat for ever."""
_REMOVED_KEPT = 32


class Absent(NamedTuple):
    """A seat's player must stay away for `wait` more of `seconds` to have abandoned it. `now` is Unix time."""

    wait: float
    seconds: float
    now: float
    uptime: float


def sit(
    room: Room, digests: Sequence[str], name: str, wanted: int | None, request: str | None, member: str | None = None
) -> int:
    """The seat goes to the first of `digests`. Whoever asks again for the seat that they have is given the same."""
    cleaned, free = clean_name(name) or None, room.open_seats
    for seat in room.seats_of(digests):
        each = room.seats[seat]
        is_same = wanted == seat if wanted is not None else cleaned is not None and cleaned == each.name
        if is_same or (request and request == each.request):
            room.is_unchanged = True
            return seat
    if request in room.requests:
        raise Refusal(409, say("server.removed"))
    if not free or (room.is_contest and room.table):
        raise Refusal(409, say("server.room-full"))
    if room.rated and (not member or room.seats_of(digests) or any(each.member == member for each in room.seats)):
        raise Refusal(409, say("club.rated.one-seat"))
    seat = free[0] if wanted is None else wanted
    if seat not in free:
        raise Refusal(409, say("server.seat-taken"))
    # A person can be asked for another name. A program may well repeat one, which is then shown with a number.
    # So is a member's, which is not theirs to choose anew at each table.
    check_name(name, [each.name for each in room.seats] if tokens.is_player(digests[0]) and not member else ())
    room.set_seat(seat, Seat(HUMAN, cleaned, (digests[0],), request=request, member=member))
    room.removed = tuple(each for each in room.removed if each not in digests)
    room.remember(request)
    room.note_hand_seen(seat)
    _tell(room, "sat", seat)
    return seat


def assign(room: Room, digests: Collection[str], seat: int, kind: str, absent: Absent) -> None:
    """Free a seat or give it to a bot. An absent player's seat is only lent to the bot."""
    if not 0 <= seat < len(room.seats):
        raise Refusal(404, say("server.no-seat"))
    in_lobby, mine, before = room.table is None, room.seats_of(digests), room.seats[seat]
    if room.progress.status == "over":
        require_host(room, digests)
        raise Refusal(409, say("move.game-over"))
    if room.is_contest and (kind == HUMAN) != in_lobby:
        raise Refusal(409, say("club.rated.no-bots" if in_lobby else "club.seat-is-fixed"))
    if seat in mine and (in_lobby or (kind == HUMAN and before.is_human)):
        return _give_up(room, seat, kind)
    is_host_away = seat == room.host and seat not in mine and any(each in room.players for each in mine)
    is_rival = room.is_undecided and seat not in mine and any(each in room.players for each in mine)
    if not (is_host_away or is_rival):  # Else a host who vanished would strand the rest.
        require_host(room, digests)
    if room.is_undecided:
        _require_holding_up(room, seat, kind, absent)
        room.note_leaver(seat)
    elif is_host_away or not in_lobby:
        _require_abandoned(room, seat, kind, absent, absent.now - room.updated)
    if before.digests and kind != HUMAN and (is_host_away or not in_lobby):
        room.set_seat(seat, replace(before, kind=kind, absence="lent"))
        return _tell(room, "lent", seat)
    room.set_seat(seat, Seat(kind))
    room.removed = (*room.removed, *before.digests)[-_REMOVED_KEPT:]
    return _tell(room, "bot-seated" if kind != HUMAN else "removed" if before.digests else "freed", seat)


def _give_up(room: Room, seat: int, kind: str) -> None:
    digests = room.seats[seat].digests
    room.set_seat(seat, Seat(kind))
    if room.table and not room.held_seats:
        room.host_digests = digests
    _tell(room, "gave-up" if kind == HUMAN else "bot-seated", seat)


def _require_abandoned(room: Room, seat: int, kind: str, absent: Absent, idle: float) -> None:
    wanted, wait = room.seats[seat], absent.wait
    is_awaited = seat == room.progress.to_act and seat in room.unseen
    if is_awaited:  # A page that is out of sight may stay connected for ever.
        wait = min(wait, absent.seconds - idle)
    allowed = room.control.seconds if room.control and room.table else 0
    has_no_deadline = is_awaited or room.progress.status == "between"
    if not wanted.is_human and wanted.absence != "lent":
        raise Refusal(409, say("server.bot-stays"))
    if wanted.has_player and allowed >= _SLOW_GAME and not (has_no_deadline and idle >= allowed):
        raise Refusal(409, say("server.clock-decides"))
    if wanted.has_player and wait > 0:
        raise Refusal(409, say("server.not-away", n=max(round(wait), 1)))
    if wanted.digests and kind == HUMAN and room.table and not room.takeover:
        raise Refusal(409, say("server.seat-is-theirs"))


def _require_holding_up(room: Room, seat: int, kind: str, absent: Absent) -> None:
    if room.deadline is not None:
        raise Refusal(409, say("club.clock-decides"))
    is_awaited = room.progress.to_act == seat or (room.offer is not None and seat not in room.offer.agreed)
    idle = absent.uptime - (room.awaited_since or 0)
    held_up = idle if is_awaited else 0
    if held_up >= (patience := _THINKING_PATIENCE * absent.seconds):
        absent = absent._replace(wait=0)
    elif absent.wait >= absent.seconds and room.seats[seat].has_player and seat not in room.unseen:  # They are here.
        raise Refusal(409, say("club.still-thinking", n=math.ceil(patience / 60)))
    _require_abandoned(room, seat, kind, absent, idle)
    if seat not in room.leavers and held_up < (patience := _CONTEST_PATIENCE * absent.seconds):
        raise Refusal(409, say("club.not-holding-up", n=round(patience)))


def take_back(room: Room, seat: int | None) -> None:
    if seat in room.players:
        room.is_unchanged = True
        return
    if room.progress.status == "over":
        raise Refusal(409, say("move.game-over"))
    if seat is None or room.seats[seat].absence != "lent":
        raise Refusal(409, say("server.bot-stays"))
    room.set_seat(seat, replace(room.seats[seat], kind=HUMAN, absence=None))
    _tell(room, "returned", seat)


def leaving(room: Header, seats: Collection[int]) -> Literal["free", "resign-first", "concedes"]:
    """What it would mean to leave these seats."""
    others = [each for seat, each in enumerate(room.seats) if seat not in seats]
    if not set(seats) & set(room.players) or not any(each.has_player or each.absence == "lent" for each in others):
        return "free"
    if room.progress.status == "playing" and not room.local:
        return "resign-first"
    return "concedes" if room.progress.status == "between" else "free"


def leave(room: Room, digests: Collection[str], seats: Sequence[int]) -> None:
    """Give up these seats, and the caller's place as host. The last to do so erases the room."""
    status, cost = room.progress.status, leaving(room, seats)
    if cost == "resign-first":
        raise Refusal(409, say("server.resign-first"))
    room.keeps_date = status == "over" or not set(seats) & set(room.players)
    room.removed = tuple(each for each in room.removed if each not in digests)
    if set(digests) & set(room.host_digests):
        room.host_digests = ()
    for seat in seats:
        room.note_leaver(seat)
        if cost == "concedes" and seat in room.players:
            play.concede_match(room, seat)
        each = room.seats[seat]
        absence = "resign" if each.absence == "lent" and status != "over" else each.absence
        room.set_seat(seat, replace(each, digests=(), absence=absence) if room.table else Seat())
        _tell(room, "left", seat)
    room.is_erased = not room.host_digests and not room.held_seats and (bool(seats) or room.table is not None)


def adopt(room: Room, digests: Collection[str], player: Sequence[str]) -> None:
    """Let a player have all that these tokens open. A seat that has a player already is thereby seen by two."""
    before = room.seats, room.host_digests
    for seat in set(room.seats_of(digests)) - set(room.seats_of(player)):
        each = room.seats[seat]
        if any(map(tokens.is_player, each.digests)):
            room.note_hand_seen(seat)
        room.set_seat(seat, replace(each, digests=tokens.added(each.digests, player[0])))
    if set(digests) & set(room.host_digests) and not set(player) & set(room.host_digests):
        room.host_digests = tokens.added(room.host_digests, player[0])
    rated.keep_one_to_a_seat(room)
    room.keeps_date, room.is_unchanged = True, before == (room.seats, room.host_digests)


def sharers(room: Header, player: Collection[str]) -> set[str]:
    """The tokens and the other players that open any of a player's places."""
    places = [*(each.digests for each in room.seats), room.host_digests]
    return {digest for held in places if set(held) & set(player) for digest in held} - set(player)


def shut_out_sharers(room: Room, player: Collection[str]) -> None:
    """They are told so, but on a private server, whose rooms any of its browsers may reopen."""
    others = sharers(room, player)
    for seat in room.seats_of(player):
        each = room.seats[seat]
        room.set_seat(seat, replace(each, digests=tuple(it for it in each.digests if it not in others)))
    if set(room.host_digests) & set(player):
        room.host_digests = tuple(it for it in room.host_digests if it not in others)
    if not room.local:
        room.removed = (*room.removed, *sorted(others))[-_REMOVED_KEPT:]
    room.keeps_date, room.is_unchanged = True, not others


def set_listed(room: Room, digests: Collection[str], listed: bool) -> None:
    require_host(room, digests)
    room.listed = listed


def require_host(room: Room, digests: Collection[str]) -> None:
    if room.host not in room.seats_of(digests) and not set(digests) & set(room.host_digests):
        raise Refusal(403, say("server.not-host"))


def _tell(room: Room, change: str, seat: int) -> None:
    """An offer was made to those who sat there before."""
    room.drop_offer()
    room.announce_seat(change, seat)
    lobby.start_when_full(room)
