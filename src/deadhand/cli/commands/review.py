"""`deadhand review`."""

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
    budget: Annotated[int | None, typer.Option(metavar="N", help=words("help.analyse.budget"))] = None,
) -> None:
    from deadhand.cli.coaching.reviewing import review_file

    review_file(file, as_json, game, move, retry, against, budget)
