"""`deadhand puzzles`."""

from pathlib import Path
from typing import Annotated

import typer

from deadhand.cli.failures import reported
from deadhand.cli.flags import GameName
from deadhand.cli.language import words

puzzles = typer.Typer(help=words("help.puzzles"))


@puzzles.callback(invoke_without_command=True)
@reported()
def overview(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        from deadhand.cli.coaching.solving import show_progress

        show_progress()


def daily() -> None:
    from deadhand.cli.coaching.solving import solve_daily

    solve_daily()


def solve(
    game: GameName,
    number: Annotated[int | None, typer.Argument(metavar="[NUMBER]", help=words("help.puzzles.number"))] = None,
    file: Annotated[Path | None, typer.Option(metavar="PATH", help=words("help.puzzles.file"))] = None,
) -> None:
    from deadhand.cli.coaching.solving import solve_numbered

    solve_numbered(game, number, file)


def find(
    game: GameName,
    out: Annotated[Path, typer.Option(metavar="FILE", help=words("help.puzzles.out"))],
    each: Annotated[int, typer.Option(metavar="N", min=1, max=200, help=words("help.puzzles.each"))] = 2,
    games: Annotated[int, typer.Option(metavar="N", min=1, help=words("help.puzzles.games"))] = 200,
    seed: Annotated[int, typer.Option(metavar="N", help=words("help.puzzles.seed"))] = 0,
    judgement: Annotated[list[str] | None, typer.Option(metavar="KIND", help=words("help.puzzles.judgement"))] = None,
) -> None:
    from deadhand.cli.coaching.progress_bar import counted
    from deadhand.cli.terminal.saves import check_unused
    from deadhand.cli.terminal.setup import named_game
    from deadhand.coach.interface import coach_of
    from deadhand.coach.puzzles.collection import write_puzzles
    from deadhand.coach.puzzles.finder import find_puzzles
    from deadhand.coach.puzzles.judgement_finder import find_judgements
    from deadhand.coach.puzzles.puzzle import LEVELS
    from deadhand.core.files import write_atomically
    from deadhand.core.usertext import excerpt

    name, found = named_game(game).name, []
    kinds = [*{kind.strip().lower() for kind in judgement or ()}]
    search = find_judgements(name, kinds, each, seed, games) if kinds else find_puzzles(name, each, seed, games)
    most = each * (len(kinds) or len(coach_of(name).puzzle_kinds) * len(LEVELS))
    check_unused(out)
    write_atomically(out, "")
    try:
        for puzzle in counted(search, most, words("puzzle.finding")):
            found.append(puzzle)
    finally:  # Whoever stops a long search keeps what it has found.
        write_atomically(out, write_puzzles(found))
        print(words("puzzle.found", n=len(found), path=excerpt(out, 200)))


for _command in (daily, solve, find):
    puzzles.command(help=words(f"help.puzzles.{_command.__name__}"))(reported()(_command))
