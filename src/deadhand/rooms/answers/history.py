"""Finished games: stepping through them, and records out and in."""

from collections.abc import Callable
from datetime import UTC, datetime
from itertools import islice

from deadhand.core.decoding import decode
from deadhand.core.game import Game, seen_moves, witness_of
from deadhand.rooms import lobby
from deadhand.rooms.answers.finding import summaries
from deadhand.rooms.callers import Caller, Visitor
from deadhand.rooms.room import Change, Room
from deadhand.rooms.states import Data, picture
from deadhand.table.replay import load_table
from deadhand.table.rewinding import positions
from deadhand.table.table import Table

_PAGE = 200


async def replay(caller: Visitor, game: int | None = None, seat: int | None = None, start: int = 0) -> Data:
    """The positions of a finished game as a seat saw them: the deal, then one after each move."""
    finished = caller.room.finished_game(game)
    index = caller.room.started().games.index(finished)
    page = await caller.service.background.run(replay_page, finished, seat, start)
    if page and page[-1]["view"]["is_over"] and (outcome := caller.room.progress.outcomes[index]).stand_ins:
        page[-1]["view"]["prompt"] = page[-1]["events"][-1] = outcome.words().to_dict()
    return {
        "room": (await summaries(caller, [caller.room], lambda _: caller.digests))[0],
        "game_index": index,
        "total": len(finished.history) + 1,
        "start": start,
        "positions": page,
    }


async def export_record(caller: Visitor) -> Data:
    """The record, once the whole match is over. It shows every hidden card and seed."""
    room, made = caller.room, datetime.fromtimestamp(caller.room.created, UTC)
    return {"name": f"{room.game}-{made:%Y-%m-%d}-{room.code}.txt", "text": room.record()}


async def import_record(caller: Caller, record: bytes, language: str = "en", encoding: str | None = None) -> Data:
    """Makes a room from a record, with a key for each person's seat. An unfinished game goes on."""
    caller.service.check_quota("imports", caller.address)
    read = await caller.service.background.run(decode, record, language, encoding)
    return await open_table(caller, lambda: load_table(read.text)) | {"notice": read.notice and read.notice.to_dict()}


async def open_table(caller: Caller, make: Callable[[], Table], *log: Change) -> Data:
    """A new room around a table that is slow to make, with what has happened to its seats so far."""
    service = caller.service

    async def imported() -> Room:
        service.use_quota("imports", caller.address)
        room = await service.background.run(
            lambda: lobby.imported_room(make(), service.bots.names, local=service.private)
        )
        room.log = log
        return room

    return await caller.open_room(imported, seated=True)


def replay_page(game: Game, seat: int | None, start: int) -> list[Data]:
    """Some of a game's positions, from `start` on. Of a seat's record, the moves are spelled as that seat saw them."""
    game.view(seat)  # Refuses a seat that the game does not have.
    page: list[Data] = []
    witness = witness_of(game)
    history = game.history if witness is None else [(each.seat, each.move) for each in seen_moves(game, witness)]
    steps = enumerate(zip([(None, None), *history], positions(game), strict=True))
    told = 0
    for number, ((mover, move), position) in islice(steps, start + _PAGE):
        if number >= start - 1:
            events = position.events(seat)
            if number >= start:
                news = [event.to_dict() for event in events[told:]]
                page.append({"seat": mover, "move": move, "events": news, **picture(position.view(seat))})
            told = len(events)
    return page
