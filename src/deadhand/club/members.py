"""Joining the club, changing one's name, being listed, and leaving."""

import secrets
from dataclasses import replace

from deadhand.club.events import keeping
from deadhand.club.ledger import Ledger, Member
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.names import check_name
from deadhand.rooms.errors import Refusal
from deadhand.rooms.room import Room


def join(ledger: Ledger, player: tuple[str, ...], name: str, most: int) -> Member:
    """Unlisted. Someone who is a member already stays as they are."""
    if member := ledger.member_of(player):
        return member
    member = Member(secrets.token_hex(6), player[0], _proper(ledger, player, name))
    if ledger.count_members() >= most:
        raise Refusal(409, say("club.full", limit=most))
    ledger.put_member(member)
    return member


def change(ledger: Ledger, member_id: str, name: str | None = None, listed: bool | None = None) -> Member:
    """A new name shows in their past and present games too. No two listed names look alike."""
    before = find(ledger, member_id)
    name = before.name if name is None else _proper(ledger, (before.player,), name)
    member = before._replace(name=name, listed=before.listed if listed is None else listed)
    if member.listed and any(other.id != member.id for other in ledger.listed_namesakes(member.name)):
        raise Refusal(409, say("club.name-taken", name=member.name))
    ledger.put_member(member)
    if member.name != before.name:
        ledger.change_rooms_of(member.id, lambda room: _rename(room, member.id, member.name))
        keeping.follow_member(ledger, member.id, member.name)
    return member


def erase(ledger: Ledger, member_id: str) -> None:
    """Their name and ratings go. They keep their seats, and their games still count for their opponents."""
    ledger.change_rooms_of(find(ledger, member_id).id, lambda room: _rename(room, member_id, None))
    keeping.follow_member(ledger, member_id, None)
    ledger.drop_member(member_id)


def find(ledger: Ledger, member_id: str) -> Member:
    if not (member_id.isalnum() and (member := ledger.members([member_id]).get(member_id))):
        raise Refusal(404, say("club.no-member"))
    return member


def _proper(ledger: Ledger, player: tuple[str, ...], name: str) -> str:
    if not (cleaned := check_name(name)):
        raise InputError(say("club.needs-name"))
    if ledger.is_barred(player, cleaned):
        raise Refusal(403, say("club.name-barred"))
    return cleaned


def _rename(room: Room, member_id: str, name: str | None) -> None:
    """An undecided contest still needs the id of someone who is erased, to rate the others."""
    kept = member_id if name or not room.places else None
    room.seats = tuple(replace(it, name=name, member=kept) if it.member == member_id else it for it in room.seats)
