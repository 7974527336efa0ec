"""`deadhand judge`."""

import io
import sys
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from deadhand.cli.failures import FAILED
from deadhand.cli.language import language, words
from deadhand.cli.terminal.parts import game_with
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.text.speaker import Speaker


def judge(
    sides: Annotated[
        list[str] | None, typer.Argument(metavar="[MINE vs THEIRS]", help=words("help.judge.sides"))
    ] = None,
    visible: Annotated[list[str] | None, typer.Option(metavar="CARDS", help=words("help.judge.visible"))] = None,
    fog: Annotated[bool, typer.Option("--fog", help=words("help.judge.fog"))] = False,
    pool: Annotated[bool, typer.Option("--pool", help=words("help.judge.pool"))] = False,
    completed_first: Annotated[str | None, typer.Option(metavar="mine|theirs", help=words("help.judge.first"))] = None,
    batch: Annotated[Path | None, typer.Option(metavar="FILE", help=words("help.judge.batch"))] = None,
) -> None:
    if batch is None:
        from deadhand.cli.terminal.screen import Screen

        dialogue = game_with("dialogue")
        dispute = dialogue.typed_dispute(sides or (), visible, fog=fog, pool=pool, completed_first=completed_first)
        dialogue.hold_dialogue(Screen(), dispute)
        return
    if sides or visible or fog or pool or completed_first:
        raise InputError(say("judge.batch-alone"))
    with _opened(batch) as source:
        if not game_with("batch").judge_batch(source, sys.stdout, Speaker(language())):
            raise typer.Exit(FAILED)


def _opened(path: Path) -> BinaryIO:
    if str(path) == "-":
        return sys.stdin.buffer if sys.stdin else io.BytesIO()
    try:
        return path.open("rb")
    except OSError as error:
        raise InputError(say("input.cannot-read", path=excerpt(path, 200), cause=error.strerror)) from error
