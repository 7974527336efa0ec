"""The answer to each request of docs/club.md, in the manner of `rooms.answers`."""

from collections.abc import Callable
from typing import Any

from deadhand.club import members, pages, seeking
from deadhand.club.ledger import Ledger, Member, Wish
from deadhand.club.service import club_of
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.games import GAMES, settle_options
from deadhand.rooms import tokens
from deadhand.rooms.callers import Caller
from deadhand.rooms.errors import Refusal
from deadhand.rooms.states import Data


async def own_member(caller: Caller) -> Data:
    """The caller as a member of the club; null if they are none."""
    return pages.own_entry(await club_of(caller).member_of(caller.player))


async def change_member(caller: Caller, name: str | None = None, listed: bool | None = None) -> Data:
    """Joins the club, renames the caller, or lists or unlists them. A newcomer needs a name."""
    club = club_of(caller)
    if not caller.player:
        raise Refusal(401, say("server.no-player"))
    if listed:
        await caller.permit("list")
    club.use_quota("players", caller.address)

    def change(ledger: Ledger) -> Member:
        member = members.join(ledger, caller.player, name or "", club.most_members)
        return members.change(ledger, member.id, name, listed)

    return pages.own_entry(await club.store.amend(change))


async def erase_member(caller: Caller) -> None:
    """Erases the caller's name and ratings for good. Their games still count for their opponents."""

    def erase(ledger: Ledger) -> None:
        while member := ledger.member_of(caller.player):  # Linked devices may each have joined.
            members.erase(ledger, member.id)

    if await club_of(caller).member_of(caller.player):
        await club_of(caller).store.amend(erase)


async def leaderboard(caller: Caller, game: str, start: int = 0) -> Data:
    """The listed players, the established before the provisional; and the caller's `own` line."""
    return await _read(caller, pages.leaders, _known(game), start)


async def player_page(caller: Caller, member: str, game: str) -> Data:
    """A listed player's rating, or the caller's, with its latest values as a `graph`."""
    return await _read(caller, pages.player, member, _known(game))


async def player_games(caller: Caller, member: str, game: str, before: int | None = None) -> Data:
    """Their rated games, newest first. If there are `more`, ask for those `before` the last one's `number`."""
    return await _read(caller, pages.games, member, _known(game), before)


async def player_opponents(caller: Caller, member: str, game: str, start: int = 0) -> Data:
    """Their score against each opponent, the most often met first."""
    return await _read(caller, pages.opponents, member, _known(game), start)


async def own_result(caller: Caller, room: str) -> Data:
    """What a rated room has done to the caller's rating; null if nothing."""
    return await _read(caller, pages.result, room) if tokens.is_id(room) else {"result": None}


async def who_waits(caller: Caller) -> Data:
    """Those who are waiting for a game, the longest first."""
    return await _read(caller, pages.waiting, caller.service.clock.now())


async def begin_waiting(
    caller: Caller, game: str, seats: int = 2, clock: Data | None = None, rated: bool = False, name: str = ""
) -> None:
    """Waits for others who wish the same, in place of any earlier wish. A newcomer joins the club as `name`."""
    club = club_of(caller)
    settle_options(game, seats, {})
    await caller.permit("open")
    member = await club.enrol(caller.address, caller.player, name)
    club.use_quota("rooms", caller.address)
    await club.store.amend(seeking.begin, member.id, Wish(game, seats, rated, **clock or {}), club.clock.now())


async def keep_waiting(caller: Caller) -> Data:
    """To be sent every second or two while waiting, until it names the `room`. It also says who else waits."""
    club, seek = club_of(caller), None
    if member := await club.member_of(caller.player):
        seek = await club.store.amend(lambda ledger: seeking.call(ledger, member.id, club.clock.now()))
    status = "idle" if seek is None else "dealt" if seek.room_id else "picked" if seek.party else "waiting"
    return {"status": status, "room": seek and seek.room_id, **await who_waits(caller)}


async def stop_waiting(caller: Caller) -> Data:
    """Stops waiting. It names a `room` if the caller had been dealt in already."""
    member = await club_of(caller).member_of(caller.player)
    return {"room": member and await club_of(caller).store.amend(seeking.end, member.id)}


async def _read(caller: Caller, page: Callable[..., Data], *args: Any) -> Data:
    club = club_of(caller)
    return await club.store.consult(
        lambda ledger: page(pages.Reader(ledger, ledger.member_of(caller.player), club.lists_publicly), *args)
    )


def _known(game: str) -> str:
    if game not in GAMES:
        raise Refusal(404, say("setup.unknown-game", name=excerpt(game), known=list(GAMES)))
    return game
