"""The terminal's screen. Everything is printed as plain `Text`, so nothing that a user typed is read as markup."""

import subprocess
from collections.abc import Iterable, Sequence
from typing import Any

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from deadhand.cli.language import language
from deadhand.cli.terminal.folding import flow, fold
from deadhand.core.message import Message, say
from deadhand.text.speaker import Speaker

WIDTH = 80
_NARROWEST = 40

# Cards carry their own background, and the rest uses the terminal's palette, so dark and light themes both work.
SEATS = ("bold cyan", "bold red", "bold magenta", "bold yellow", "bold green", "bold blue")
FAINT = "dim"
GOOD = "bold green"
BAD = "bold red"
CAUTION = "yellow"
BRAIN = "bold color(205)"
LIGHT_CARD = "bold color(16) on color({})"
DARK_CARD = "bold color(231) on color({})"


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Rich would exit on the spot. A game has to be saved first."""
        raise BrokenPipeError


class Screen:
    def __init__(self) -> None:
        self._console = _Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self.speaker, self.is_terminal = Speaker(language()), self._console.is_terminal
        self.has_colour = self._console.color_system is not None and not self._console.no_color

    @property
    def width(self) -> int:
        return max(_NARROWEST, min(WIDTH, self._console.width))

    def words(self, key: str, /, **args: Any) -> str:
        """A message of the terminal's own area of the catalogue."""
        return self.speaker(f"terminal.{key}", **args)

    def player(self, seat: int) -> Text:
        """A seat's name, or "You", in that seat's colour."""
        return Text.assemble((self.words("player", seat=seat), SEATS[seat]))

    def show(self, lines: Iterable[Text]) -> None:
        trimmed = (line if self.has_colour else line[: len(line.plain.rstrip())] for line in lines)
        self._console.print(Text("\n").join(trimmed))

    def blank(self) -> None:
        self._console.print()

    def tell(self, message: Message, style: str = "", lead: Text | None = None) -> None:
        """A paragraph, hanging from `lead` if there is one."""
        lead = lead or Text()
        lines = fold(self.speaker.word(message), self.width - lead.cell_len)
        indent = Text(" " * lead.cell_len)
        self.show(Text.assemble(indent if place else lead, (line, style)) for place, line in enumerate(lines))

    def note(self, key: str, style: str = "", /, **args: Any) -> None:
        """A paragraph from the terminal's own area of the catalogue."""
        self.tell(say(f"terminal.{key}", **args), style)

    def listing(self, label: str, items: Sequence[Text | str], gap: str = " ", column: int = 0) -> None:
        """A label and some items, which fold under the first. They start no sooner than `column`."""
        column = max(column, cell_len(label) + 1)
        first, *rest = flow(items, self.width - column, gap)
        head = Text.assemble((label, FAINT), " " * (column - cell_len(label)), first)
        self.show([head, *(Text(" " * column) + line for line in rest)])

    def heading(self, title: str, style: str = "bold") -> None:
        rule = "─" * (self.width - cell_len(title) - 4)
        self.show([Text(), Text.assemble(("── ", FAINT), (title, style), (f" {rule}", FAINT))])

    def wipe(self) -> None:
        """Clear the screen and what has scrolled off it, so that a hand is really gone."""
        if self._console.is_dumb_terminal:
            self._console.line(self._console.height * 4)
        elif self.is_terminal and self._console.legacy_windows:
            # There Rich's `clear` only moves the cursor to the top. `cls` blanks the console's whole buffer.
            self._console.file.flush()
            subprocess.run("cls", shell=True, check=False)
        elif self.is_terminal:
            self._console.clear()
            self._console.file.write("\x1b[3J")
