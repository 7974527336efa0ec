"""Starting or resuming a game at the terminal, and leaving it with nothing lost."""

import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rich.text import Text

from deadhand.bots.registry import LEVELS
from deadhand.cli.failures import FAILED
from deadhand.cli.terminal.saves import (
    Save,
    Stopped,
    check_unused,
    for_shell,
    ignore_signals,
    latest_unfinished,
    read_record_file,
    stopping_gently,
)
from deadhand.cli.terminal.screen import CAUTION
from deadhand.cli.terminal.seats import read_kinds
from deadhand.cli.terminal.session import Session
from deadhand.cli.terminal.turns import take_turns
from deadhand.core.errors import InputError
from deadhand.core.files import write_atomically
from deadhand.core.message import say
from deadhand.core.options import write_value
from deadhand.core.usertext import excerpt
from deadhand.games import ruleset_of
from deadhand.table.replay import load_table
from deadhand.table.table import Table


def play_at(
    table: Table, kinds: list[str | None], save: Save, think: float | None, budget: int | None, hints: bool
) -> None:
    """Play until the end, or until the players leave. However that happens, the game is saved."""
    session = Session(table, kinds, save, think, budget, hints)
    with stopping_gently():
        try:
            try:
                take_turns(session)
            finally:
                ignore_signals()
        except EOFError:
            pass
        except Stopped as stop:
            sys.exit(stop.status)
        finally:
            _leave(session)


def new_save(table: Table, path: Path | None) -> Save:
    """A file that was asked for is tried at once, while nothing can yet be lost."""
    if path:
        check_unused(path)
        write_atomically(path, "")
    return Save(table, path)


def resume_game(
    file: Path | None, seats: str | None, path: Path | None, think: float | None, budget: int | None, hints: bool
) -> None:
    """Go on with a record. Its file is kept up to date, unless it holds notes that rewriting would drop."""
    file = file or latest_unfinished()
    text = read_record_file(file)
    table = load_table(text)
    in_place = not path and file.is_file() and _holds_only(text, table)
    kinds = read_kinds(seats) if seats else _recorded_kinds(table)
    if len(kinds) != table.game.players:
        raise InputError(say("terminal.seat-count", seats=len(kinds), players=table.game.players))
    table.seats = [replace(seat, bot=kind and excerpt(kind)) for seat, kind in zip(table.seats, kinds, strict=True)]
    same_file = path is not None and path.resolve() == file.resolve()
    save = Save(table, file, is_written=not seats) if in_place or same_file else new_save(table, path)
    play_at(table, kinds, save, think, budget, hints)


def _holds_only(text: str, table: Table) -> bool:
    """Whether `text` is the table's record and no more, as this release writes it or as an older one did."""
    record = older = table.record()
    for name, value in ruleset_of(table.game.name).former.items():
        older = older.replace(f"\noption {name}: {write_value(value)}\n", "\n")
    return text.split() in (record.split(), older.split())


def _recorded_kinds(table: Table) -> list[str | None]:
    """Anyone may have typed a record, so it may name only our own bots."""
    for seat in table.seats:
        if seat.bot and seat.bot not in LEVELS:
            raise InputError(say("terminal.foreign-bot", name=excerpt(seat.bot)))
    return [seat.bot for seat in table.seats]


def _leave(session: Session) -> None:
    """Save first, and only then talk: the terminal may be gone."""
    screen, save = session.screen, session.save
    is_saved = save.write_somewhere()
    with suppress(OSError):
        if session.hides_hands and session.viewer is not None and not session.table.game.is_over:
            screen.wipe()
        screen.blank()
        if is_saved:
            command = "replay" if session.table.is_over else "resume"
            screen.note(f"saved-to-{command}")
            screen.show([Text(f"  deadhand {command} {for_shell(save.path)}", "bold")])
        else:
            screen.note("saved-nowhere", CAUTION)
            screen.show([Text(save.text)])
    if not is_saved:
        sys.exit(FAILED)


sit_down = play_at
