"""`deadhand results`."""

from pathlib import Path
from typing import Annotated

import typer

from deadhand.cli import flags
from deadhand.cli.language import words


def results(
    file: Annotated[Path, typer.Argument(metavar="FILE", help=words("arena.help.file"), show_default=False)],
    as_json: flags.Json = False,
    csv: flags.Csv = None,
    parquet: flags.Parquet = None,
    html: flags.Html = None,
) -> None:
    from deadhand.arena.results_file import tally_of
    from deadhand.cli.contests.outputs import Outputs

    outputs = Outputs(as_json, csv, parquet, html)
    outputs.check(file)
    outputs.deliver(tally_of(file), file)
