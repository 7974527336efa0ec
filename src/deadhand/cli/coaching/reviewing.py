"""A review in a terminal: graphs, the accounts of skill and luck, the turning points and the slips."""

import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from rich.cells import cell_len
from rich.text import Text

from deadhand.cli.coaching.hints import coach_is_ready, show_move
from deadhand.cli.coaching.progress_bar import counted
from deadhand.cli.language import can_show, complain, words
from deadhand.cli.terminal.folding import fit
from deadhand.cli.terminal.narration import seat_names
from deadhand.cli.terminal.parts import board_of
from deadhand.cli.terminal.playing import new_save, play_at
from deadhand.cli.terminal.records import game_at, table_in
from deadhand.cli.terminal.saves import read_record_file
from deadhand.cli.terminal.screen import BAD, CAUTION, FAINT, GOOD, SEATS, Screen
from deadhand.coach.chances import checked_budget
from deadhand.coach.interface import coach_of
from deadhand.coach.retry import game_before, retry_table
from deadhand.coach.review import FAULTS, GRADES, Step, grade_move, review_steps, summarise
from deadhand.core.errors import InputError
from deadhand.core.game import Game, known_seats, typed_move
from deadhand.core.message import say
from deadhand.table.table import Table

_GRAPH_ROWS = 4
_AXIS = ("100% ", "", "", "0% ")
_COLUMN = 12
_STYLES = {"blunder": BAD, "mistake": BAD, "inaccuracy": CAUTION, "forced": FAINT}


def review_file(
    file: Path,
    as_json: bool,
    number: int | None,
    move: int | None,
    retry: int | None,
    bot: str,
    budget: int | None = None,
) -> None:
    """`number` picks a game of a match, counted from 1; by default it is the latest."""
    if as_json + (move is not None) + (retry is not None) > 1:
        raise InputError(say("coach.error.one-task"))
    budget = None if budget is None else checked_budget(budget)
    game = game_at(table := table_in(read_record_file(file)), number)
    coach_of(game.name)
    if (chosen := move or retry) and (seat := game_before(game, chosen).to_act) not in known_seats(game):
        raise InputError(say("analysis.not-seen", seat=seat))
    if retry is not None:
        again = retry_table(game, table.seats, retry, bot)
        play_at(again, [seat.bot for seat in again.seats], new_save(again, None), think=None, budget=None, hints=True)
    elif move is not None:
        show_decision(table, game, move, budget)
    elif as_json:
        print(json.dumps(summarise(game, [step.graded for step in _graded_steps(game, budget)])))
    else:
        show_review(table, game, _graded_steps(game, budget))


def _graded_steps(game: Game, budget: int | None) -> list[Step]:
    if sys.stderr.isatty() and not coach_is_ready(game.name):
        complain(say("coach.review.warming-up"))
    return list(counted(review_steps(game, budget), len(game.history), words("coach.review.working")))


def show_review(table: Table, game: Game, steps: Sequence[Step]) -> None:
    screen, review = _screen(table), summarise(game, [step.graded for step in steps])
    if game.is_over:
        screen.tell(game.view(None).prompt, GOOD)
    accounts = {seat: account for seat, account in enumerate(review["seats"]) if account}
    for seat, account in accounts.items():
        screen.heading(screen.speaker("coach.review.graph", name=screen.speaker.name(seat)))
        screen.show(_graph(account["chances"], screen.width - len(_AXIS[0]), SEATS[seat]))
    screen.heading(screen.speaker("coach.review.skill-and-luck"))
    screen.show(_accounts(screen, accounts))
    screen.tell(say("coach.review.units"), FAINT)
    if len(accounts) < game.players:
        screen.tell(say("analysis.one-seat"), FAINT)
    screen.heading(screen.speaker("coach.review.turning-points"))
    screen.show(_turning_point(screen, steps, point) for point in review["turning_points"])
    if not review["turning_points"]:
        screen.tell(say("coach.review.no-turning-points"))
    for number, step in enumerate(steps, 1):
        if step.graded.grade in FAULTS:
            _show_step(screen, step, number)
    screen.blank()
    screen.tell(say("coach.review.more"), FAINT)


