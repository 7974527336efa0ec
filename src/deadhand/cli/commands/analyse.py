"""`deadhand analyse`."""

from pathlib import Path
from typing import Annotated

import typer

from deadhand.cli.language import words


def analyse(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=words("help.analyse.file"))],
    as_json: Annotated[bool, typer.Option("--json", help=words("help.analyse.json"))] = False,
    game: Annotated[int | None, typer.Option(metavar="N", help=words("help.review.game"))] = None,
    move: Annotated[int | None, typer.Option(metavar="N", help=words("help.analyse.move"))] = None,
    budget: Annotated[int | None, typer.Option(metavar="N", help=words("help.analyse.budget"))] = None,
    position: Annotated[bool, typer.Option("--position", help=words("help.analyse.position"))] = False,
) -> None:
    from deadhand.cli.coaching.analysing import show_analysis, view_in

    view = view_in(file, game, move)
    if position:
        print(view.to_text(), end="")
    else:
        show_analysis(view, budget, as_json=as_json)
