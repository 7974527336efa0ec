"""Rooms with a club around them."""

from deadhand.club import members
from deadhand.club.ledger import ClubStore, Member
from deadhand.core.message import say
from deadhand.rooms.callers import Caller
from deadhand.rooms.errors import Refusal
from deadhand.rooms.service import RoomService


class ClubService(RoomService):
    store: ClubStore
    has_club = True
    most_members: int
    most_events: int
    most_entrants: int

    async def member_of(self, player: tuple[str, ...]) -> Member | None:
        return await self.store.consult(lambda ledger: ledger.member_of(player)) if player else None

    async def enrol(self, address: str, player: tuple[str, ...], name: str) -> Member:
        """The player as a member. Only a newcomer's `name` is used."""
        if not player:
            raise Refusal(401, say("server.no-player"))
        if member := await self.member_of(player):
            return member
        self.use_quota("players", address)
        return await self.store.amend(members.join, player, name, self.most_members)

    async def member_for(self, address: str, player: tuple[str, ...], name: str) -> tuple[str, str]:
        member = await self.enrol(address, player, name)
        return member.id, member.name


def club_of(caller: Caller) -> ClubService:
    assert isinstance(caller.service, ClubService), "only a server has the club's routes"
    return caller.service
