"""Where the moves come from: a person at a terminal, or a pipe."""

import sys
from contextlib import suppress

from rich.text import Text

from deadhand.cli.lines import read_lines
from deadhand.cli.terminal.screen import Screen
from deadhand.cli.terminal.vocabulary import answer_in
from deadhand.core.errors import InputError
from deadhand.core.usertext import excerpt, tidy

_PROMPT = "> "


class Keyboard:
    """`live` says that a person is typing. A pipe is never asked to confirm, so each of its lines is one move."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.live = sys.stdin is not None and sys.stdin.isatty()
        self._piped = iter(()) if self.live or sys.stdin is None else read_lines(sys.stdin.buffer)
        if self.live:
            with suppress(ImportError):
                import readline  # noqa: F401  # Importing it gives `input` line editing and a history.

    def ask(self) -> str:
        """The next line, tidied. Raises `EOFError` at the end of input, and `InputError` for an unreadable line."""
        if self.live:
            return tidy(input(_PROMPT))
        line = next(self._piped, None)
        if line is None:
            raise EOFError
        if isinstance(line, InputError):
            raise line
        return tidy(line)

    def echo(self, line: str) -> None:
        """Show a piped line where a person's typing would have appeared."""
        if not self.live:
            self._screen.show([Text(_PROMPT + excerpt(line, self._screen.width // 2 - len(_PROMPT)))])

    def confirm(self, key: str, /, **args: object) -> bool:
        if not self.live:
            return True
        self._screen.note(key, "bold", **args)
        if not (agreed := answer_in(self.ask()) == "yes"):
            self._screen.note("as-you-were")
        return agreed

    def pause(self, key: str) -> None:
        """Wait for Enter."""
        if self.live:
            self._screen.note(key, "bold")
            self.ask()

    def forget(self) -> None:
        """Empty the history, where the up arrow would find the cards that the last player returned."""
        if readline := sys.modules.get("readline"):
            readline.clear_history()
