"""What a player may type besides a move. Each request says whether it has changed the position."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text

from deadhand.cli.coaching.hints import show_hints, show_odds
from deadhand.cli.terminal.book import show_book
from deadhand.cli.terminal.prompts import show_help, show_moves
from deadhand.cli.terminal.saves import for_shell
from deadhand.cli.terminal.screen import FAINT
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.view import View

if TYPE_CHECKING:
    from deadhand.cli.terminal.session import Session


def read_request(line: str) -> Callable[[Session, int], bool] | None:
    """The request in a line, ready for a session and the seat to act. None if the line is not one."""
    word, _, rest = line.partition(" ")
    word = word.lower().lstrip("/:")
    if word in _WITH_ARGUMENT:
        return partial(_WITH_ARGUMENT[word], argument=rest)
    return None if rest else _PLAIN.get(word)


def _own_view(session: Session, seat: int) -> View:
    if session.is_covered(seat):
        raise InputError(say("terminal.uncover", seat=seat))
    return session.table.game.view(seat)


def _help(session: Session, seat: int, argument: str) -> bool:
    if argument:
        return _rules(session, seat, argument)
    show_help(session.screen, session.table.game.name)
    return False


def _rules(session: Session, _seat: int, argument: str) -> bool:
    show_book(session.screen, session.table.game.name, argument or "intro")
    if not argument:
        session.screen.blank()
        session.screen.note("more-rules", FAINT)
    return False


def _moves(session: Session, seat: int) -> bool:
    show_moves(session.screen, _own_view(session, seat))
    return False


def _hint(session: Session, seat: int) -> bool:
    show_hints(session.screen, _advised_view(session, seat), live=session.keyboard.live)
    return False


def _odds(session: Session, seat: int) -> bool:
    show_odds(session.screen, _advised_view(session, seat), live=session.keyboard.live)
    return False


def _advised_view(session: Session, seat: int) -> View:
    if len(session.people) > 1 and not session.hints_agreed:
        raise InputError(say("coach.error.needs-flag"))
    return _own_view(session, seat)


def _board(session: Session, seat: int) -> bool:
    session.board.draw(session.screen, session.table.game.view(None if session.is_covered(seat) else seat))
    return False


def _undo(session: Session, seat: int) -> bool:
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


def _save(session: Session, _seat: int, argument: str) -> bool:
    if "\0" in argument:
        raise InputError(say("input.not-text"))
    name = os.path.expanduser(argument.strip("\"'"))  # noqa: PTH111  # Path's raises for an unknown user.
    session.save.move_to(Path(name) if name else session.save.path)
    session.screen.show([Text(session.screen.words("saved", path=for_shell(session.save.path)))])
    return False


def _resign(session: Session, seat: int) -> bool:
    if not session.keyboard.confirm("really-resign"):
        session.screen.note("as-you-were")
        return False
    session.resign(seat)
    return True


def _quit(_session: Session, _seat: int) -> bool:
    raise EOFError


_WITH_ARGUMENT = {
    word: request
    for request, words in {
        _help: "help ? 帮助 помощь справка",
        _rules: "rules rule 规则 правила",
        _save: "save 保存 сохранить",
    }.items()
    for word in words.split()
}
_PLAIN: dict[str, Callable[[Session, int], bool]] = {
    word: request
    for request, words in {
        _moves: "moves 走法 ходы",
        _hint: "hint 提示 подсказка",
        _odds: "odds 概率 шансы",
        _board: "board look hand 牌桌 стол",
        _undo: "undo u 悔棋 撤销 отмена отменить",
        _resign: "resign 认输 сдаться",
        _quit: "quit q exit 退出 выход выйти",
    }.items()
    for word in words.split()
}
