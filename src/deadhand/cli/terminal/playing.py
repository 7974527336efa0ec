"""Playing at the terminal table: bots choose, people type moves and requests, and leaving loses nothing."""

import signal
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from rich.text import Text

from deadhand.cli.failures import FAILED
from deadhand.cli.terminal.requests import Request
from deadhand.cli.terminal.saves import Save, check_unused, for_shell
from deadhand.cli.terminal.screen import BAD, CAUTION
from deadhand.cli.terminal.seats import Kinds
from deadhand.cli.terminal.session import Session
from deadhand.cli.terminal.vocabulary import request_in
from deadhand.core.errors import InputError, MoveError
from deadhand.core.files import write_atomically
from deadhand.core.message import say
from deadhand.table.table import Table

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
_BOT_PACE = 0.25
"""The least seconds between a bot's moves, so that a person can follow them."""


class _Stopped(BaseException):
    """A signal asks the program to end. Unlike `SystemExit`, it is not taken for a bot's own failure."""


def play_at(table: Table, kinds: Kinds, save: Save, think: float | None, budget: int | None, hints: bool) -> None:
    """Play until the end, or until the players leave. However that happens, the game is saved."""
    session = Session(table, kinds, save, think, budget)
    session.hints_agreed = hints
    with ExitStack() as afterwards:
        for number in _SIGNALS:
            afterwards.callback(signal.signal, number, signal.getsignal(number))
            if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                signal.signal(number, _stop)
        afterwards.callback(_leave, session)
        try:
            try:
                _take_turns(session)
            finally:
                _ignore_signals()
        except EOFError:
            pass
        except _Stopped as stop:
            sys.exit(128 + stop.args[0])


def new_save(table: Table, path: Path | None) -> Save:
    """A file that was asked for is tried at once, while nothing can yet be lost."""
    if path:
        check_unused(path)
        write_atomically(path, "")
    return Save(table, path)


def _stop(number: int, _frame: object) -> None:
    _ignore_signals()
    raise _Stopped(number)


def _ignore_signals() -> None:
    """So that the game can be saved."""
    for number in _SIGNALS:
        signal.signal(number, signal.SIG_IGN)


def _take_turns(session: Session) -> None:
    """Play to the end of the game or match. Raises `EOFError` when the players leave before that."""
    table = session.table
    while True:
        session.open_game()
        while (seat := table.game.to_act) is not None:
            (_person_acts if seat in session.people else _bot_moves)(session, seat)
        session.close_game()
        if table.is_over:
            return
        session.keyboard.pause("next-game")
        table.next_game()
        session.save.update()


def _bot_moves(session: Session, seat: int) -> None:
    started = time.monotonic()
    move = session.bot_in(seat).choose(session.table.game.view(seat))
    if session.keyboard.live and session.people:
        time.sleep(max(0.0, started + _BOT_PACE - time.monotonic()))
    try:
        session.play(move)
    except MoveError as error:
        raise InputError(say("terminal.bot-refused", seat=seat, why=error.reason)) from None


def _person_acts(session: Session, seat: int) -> None:
    """Read lines until one changes the position."""
    session.turn_to(seat)
    while True:
        try:
            if _obey(session, seat, session.keyboard.ask()):
                return
        except InputError as error:
            if isinstance(error, MoveError) and session.keyboard.live and session.is_covered(seat):
                session.screen.note("uncover", "bold", seat=seat)  # A refusal names cards of the hand.
            else:
                session.screen.tell(error.reason, lead=Text("✗ ", BAD))


def _obey(session: Session, seat: int, line: str) -> bool:
    """Act on one line, and say whether the position has changed."""
    legal, keyboard = session.table.game.legal_moves(), session.keyboard
    if not line and session.is_covered(seat):
        session.uncover(seat)
    elif not line and keyboard.live and len(legal) == 1:
        session.play(legal[0])
        return True
    elif not line and keyboard.live:
        session.prompt(seat)
    elif line and not line.startswith("#"):
        if not session.is_covered(seat):
            keyboard.echo(line)
        if request := request_in(line):
            return bool(getattr(Request(session, seat, request[1]), request[0])())
        session.play(line)
        return True
    return False


def _leave(session: Session) -> None:
    """Save first, and only then talk: the terminal may be gone."""
    screen, save = session.screen, session.save
    is_saved = save.write_somewhere()
    with suppress(OSError):
        if session.hides_hands and session.viewer is not None and not session.table.game.is_over:
            screen.wipe()
        screen.blank()
        if is_saved:
            command = "replay" if session.table.is_over else "resume"
            screen.note(f"saved-to-{command}")
            screen.show([Text(f"  deadhand {command} {for_shell(save.path)}", "bold")])
        else:
            screen.note("saved-nowhere", CAUTION)
            screen.show([Text(save.text)])
    if not is_saved:
        sys.exit(FAILED)
