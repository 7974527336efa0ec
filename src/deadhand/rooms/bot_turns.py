"""Which bot moves for a seat, and its move."""

import logging

from deadhand.bots.registry import COMPILED, LEVELS, STEPS, level_behind, levels_of
from deadhand.core.game import View
from deadhand.rooms import play
from deadhand.rooms.parts import Bots
from deadhand.rooms.room import Header
from deadhand.rooms.service import RoomService

log = logging.getLogger(__name__)


async def move_for_bot(service: RoomService, room_id: str) -> None:
    """Make one move or deal, if a bot is due. It is refused if play has gone on while the bot thought."""
    room = await service.registry.get(room_id)
    if room.bot_is_due:
        seat, game = room.progress.to_act, room.started().game
        move = None if seat is None else await _choose(service.bots, room.seats[seat].kind, game.view(seat))
        await service.registry.change(room_id, lambda draft: play.bot_move(draft, move, room.version))


def stand_ins(bots: Bots, room: Header) -> dict[str, str]:
    """The room's bots that are not ready, each with the bot that moves for it."""
    kinds = {it.kind for it in room.seats if level_behind(it.kind) in COMPILED and room.progress.status != "over"}
    return {kind: best for kind in sorted(kinds) if (best := _best_ready(bots, room.game, kind)) != kind}


async def _choose(bots: Bots, kind: str, view: View) -> str:
    """A legal move, even if the bot of that kind is not ready, no longer offered, or faulty."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    kind = _best_ready(bots, view.game, kind)
    try:
        if (move := await bots.think(kind, view)) not in view.legal_moves:
            raise ValueError("the bot chose a move that is not legal")
        return move
    except Exception:
        log.exception("bot failed", extra={"bot": kind, "game": view.game})
        return await bots.think(_substitute(view.game, kind), view)


def _best_ready(bots: Bots, game: str, kind: str) -> str:
    ladder = (*STEPS,) if kind in STEPS else LEVELS
    if level_behind(kind) not in (levels_of(game) if kind in ladder else bots.names):
        return _substitute(game, kind)
    while not bots.ready(game, level_behind(kind)):
        kind = ladder[ladder.index(kind) - 1]
    return kind


def _substitute(game: str, kind: str) -> str:
    """The best other level that needs no compiling."""
    return next((level for level in reversed(levels_of(game)) if level not in (kind, *COMPILED)), kind)
