"""`deadhand train`."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from deadhand.cli.flags import GameName
from deadhand.cli.language import complain, words
from deadhand.core.message import say
from deadhand.core.usertext import excerpt


def train(
    game: GameName,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help=words("train.help.out"))] = None,
    rounds: Annotated[int | None, typer.Option(metavar="N", min=1, max=10**6, help=words("train.help.rounds"))] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=2**63 - 1, help=words("train.help.seed"))] = 0,
    workers: Annotated[int | None, typer.Option(metavar="N", min=1, max=256, help=words("train.help.workers"))] = None,
    _fresh: Annotated[bool, typer.Option("--fresh", help=words("train.help.fresh"))] = False,
) -> None:
    # The matrices are small: BLAS's own threads would only fight the workers, and make the sums depend on the cores.
    for variable in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    from deadhand.cli.terminal.saves import check_unused
    from deadhand.cli.terminal.setup import named_game
    from deadhand.training.runs import Run, trainer_of

    name = named_game(game).name
    out = out or Path(f"{name}-weights.npz")
    check_unused(out)
    run = Run(name, out, seed, rounds, workers or os.cpu_count() or 1)
    complain(say("train.resuming" if run.done else "train.starting", path=excerpt(run.checkpoint, 200), done=run.done))
    try:
        _show_progress(run, run.done, run.rounds)
    except KeyboardInterrupt:
        os._exit(130)  # A usual exit would wait for the workers, whose kernels cannot be interrupted.
    print(words("train.finished", path=excerpt(out, 200), shipped=excerpt(trainer_of(name).weights_file, 200)))


def _show_progress(statuses: Iterable[str], done: int, rounds: int) -> None:
    """A bar for a person, or a line a round for a log."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, disable=not console.is_terminal, speed_estimate_period=300) as bar:
        task = bar.add_task("", total=rounds, completed=done)
        for number, status in enumerate(statuses, done + 1):
            bar.update(task, completed=number, description=status)
            if not console.is_terminal:
                complain(say("train.round", done=number, rounds=rounds, status=status))
