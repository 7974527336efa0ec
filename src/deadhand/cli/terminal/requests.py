"""Answering what a player types besides a move."""

import os
from pathlib import Path

from rich.text import Text

from deadhand.cli.coaching.hints import show_hints, show_odds
from deadhand.cli.terminal.book import show_book
from deadhand.cli.terminal.prompts import show_help, show_moves
from deadhand.cli.terminal.saves import for_shell
from deadhand.cli.terminal.screen import FAINT
from deadhand.cli.terminal.session import Session
from deadhand.core.errors import InputError
from deadhand.core.game import View
from deadhand.core.message import say


class Request:
    """Each public method is one request, and returns True if it has changed the position."""

    def __init__(self, session: Session, seat: int, argument: str) -> None:
        self._session, self._seat, self._argument = session, seat, argument
        self._screen, self._game, self._keyboard = session.screen, session.table.game, session.keyboard

    def help(self) -> None:
        return self.rules() if self._argument else show_help(self._screen, self._game.name)

    def rules(self) -> None:
        view = self._game.view(None)
        show_book(self._screen, view.game, self._argument or "intro", view.players, view.options)
        if not self._argument:
            self._screen.blank()
            self._screen.note("more-rules", FAINT)

    def board(self) -> None:
        seat = None if self._session.is_covered(self._seat) else self._seat
        self._session.board.draw(self._screen, self._game.view(seat))

    def moves(self) -> None:
        show_moves(self._screen, self._own_view())

    def hint(self) -> None:
        show_hints(self._screen, self._own_view(advised=True), live=self._keyboard.live)

    def odds(self) -> None:
        show_odds(self._screen, self._own_view(advised=True), live=self._keyboard.live)

    def undo(self) -> bool:
        """Against bots, the player's last decision goes. Between people it is the latest one, if the others agree."""
        table, people, seat = self._session.table, self._session.people, self._seat
        if shared := len(people) > 1:
            points = {each: at for each in people if (at := table.undo_point(each, between_people=True)) is not None}
            seat = max(points, key=points.__getitem__, default=seat)
            if points and not self._keyboard.confirm("agree-undo", seat=seat, others=sorted({*people} - {seat})):
                return False
        table.undo(seat, between_people=shared)
        self._session.save.update()
        self._screen.note("undone")
        return True

    def save(self) -> None:
        if "\0" in self._argument:
            raise InputError(say("input.not-text"))
        name = os.path.expanduser(self._argument.strip("\"'"))  # noqa: PTH111  # Path's raises for an unknown user.
        self._session.save.move_to(path := Path(name) if name else self._session.save.path)
        self._screen.show([Text(self._screen.words("saved", path=for_shell(path)))])

    def resign(self) -> bool:
        if agreed := self._keyboard.confirm("really-resign"):
            self._session.resign(self._seat)
        return agreed

    def quit(self) -> None:
        raise EOFError

    def _own_view(self, *, advised: bool = False) -> View:
        if advised and len(self._session.people) > 1 and not self._session.hints_agreed:
            raise InputError(say("coach.error.needs-flag"))
        if self._session.is_covered(self._seat):
            raise InputError(say("terminal.uncover", seat=self._seat))
        return self._game.view(self._seat)
