"""Opening a record to look at it. A seat's record may raise questions, which a person at the terminal answers."""

import sys
from contextlib import suppress

from deadhand.cli.language import complain
from deadhand.core.errors import InputError
from deadhand.core.game import Game
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.table.following import Question
from deadhand.table.replay import load_table
from deadhand.table.table import Table


def table_in(text: str) -> Table:
    return load_table(text, _ask)


def game_at(table: Table, number: int | None) -> Game:
    """A game of a match, counted from 1; by default the latest."""
    if number is not None and not 1 <= number <= len(table.games):
        raise InputError(say("coach.error.no-such-game", total=len(table.games), number=excerpt(number)))
    return table.games[(number or 0) - 1]


def _ask(question: Question, line: int) -> str | None:
    """All of this is on standard error, which leaves the output to the command. The file is never changed."""
    asked, answer = say("input.at-line", line=line, why=question.ask), None
    if sys.stdin and sys.stdin.isatty():
        complain(asked)
        with suppress(EOFError):
            answer = _answer(question)
    elif question.assumed:
        complain(asked)
    if answer := answer or question.assumed:
        complain(say("analysis.taken-as", text=f"p{question.seat + 1} {excerpt(answer)}", line=line))
    return answer


def _answer(question: Question) -> str | None:
    while True:
        complain(say("analysis.type-the-move", moves=question.examples))
        answer = input().strip() or question.assumed
        if answer and not (why := question.refusal(answer)):
            return answer
        if answer and why:
            complain(why)
