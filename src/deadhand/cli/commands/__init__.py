"""The list of commands, in the order of `deadhand --help`.

The command `play` is the function `play` in `play.py` here, or a `typer.Typer` of that name if it has commands of its
own. `--help` imports every one of these modules, so they import anything heavy inside the command.
"""

__all__: list[str] = []

COMMANDS: list[str] = [
    "play",
    "resume",
    "serve",
    "site",
    "rules",
    "replay",
    "review",
    "puzzles",
    "judge",
    "referee",
    "arena",
    "tournament",
    "results",
    "train",
]
