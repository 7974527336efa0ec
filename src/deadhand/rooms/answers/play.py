"""Playing in a room."""

from typing import Literal

from deadhand.core.errors import InputError
from deadhand.rooms import offers, play
from deadhand.rooms.callers import Holder, Seated, Visitor
from deadhand.rooms.room import OfferKind
from deadhand.rooms.states import Data, events

Reaction = Literal["hello", "nice", "wow", "oops", "thinking", "thanks"]


async def make_move(caller: Holder, move: str, version: int) -> Data:
    """Answers once the move is stored for good. Refusals are checked in the order 401, 409, 403, 422."""
    uptime = caller.service.clock.uptime()
    return await caller.act(lambda room, seat: play.move(room, seat, move, version, uptime))


async def get_state(caller: Visitor) -> Data:
    """The state of the token's seat, or else a spectator's."""
    return await caller.state()


async def get_events(caller: Visitor) -> Data:
    """All that this seat has seen happen in the current game."""
    caller.room = await caller.service.show_table(caller.room, caller.digests)
    return {"version": caller.room.version, "events": events(caller.room, caller.seat)}


async def check_move(caller: Seated, move: str) -> Data:
    """Why a move would be refused. Nothing is played."""
    try:
        play.require_turn(caller.room, caller.seat)  # A refusal speaks of the hand of whoever is to act.
        return {"move": caller.room.started().game.check(move), "refusal": None}
    except InputError as error:
        return {"move": None, "refusal": error.reason.to_dict()}


async def resign(caller: Holder) -> Data:
    """Loses a two-player game. With more players, a bot takes the seat."""
    return await caller.act(play.resign)


async def agree(caller: Holder, kind: OfferKind, anyway: bool = False) -> Data:
    """Proposes, or agrees to, a take-back, the next game of a match, or a rematch.

    With `anyway`, a rematch does not wait for those whom bots have replaced: the bots keep their seats.
    """
    if kind == "rematch" and not caller.room.has_done(caller.request_digest):
        # It waits for all who are playing, so it is enough that one of them may make a room.
        room = caller.room
        willing = (*room.players, *(room.offer.agreed if room.offer else ()))
        table = (*caller.player, *(digest for seat in willing for digest in room.seats[seat].digests))
        if not room.rematch:
            await caller.service.permit("open", caller.address, table)
        caller.service.use_quota("rooms", caller.address)
    return await caller.act(lambda room, seat: offers.agree(room, seat, kind, anyway=anyway))


async def decline(caller: Holder) -> Data:
    """Declines or withdraws the open offer."""
    return await caller.act(offers.decline)


async def react(caller: Seated, reaction: Reaction) -> None:
    """Passes a reaction to everyone who is connected."""
    caller.service.use_quota("reactions", f"{caller.room.id}/{caller.seat}")
    await caller.service.broadcast(caller.room.id, {"type": "reaction", "seat": caller.seat, "reaction": reaction})
