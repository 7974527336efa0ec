"""The ranking of a position's moves in a terminal."""

import json
import sys
from collections import Counter
from pathlib import Path

from rich.text import Text

from deadhand.cli.coaching.hints import coach_is_ready
from deadhand.cli.language import complain
from deadhand.cli.terminal.parts import board_of
from deadhand.cli.terminal.records import game_at, table_in
from deadhand.cli.terminal.saves import read_record_file
from deadhand.cli.terminal.screen import FAINT, GOOD, Screen
from deadhand.coach.analysis import analyse
from deadhand.coach.chances import percent
from deadhand.coach.interface import coach_of
from deadhand.coach.retry import game_before
from deadhand.core.errors import InputError
from deadhand.core.game import View, known_seats, typed_move
from deadhand.core.message import say
from deadhand.core.position import is_position
from deadhand.table.position import load_position

ANALYSIS_VERSION = 1
_EXPLAINED = 5


def view_in(file: Path, number: int | None, move: int | None) -> View:
    """A position; or in a record what the player of `move` saw, by default of the move that is still to be made."""
    text = read_record_file(file)
    if is_position(text):
        if (number, move) != (None, None):
            raise InputError(say("analysis.error.no-moves"))
        return load_position(text)
    game = game_at(table_in(text), number)
    if move is None and game.is_over:
        raise InputError(say("analysis.error.which-move", total=len(game.history)))
    position = game if move is None else game_before(game, move)
    if position.to_act not in known_seats(game):
        raise InputError(say("analysis.not-seen", seat=position.to_act))
    return position.view(position.to_act)


def show_analysis(view: View, budget: int | None, *, as_json: bool) -> None:
    if not view.legal_moves:
        raise InputError(say("analysis.nothing-to-decide", prompt=view.prompt))
    if sys.stderr.isatty() and not coach_is_ready(view.game):
        complain(say("coach.review.warming-up"))
    ranked, budget = analyse(view, budget), budget or coach_of(view.game).budget
    if as_json:
        about = {"version": ANALYSIS_VERSION, "game": view.game, "seat": view.seat, "budget": budget}
        print(json.dumps(about | {"position": view.to_text(), "moves": [each.to_dict() for each in ranked]}))
        return
    screen, board = Screen(), board_of(view.game)
    board.draw(screen, view)
    screen.tell(view.prompt, "bold")
    groups = [each for each in ranked if each.move == each.same[0]]
    sharers = Counter(each.rank for each in groups)
    for place, each in enumerate(groups):
        moves = " / ".join(screen.speaker.word(typed_move(view, move)) for move in each.same)
        figures = screen.speaker("coach.hint.chance", percent=percent(each.chance))
        cost = f"  -{100 * each.loss:.1f}" if each.rank > 1 else ""
        lead = f"{'=' if sharers[each.rank] > 1 else ''}{each.rank}. "
        screen.show([Text.assemble(lead, (moves, GOOD if each.rank == 1 else "bold"), (f"  {figures}{cost}", FAINT))])
        for reason in each.reasons if place < _EXPLAINED else ():
            screen.tell(reason, lead=Text("   "))
    screen.blank()
    screen.tell(say("analysis.help.legend", budget=budget, deeper=10 * budget), FAINT)
