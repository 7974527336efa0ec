"""What needs everyone's consent: a take-back, the next game of a match, a rematch. Each function changes a draft."""

from dataclasses import replace

from deadhand.core.message import say
from deadhand.rooms import lobby, play
from deadhand.rooms.clocks import Clocks
from deadhand.rooms.entries import Entry
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import HUMAN, Header, Offer, OfferKind, Room, Seat

_MAX_ENTRIES = 20_000
"""Only undoing can add entries without end, so it stops at this many."""


def agree(room: Room, seat: int | None, kind: OfferKind, *, anyway: bool = False) -> None:
    """Make an offer, or join the same one; carry it out when nobody is left to ask.

    `anyway` does not wait for those whom bots have replaced.
    """
    room.started()
    if kind == "rematch" and room.rematch:
        room.is_unchanged = True
        return
    if seat is None or seat not in voters(room, kind):
        raise Refusal(403, say("server.not-playing"))
    offer = room.offer if room.offer and room.offer.kind == kind else _propose(room, seat, kind)
    room.offer = offer = replace(offer, agreed=tuple(sorted({*offer.agreed, seat})))
    if set(room.players if anyway else voters(room, kind)) <= set(offer.agreed):
        room.offer = None
        if kind == "undo":
            _undo(room, offer.by)
        elif kind == "next":
            play.deal_next(room)
        else:
            _rematch(room, offer.agreed)


def decline(room: Room, seat: int | None) -> None:
    if room.offer is not None:
        if seat not in voters(room, room.offer.kind):
            raise Refusal(403, say("server.not-playing"))
        if room.offer.kind == "next" and room.is_undecided and seat != room.offer.by:
            raise Refusal(409, say("club.match-goes-on"))
        room.announce(say("server.notice.withdrawn" if seat == room.offer.by else "server.notice.declined", seat=seat))
        room.offer = None


def undo_point(room: Room, seat: int | None) -> int | None:
    """How many moves would stand if `seat` took back its last decision; None if it cannot."""
    if room.rated or room.table is None or seat is None or seat not in room.players or room.entries >= _MAX_ENTRIES:
        return None
    return room.table.undo_point(seat, between_people=room.is_shared)


def voters(room: Header, kind: OfferKind) -> list[int]:
    """Someone who resigned to a bot has no more say in this game, but is welcome in a rematch."""
    return room.held_seats if kind == "rematch" else room.players


def _propose(room: Room, seat: int, kind: OfferKind) -> Offer:
    status = room.progress.status
    if kind == "undo" and room.rated:
        raise Refusal(409, say("club.rated.no-take-back"))
    if kind == "undo" and undo_point(room, seat) is None:
        raise Refusal(409, say("game.no-take-back" if room.is_shared else "game.no-undo"))
    if kind == "next" and status != "between":
        raise Refusal(409, say("game.match-over" if status == "over" else "game.unfinished"))
    if kind == "next" and room.open_seats:
        raise Refusal(409, say("server.seat-empty"))
    if kind == "rematch" and status != "over":
        raise Refusal(409, say("server.not-over"))
    if kind == "next":
        room.awaited_since = None
    return Offer(kind, seat, ())


def _undo(room: Room, seat: int) -> None:
    point = undo_point(room, seat)
    assert point is not None, "every change to the table or the seats ends an offer"
    if room.started().game.is_over:
        room.note_seen("record")
    if room.clocks and (reading := room.readings[point].split()):
        pairs = zip(room.seats, reading, room.clocks.left, strict=True)
        room.clocks = Clocks(tuple(now if each.absence == "timeout" else float(then) for each, then, now in pairs))
    room.started().rewind(point)
    room.note(Entry("undo", seat, str(point)))
    room.announce(say("server.notice.undone", seat=seat))


def _rematch(room: Room, agreed: tuple[int, ...]) -> None:
    seats = [Seat(HUMAN, it.name, it.digests) if n in agreed else Seat(it.kind) for n, it in enumerate(room.seats)]
    if rated := room.rated and len(agreed) == len(seats) and all(each.member and each.name for each in room.seats):
        seats = [replace(new, member=old.member) for new, old in zip(seats, room.seats, strict=True)]
    options = room.options | {"first": (room.options["first"] + 1) % len(seats)}
    kept = {name: getattr(room, name) for name in ("games", "control", "hints", "takeover", "local")}
    kept["host"] = room.host if room.host in agreed else agreed[0]
    room.sequel = lobby.new_room(room.game, seats, options, rated=rated, **kept)
    room.rematch = room.sequel.id
