"""The list of commands, in the order of `deadhand --help`.

The command `play` is the function `play` in `play.py` here, or a `typer.Typer` of that name if it has commands of its
own. Its summary is the message `help.play`. It imports anything heavy when it runs, so that its help is quick.
"""

__all__: list[str] = []

COMMANDS: list[str] = [
    "play",
    "resume",
    "serve",
    "rooms",
    "players",
    "events",
    "backup",
    "site",
    "rules",
    "replay",
    "review",
    "analyse",
    "puzzles",
    "judge",
    "referee",
    "arena",
    "tournament",
    "compare",
    "results",
    "train",
]
