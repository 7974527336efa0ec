"""`deadhand replay`."""

from pathlib import Path
from typing import Annotated

import typer

from deadhand.cli.language import words


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=words("help.replay.file"))],
    move: Annotated[int | None, typer.Option(metavar="N", help=words("help.replay.move"))] = None,
    whole: Annotated[bool, typer.Option("--print", help=words("help.replay.print"))] = False,
) -> None:
    from deadhand.cli.terminal.playback import Playback
    from deadhand.cli.terminal.records import table_in
    from deadhand.cli.terminal.saves import read_record_file

    Playback(table_in(read_record_file(file))).run(move, whole=whole)
