"""Taking turns at the terminal table: bots choose, and people type moves and requests."""

import time

from rich.text import Text

from deadhand.cli.terminal.requests import REQUESTS
from deadhand.cli.terminal.screen import BAD
from deadhand.cli.terminal.session import Session
from deadhand.cli.terminal.vocabulary import request_in
from deadhand.core.errors import InputError, MoveError
from deadhand.core.message import say

_BOT_PACE = 0.25
"""The least seconds between a bot's moves, so that a person can follow them."""


def take_turns(session: Session) -> None:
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
            return bool(REQUESTS[request[0]](session, seat, request[1]))
        session.play(line)
        return True
    return False
