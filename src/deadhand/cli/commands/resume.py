"""`deadhand resume`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from deadhand.cli.flags import Budget, Hints, SaveTo, Seats, Think
from deadhand.cli.language import words
from deadhand.core.errors import InputError
from deadhand.core.files import is_kept
from deadhand.core.message import say
from deadhand.core.usertext import excerpt


def resume(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help=words("help.resume.file"))] = None,
    seats: Seats = None,
    think: Think = None,
    budget: Budget = None,
    save: SaveTo = None,
    hints: Hints = False,
) -> None:
    """The file is kept up to date, unless it is not in Unicode or holds notes that rewriting would drop."""
    from deadhand.cli.terminal import saves
    from deadhand.cli.terminal.playing import new_save, play_at
    from deadhand.cli.terminal.seats import label, read_kinds, recorded_kinds
    from deadhand.table.replay import load_table

    file = file or saves.latest_unfinished()
    text = saves.read_record_file(file)
    table = load_table(text)
    in_place = not save and file.is_file() and not is_kept(file) and saves.holds_only(text, table)
    kinds = read_kinds(seats) if seats else recorded_kinds(table)
    if len(kinds) != table.game.players:
        raise InputError(say("terminal.seat-count", seats=len(kinds), players=table.game.players))
    table.seats = [replace(seat, bot=label(kind)) for seat, kind in zip(table.seats, kinds, strict=True)]
    same_file = save is not None and save.resolve() == file.resolve()
    if same_file and is_kept(file):
        raise InputError(say("input.kept-as-it-is", path=excerpt(file, 200)))
    kept = saves.Save(table, file, is_written=not seats) if in_place or same_file else new_save(table, save)
    play_at(table, kinds, kept, think, budget, hints)
