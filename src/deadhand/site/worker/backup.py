"""One file with all that a browser has stored. docs/site.md gives its format."""

import json
from dataclasses import replace

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.rooms import tokens
from deadhand.rooms.callers import Caller
from deadhand.rooms.entries import Entry, replay
from deadhand.rooms.room import Header
from deadhand.rooms.states import Data
from deadhand.rooms.stored import header_data, read_header
from deadhand.site.worker.store import BrowserStore, change

FORMAT, VERSION = "deadhand-backup", 1

Kept = tuple[Header, list[Entry]]


async def back_up(caller: Caller) -> Data:
    """The page adds what it keeps itself, as `browser`."""
    store = _store(caller)
    found = [await store.load(room.id, None) for room in await store.all()]
    rooms = [{"header": header_data(header), "entries": entries} for header, entries in filter(None, found)]
    return {"format": FORMAT, "version": VERSION, "uptime": caller.service.clock.uptime(), "rooms": rooms}


async def restore(caller: Caller, file: bytes) -> Data:
    """Adds the file's rooms, and brings forward those that it has played further. Nothing here is ever lost.

    A room that has gone different ways here and there is added beside this browser's.
    """
    store = _store(caller)
    rooms, browser = _read(file, caller.service.clock.uptime())
    codes, changes = {room.code for room in await store.all()}, []
    for header, entries in rooms:
        own, played = await store.load(header.id, None) or (None, [])
        if own and played != entries[: len(played)] and entries != played[: len(entries)]:
            header = replace(header, id=tokens.digest(f"{header.id}{entries}")[: len(header.id)])
            own, played = await store.load(header.id, None) or (None, [])
        if own is None:
            while header.code in codes:
                header = replace(header, code=tokens.new_code())
            codes.add(header.code)
            changes.append(change(header, entries, over=None))
        elif len(entries) > len(played):
            header = replace(header, code=own.code, revision=max(header.revision, own.revision + 1))
            changes.append(change(header, entries[len(played) :], over=own.revision))
    if not await store.write(changes):
        raise InputError(say("site.backup.changed"))
    return {"restored": len(changes), "browser": browser}


def _store(caller: Caller) -> BrowserStore:
    assert isinstance(caller.service.store, BrowserStore)
    return caller.service.store


def _read(file: bytes, uptime: float) -> tuple[list[Kept], Data]:
    try:
        data = json.loads(file)
        if data["format"] != FORMAT:
            raise ValueError
        is_newer = data["version"] > VERSION
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError(say("site.backup.not-one", games=say("web.nav.games"))) from None
    if is_newer:
        raise InputError(say("site.backup.newer"))
    try:
        rooms = {room["header"]["id"]: _read_room(room, uptime - data["uptime"]) for room in data["rooms"]}
        return list(rooms.values()), dict(data.get("browser", {}))
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
        raise InputError(say("site.backup.damaged")) from None


def _read_room(room: Data, later: float) -> Kept:
    """It is replayed, so that a damaged room is refused now and not when it is opened."""
    header, entries = read_header(room["header"]), [Entry(*entry) for entry in room["entries"]]
    table = replay(None, entries)
    due = table.game.to_act if table else None
    is_sound = header.revision >= 0 and header.updated >= 0 and tokens.read_code(header.code)
    if not (is_sound and tokens.is_id(header.id) and header.entries == len(entries) and due == header.progress.to_act):
        raise ValueError
    if header.clocks:
        header.clocks = replace(header.clocks, since=header.clocks.since + later)
    return header, entries
