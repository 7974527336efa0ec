"""The `deadhand` command and the terminal table. Internal: the commands and their flags are the interface."""

from deadhand.cli.app import main as main

__all__: list[str] = []
