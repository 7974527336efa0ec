"""What needs everyone's consent: a take-back, the next game of a match, a rematch. Each function changes a draft."""

from dataclasses import replace

from deadhand.core.message import say
from deadhand.rooms import lobby, play
from deadhand.rooms.entries import Entry
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import HUMAN, Offer, OfferKind, Room, Seat

_MAX_ENTRIES = 20_000
"""Only undoing can add entries without end, so it stops at this many."""


def agree(room: Room, seat: int | None, kind: OfferKind) -> None:
    """Make an offer, or join the same one; carry it out when nobody is left to ask."""
    room.started()
    if kind == "rematch" and room.rematch:
        return
    voters = _voters(room, kind)
    if seat is None or seat not in voters:
        raise Refusal(403, say("server.not-playing"))
    offer = room.offer if room.offer and room.offer.kind == kind else _propose(room, seat, kind)
    room.offer = offer = replace(offer, agreed=tuple(sorted({*offer.agreed, seat})))
    if set(voters) <= set(offer.agreed):
        room.offer = None
        if kind == "undo":
            _undo(room, offer.by)
        elif kind == "next":
            play.deal_next(room)
        else:
            _rematch(room)


def decline(room: Room, seat: int | None) -> None:
    if room.offer is not None:
        if seat not in _voters(room, room.offer.kind):
            raise Refusal(403, say("server.not-playing"))
        room.announce(say("server.notice.withdrawn" if seat == room.offer.by else "server.notice.declined", seat=seat))
        room.offer = None


def undo_point(room: Room, seat: int | None) -> int | None:
    """How many moves would stand if `seat` took back its last decision; None if it cannot."""
    if room.table is None or seat is None or seat not in room.players or room.entries >= _MAX_ENTRIES:
        return None
    return room.table.undo_point(seat, between_people=room.is_shared)


def _voters(room: Room, kind: OfferKind) -> list[int]:
    """Someone who resigned to a bot has no more say in this game, but is welcome in a rematch."""
    return room.held_seats if kind == "rematch" else room.players


def _propose(room: Room, seat: int, kind: OfferKind) -> Offer:
    status = room.progress.status
    if kind == "undo" and undo_point(room, seat) is None:
        raise Refusal(409, say("game.no-take-back" if room.is_shared else "game.no-undo"))
    if kind == "next" and status != "between":
        raise Refusal(409, say("game.match-over" if status == "over" else "game.unfinished"))
    if kind == "rematch" and status != "over":
        raise Refusal(409, say("server.not-over"))
    return Offer(kind, seat, ())


def _undo(room: Room, seat: int) -> None:
    point = undo_point(room, seat)
    assert point is not None, "every change to the table or the seats ends an offer"
    room.started().rewind(point)
    room.note(Entry("undo", seat, str(point)))
    room.announce(say("server.notice.undone", seat=seat))


def _rematch(room: Room) -> None:
    seats = [replace(each, kind=HUMAN) if each.digests else Seat(each.kind) for each in room.seats]
    options = room.options | {"first": (room.options["first"] + 1) % len(seats)}
    kept = {name: getattr(room, name) for name in ("games", "control", "hints", "local", "host")}
    room.sequel = lobby.new_room(room.game, seats, options, **kept)
    room.rematch = room.sequel.id
