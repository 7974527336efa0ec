"""The rooms of one store, with the parts that they were handed."""

from collections.abc import Collection, Sequence
from typing import Any, Literal

from deadhand.core.message import say
from deadhand.rooms import play, tokens
from deadhand.rooms.errors import Refusal, Unavailable
from deadhand.rooms.parts import Background, Bots, Clock, Store
from deadhand.rooms.registry import Registry
from deadhand.rooms.room import Room
from deadhand.rooms.watchers import Attendance, Watchers

Quota = Literal["rooms", "imports", "wrong_codes", "reactions", "players", "events"]
Privilege = Literal["open", "list"]
"""To make a room or an event, or wait for a game; to show a room or oneself to all."""


class RoomService:
    """Nothing happens unasked: its owner calls `bot_turns.move_for_bot` and `call_time` when a room is due for them.

    As it stands it limits nobody and is alone on its store. A server overrides the methods from `player_of` on.
    """

    private = True
    """One person's own table: whoever reaches it may reopen the rooms that were made on it."""
    address: str | None = None
    """The base of invitations."""
    has_club = False
    lists_publicly = True
    """Whether strangers are shown listed rooms and listed players."""

    def __init__(self, store: Store, clock: Clock, bots: Bots, background: Background, away_seconds: float) -> None:
        self.store, self.clock, self.bots, self.background = store, clock, bots, background
        self.watchers = Watchers(clock.steady, away_seconds)
        self.registry = Registry(store, clock, background, self.watchers)

    async def call_time(self, room_id: str) -> None:
        await self.registry.change(room_id, lambda room: play.call_time(room, self.clock.uptime()))

    async def show_table(self, room: Room, digests: Collection[str]) -> Room:
        """These people are being shown the room, so their clocks need wait no longer."""
        if not room.unseen or set(room.unseen).isdisjoint(room.seats_of(digests)):
            return room
        try:
            return (await self.registry.change(room.id, lambda draft: play.see_table(draft, digests)))[0]
        except Unavailable:
            return room

    async def player_of(self, key: str) -> tuple[str, ...]:
        """The ids whose seats a player's key holds. New seats go to the first.

        A server, where devices can be linked, asks its store instead.
        """
        return (tokens.player_id(key),)

    async def member_for(self, address: str, player: tuple[str, ...], name: str) -> tuple[str, str]:
        """The id and name under which a player sits in a rated room. A newcomer joins the club as `name`."""
        raise Refusal(422, say("club.none"))

    async def permit(self, privilege: Privilege, address: str, player: tuple[str, ...]) -> None:
        """Refuse someone whom the operator does not allow this."""

    def check_quota(self, quota: Quota, who: str) -> None:
        """Refuse someone who has none of it left."""

    def use_quota(self, quota: Quota, who: str) -> None:
        """The same, and count one use."""

    async def elsewhere(self, room_ids: Sequence[str]) -> dict[str, Attendance]:
        """Who is connected to these rooms through other processes."""
        return dict.fromkeys(room_ids, Attendance())

    async def broadcast(self, room_id: str, frame: dict[str, Any]) -> None:
        self.watchers.tell(room_id, frame)
