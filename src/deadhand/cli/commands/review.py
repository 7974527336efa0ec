"""`deadhand review`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from deadhand.cli.language import words


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=words("help.review.file"))],
    as_json: Annotated[bool, typer.Option("--json", help=words("help.review.json"))] = False,
    game: Annotated[int | None, typer.Option(metavar="N", help=words("help.review.game"))] = None,
    move: Annotated[int | None, typer.Option(metavar="N", help=words("help.review.move"))] = None,
    retry: Annotated[int | None, typer.Option(metavar="N", help=words("help.review.retry"))] = None,
    against: Annotated[str, typer.Option(metavar="BOT", help=words("help.review.against"))] = "hard",
) -> None:
    from deadhand.cli.coaching.reviewing import chosen_game, graded_steps, retry_move, show_decision, show_review
    from deadhand.cli.terminal.saves import read_record_file
    from deadhand.coach.review import summarise
    from deadhand.core.errors import InputError
    from deadhand.core.message import say
    from deadhand.table.replay import load_table

    if as_json + (move is not None) + (retry is not None) > 1:
        raise InputError(say("coach.error.one-task"))
    table = load_table(read_record_file(file))
    played = chosen_game(table, game)
    if retry is not None:
        retry_move(table, played, retry, against)
    elif move is not None:
        show_decision(table, played, move)
    elif as_json:
        print(json.dumps(summarise(played, [step.graded for step in graded_steps(played)])))
    else:
        show_review(table, played, graded_steps(played))
