"""What readers are told of the club. Like a view it is built up field by field, and only of what they may know.

Of someone who is not listed, strangers learn nothing. Their opponents know their name, from the table.
"""

from typing import NamedTuple

from deadhand.club import members, seeking
from deadhand.club.ledger import Ledger, Member, Placing, Rating
from deadhand.club.ratings import ESTABLISHED, points
from deadhand.core.message import say
from deadhand.rooms.errors import Refusal
from deadhand.rooms.states import Data

LEADERS, GAMES, OPPONENTS, GRAPH = 50, 20, 20, 100
"""How many are given at a time."""


class Reader(NamedTuple):
    ledger: Ledger
    own: Member | None
    lists_publicly: bool

    def is_public(self, member: Member) -> bool:
        return member.listed and self.lists_publicly

    def may_open(self, member: Member) -> bool:
        return member == self.own or self.is_public(member)

    def open(self, member_id: str) -> Member:
        if not self.may_open(member := members.find(self.ledger, member_id)):
            raise Refusal(404, say("club.no-member"))
        return member

    def mention(self, member: Member | None, *, is_known: bool) -> Data:
        """An `id` is given only if its page would open."""
        if member and self.may_open(member):
            return {"id": member.id, "name": member.name}
        return {"id": None, "name": member.name if member and is_known else None}


def own_entry(member: Member | None) -> Data:
    return {"member": member and {"id": member.id, "name": member.name, "listed": member.listed}}


def leaders(reader: Reader, game: str, start: int) -> Data:
    found = reader.ledger.leaders(game, start, LEADERS + 1) if reader.lists_publicly else []
    lines = [_line(member, rating, rank) for rank, (member, rating) in enumerate(found[:LEADERS], start + 1)]
    own = reader.own and _standing(reader, reader.own, game)
    return {"players": lines, "more": len(found) > LEADERS, "own": own, "established": ESTABLISHED}


def player(reader: Reader, member_id: str, game: str) -> Data:
    member = reader.open(member_id)
    latest = reader.ledger.placings_of(member.id, game, GRAPH)[::-1]
    graph = [points(skill.mu) for skill in (*(each.before for each in latest[:1]), *(each.after for each in latest))]
    about = {"is_own": member == reader.own, "listed": reader.is_public(member), "established": ESTABLISHED}
    return _standing(reader, member, game) | about | {"graph": graph}


def games(reader: Reader, member_id: str, game: str, before: int | None) -> Data:
    """A room's id shows everyone's name and cards. So it is given to its players, and to all if all are listed."""
    ledger, member = reader.ledger, reader.open(member_id)
    latest = ledger.placings_of(member.id, game, GAMES + 1, before)
    tables = ledger.games_numbered([each.number for each in latest[:GAMES]])[::-1]
    named = ledger.members({each.member for seats in tables for each in seats})
    kept = ledger.rooms_among([each.room_id for each in latest])

    def told(seats: list[Placing]) -> Data:
        own = next(each for each in seats if each.member == member.id)
        was_there = reader.own is not None and any(each.member == reader.own.id for each in seats)
        is_open = was_there or all(each.member in named and reader.is_public(named[each.member]) for each in seats)
        others = [
            reader.mention(named.get(each.member), is_known=was_there) | {"place": each.place}
            for each in sorted(seats, key=lambda each: each.place)
            if each is not own
        ]
        room = own.room_id if is_open and own.room_id in kept else None
        return _result(own) | {"number": own.number, "ended": own.ended, "room": room, "opponents": others}

    return {"games": [told(seats) for seats in tables], "more": len(latest) > GAMES}


def opponents(reader: Reader, member_id: str, game: str, start: int) -> Data:
    member = reader.open(member_id)
    found = reader.ledger.scores_of(member.id, game, start, OPPONENTS + 1)
    lines = [reader.mention(other, is_known=member == reader.own) | score._asdict() for other, score in found]
    return {"opponents": lines[:OPPONENTS], "more": len(found) > OPPONENTS}


def result(reader: Reader, room_id: str) -> Data:
    own = (each for each in reader.ledger.placings_in(room_id) if reader.own and each.member == reader.own.id)
    return {"result": next((_result(each) | {"member": each.member} for each in own), None)}


def waiting(reader: Reader, now: float) -> Data:
    """To wait is to show one's name, but not one's rating."""
    seeks = seeking.waiting(reader.ledger, now)
    named = reader.ledger.members([each.member for each in seeks])
    lines = [
        {
            **reader.mention(member, is_known=reader.lists_publicly),
            "rating": points(each.mu) if reader.may_open(member) else None,
            "is_own": member == reader.own,
            "game": each.wish.game,
            "seats": each.wish.seats,
            "rated": each.wish.rated,
            "clock": (control := seeking.control_of(each.wish)) and vars(control),
        }
        for each in seeks
        if (member := named.get(each.member))
    ]
    return {"waiting": lines}


def _standing(reader: Reader, member: Member, game: str) -> Data:
    rating = reader.ledger.ratings([member.id], game).get(member.id)
    return _line(member, rating, 1 + reader.ledger.count_ahead(rating) if rating and reader.is_public(member) else None)


def _line(member: Member, rating: Rating | None, rank: int | None) -> Data:
    return {
        "id": member.id,
        "name": member.name,
        "rank": rank,
        "rating": points(rating.mu) if rating else None,
        "provisional": not (rating and rating.is_established),
        "played": rating.played if rating else 0,
        "won": rating.won if rating else 0,
    }


def _result(own: Placing) -> Data:
    now = points(own.after.mu)
    change = now - points(own.before.mu)
    return {"seat": own.seat, "place": own.place, "left": own.has_left, "rating": now, "change": change}
