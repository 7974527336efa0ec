"""Answering what a player types besides a move."""

import os
from collections.abc import Callable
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


def _own_view(session: Session, seat: int) -> View:
    if session.is_covered(seat):
        raise InputError(say("terminal.uncover", seat=seat))
    return session.table.game.view(seat)


def _help(session: Session, seat: int, topic: str) -> None:
    if topic:
        _rules(session, seat, topic)
    else:
        show_help(session.screen, session.table.game.name)


def _rules(session: Session, _seat: int, topic: str) -> None:
    show_book(session.screen, session.table.game.name, topic or "intro", session.table.game.view(None))
    if not topic:
        session.screen.blank()
        session.screen.note("more-rules", FAINT)


def _advised(session: Session, seat: int) -> View:
    if len(session.people) > 1 and not session.hints_agreed:
        raise InputError(say("coach.error.needs-flag"))
    return _own_view(session, seat)


def _board(session: Session, seat: int, _: str) -> None:
    session.board.draw(session.screen, session.table.game.view(None if session.is_covered(seat) else seat))


def _undo(session: Session, seat: int, _: str) -> bool:
    """Against bots, the player's last decision goes. Between people it is the latest one, if the others agree."""
    table, shared = session.table, len(session.people) > 1
    if shared:
        points = {each: table.undo_point(each, between_people=True) for each in session.people}
        possible = {each: point for each, point in points.items() if point is not None}
        seat = max(possible, key=possible.__getitem__, default=seat)
        others = [each for each in session.people if each != seat]
        if possible and not session.keyboard.confirm("agree-undo", seat=seat, others=others):
            session.screen.note("as-you-were")
            return False
    table.undo(seat, between_people=shared)
    session.save.update()
    session.screen.note("undone")
    return True


def _save(session: Session, _seat: int, argument: str) -> None:
    if "\0" in argument:
        raise InputError(say("input.not-text"))
    name = os.path.expanduser(argument.strip("\"'"))  # noqa: PTH111  # Path's raises for an unknown user.
    session.save.move_to(Path(name) if name else session.save.path)
    session.screen.show([Text(session.screen.words("saved", path=for_shell(session.save.path)))])


def _resign(session: Session, seat: int, _: str) -> bool:
    if not session.keyboard.confirm("really-resign"):
        session.screen.note("as-you-were")
        return False
    session.resign(seat)
    return True


def _quit(_session: Session, _seat: int, _: str) -> None:
    raise EOFError


REQUESTS: dict[str, Callable[[Session, int, str], bool | None]] = {
    "moves": lambda session, seat, _: show_moves(session.screen, _own_view(session, seat)),
    "hint": lambda session, seat, _: show_hints(session.screen, _advised(session, seat), live=session.keyboard.live),
    "odds": lambda session, seat, _: show_odds(session.screen, _advised(session, seat), live=session.keyboard.live),
    "board": _board,
    "help": _help,
    "rules": _rules,
    "undo": _undo,
    "save": _save,
    "resign": _resign,
    "quit": _quit,
}
"""Each takes the seat to act and the rest of the line, and returns True if it has changed the position."""