def show_decision(table: Table, game: Game, number: int, budget: int | None = None) -> None:
    """One move's board as its player saw it, with the grade and any better move."""
    earlier, screen = game_before(game, number), _screen(table)
    seat, move = game.history[number - 1]
    view = earlier.view(seat)
    board_of(game.name).draw(screen, view)
    _show_step(screen, grade_move(view, move, budget), number)


def _screen(table: Table) -> Screen:
    screen = Screen()
    screen.speaker = replace(screen.speaker, names=seat_names(screen, table))
    return screen


def _graph(chances: Sequence[float], width: int, style: str) -> list[Text]:
    """Columns of blocks, stretched or thinned to the width, from the deal to the end."""
    blocks = " ▁▂▃▄▅▆▇█" if can_show("▁▇") else " ...:::##"
    steps = len(blocks) - 1
    picked = (chances[round(column * (len(chances) - 1) / (width - 1))] for column in range(width))
    heights = [round(chance * _GRAPH_ROWS * steps) for chance in picked]
    return [
        Text.assemble(
            (label.rjust(len(_AXIS[0])), FAINT),
            ("".join(blocks[min(max(height - floor * steps, 0), steps)] for height in heights), style),
        )
        for label, floor in zip(_AXIS, reversed(range(_GRAPH_ROWS)), strict=True)
    ]


def _accounts(screen: Screen, seats: Mapping[int, Mapping[str, Any]]) -> list[Text]:
    accounts = seats.values()
    rows = [
        *((f"grade.{grade}", [str(account["grades"][grade]) for account in accounts]) for grade in GRADES),
        ("review.loss", [_points(-account["loss"]) for account in accounts]),
        ("review.gifts", [_points(account["gifts"]) for account in accounts]),
        ("review.luck", [_points(account["luck"]) for account in accounts]),
    ]
    titles = [screen.speaker(f"coach.{code}") for code, _ in rows]
    first = max(map(cell_len, titles))
    width = min(_COLUMN, (screen.width - first) // len(accounts))

    def line(title: str, cells: Sequence[Text]) -> Text:
        return Text.assemble(fit(Text(title), first), *(Text(" ") + fit(cell, width - 1, right=True) for cell in cells))

    heading = line("", [screen.player(seat) for seat in seats])
    return [heading, *(line(title, [*map(Text, cells)]) for title, (_, cells) in zip(titles, rows, strict=True))]


def _turning_point(screen: Screen, steps: Sequence[Step], point: Mapping[str, Any]) -> Text:
    index, swing = point["index"], point["swing"]
    when = screen.speaker("coach.review.move" if index < len(steps) else "coach.review.at-the-end", number=index + 1)
    if point["cause"] == "luck":
        what = screen.speaker("coach.review.good-luck" if swing > 0 else "coach.review.bad-luck")
    else:
        step = steps[index]
        what = f"{screen.speaker(f'coach.grade.{step.graded.grade}')}: {_played(screen, step)}"
    amount = (f"{_points(swing):>4}  ", GOOD if swing > 0 else BAD)
    return Text.assemble(fit(Text(when, FAINT), 10), amount, screen.player(point["seat"]), f" · {what}")


def _show_step(screen: Screen, step: Step, number: int) -> None:
    graded = step.graded
    title = [screen.speaker("coach.review.move", number=number), screen.speaker.name(graded.seat)]
    grade = screen.speaker(f"coach.grade.{graded.grade}")
    screen.heading(" · ".join([*title, grade]), _STYLES.get(graded.grade, GOOD))
    if graded.missed_win:
        screen.tell(say("coach.review.missed-win"), BAD)
    for key, hint, style in (("played", step.played, "bold"), ("better", step.better, GOOD)):
        if hint:
            show_move(screen, step.view, hint, f"{screen.speaker(f'coach.review.{key}')}: ", style)
    if not step.played:
        screen.show([Text(_played(screen, step))])


def _played(screen: Screen, step: Step) -> str:
    return screen.speaker.word(typed_move(step.view, step.graded.move))


def _points(share: float) -> str:
    return f"{round(100 * share):+}" if round(100 * share) else "0"
