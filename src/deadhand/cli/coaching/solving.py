"""Solving puzzles in a terminal."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path

from rich.cells import cell_len
from rich.text import Text

from deadhand.cli.terminal.cards import faces
from deadhand.cli.terminal.keyboard import Keyboard
from deadhand.cli.terminal.narration import tell_events
from deadhand.cli.terminal.parts import board_of
from deadhand.cli.terminal.prompts import show_prompt
from deadhand.cli.terminal.screen import BAD, FAINT, GOOD, Screen
from deadhand.cli.terminal.setup import named_game
from deadhand.cli.terminal.vocabulary import request_in
from deadhand.coach.interface import coach_of, coached_games
from deadhand.coach.puzzles.attempt import Attempt
from deadhand.coach.puzzles.collection import check_puzzle, daily, read_puzzles, retired, shipped
from deadhand.coach.puzzles.progress import Progress, progress_file
from deadhand.coach.puzzles.puzzle import ALL_LEVELS, SOLVER, Puzzle
from deadhand.coach.short_answers import plain_answer
from deadhand.core.errors import InputError
from deadhand.core.game import typed_move
from deadhand.core.message import say

_SHOW = ("show", "?", "答案", "ответ")


def show_progress() -> None:
    """Every puzzle's number, ticked if it is solved."""
    screen, progress = Screen(), Progress.load(progress_file())
    levels = [screen.speaker(f"puzzle.level.{level}") for level in ALL_LEVELS]
    for game in coached_games():
        puzzles = _of_game(shipped(), game)
        earlier = sum(puzzle.id in progress.solved for puzzle in _of_game(retired(), game))
        solved = sum(puzzle.id in progress.solved for puzzle in puzzles)
        count = screen.speaker("puzzle.progress", solved=solved + earlier, total=len(puzzles) + earlier)
        screen.heading(f"{screen.speaker(f'game.name.{game}')} · {count}")
        for level, title in zip(ALL_LEVELS, levels, strict=True):
            marks = [
                Text(f"{number:>2}✓", GOOD) if puzzle.id in progress.solved else Text(f"{number:>2} ")
                for number, puzzle in enumerate(puzzles, 1)
                if puzzle.level == level
            ]
            screen.listing(title, marks, column=max(map(cell_len, levels)) + 2)
        if earlier:
            screen.tell(say("puzzle.retired", n=earlier), FAINT)
    screen.blank()
    _tell_streak(screen, progress)
    screen.tell(say("puzzle.commands"), FAINT)


def solve_daily() -> None:
    puzzle = daily(date.today())
    _solve(puzzle, _of_game(shipped(), puzzle.game).index(puzzle) + 1)


def solve_numbered(name: str, number: int | None, file: Path | None) -> None:
    """Without a number, the first puzzle that is not solved yet."""
    coach_of(game := named_game(name).name)
    puzzles = _of_game(read_puzzles(file) if file else shipped(), game)
    if number is None and puzzles:
        solved = Progress.load(progress_file()).solved
        number = next((number for number, puzzle in enumerate(puzzles, 1) if puzzle.id not in solved), None)
        if number is None:
            Screen().tell(say("puzzle.all-solved"), GOOD)
            return
    if number is None:
        raise InputError(say("puzzle.error.none", game=game))
    if not 1 <= number <= len(puzzles):
        raise InputError(say("puzzle.error.no-such-number", game=game, total=len(puzzles), number=number))
    check_puzzle(puzzles[number - 1])
    _solve(puzzles[number - 1], number)


def _solve(puzzle: Puzzle, number: int) -> None:
    Progress.load(progress_file())  # A file that cannot be kept is reported before any effort is spent.
    screen, attempt, today = Screen(), Attempt(puzzle), date.today()
    screen.speaker = replace(screen.speaker, you=SOLVER)
    name = screen.speaker("puzzle.name", game=puzzle.game, number=number)
    screen.heading(f"{name} · {screen.speaker(f'puzzle.kind.{puzzle.kind}')}")
    try:
        slips = _converse(screen, attempt)
    except EOFError:
        return
    progress = Progress.load(progress_file())
    progress.note(puzzle.id, slips, today if puzzle == daily(today) else None)
    progress.save(progress_file())
    if puzzle == daily(today):
        _tell_streak(screen, progress)


def _converse(screen: Screen, attempt: Attempt) -> int:
    """Take answers until it is solved, and count those that were wrong or shown. Raises `EOFError` on leaving."""
    keyboard, slips = Keyboard(screen), 0
    _show_position(screen, attempt)
    screen.tell(say("puzzle.prompt"), FAINT)
    while not attempt.solved:
        try:
            if line := keyboard.ask():
                keyboard.echo(line)
                slips += not _obey(screen, attempt, line)
        except InputError as error:
            screen.tell(error.reason, lead=Text("✗ ", BAD))
    return slips


def _obey(screen: Screen, attempt: Attempt, line: str) -> bool:
    """Act on one line, and say whether it was a right answer."""
    request = request_in(word := plain_answer(line))
    if request == ("quit", ""):
        raise EOFError
    if word in _SHOW or request == ("hint", ""):
        answer = attempt.right_answer() or ""
        words = attempt.choices.get(answer) or typed_move(attempt.view, answer)
        screen.tell(say("puzzle.revealed", answer=words))
        return False
    feedback = attempt.answer(line)
    tell_events(screen, feedback.events)
    if attempt.solved or not feedback.right:
        screen.tell(say("puzzle.right" if feedback.right else "puzzle.wrong"), GOOD if feedback.right else BAD)
    screen.tell(feedback.comment)
    if feedback.right and not attempt.solved:
        _show_position(screen, attempt)
    return feedback.right


def _show_position(screen: Screen, attempt: Attempt) -> None:
    view = attempt.view
    screen.blank()
    board_of(view.game).draw(screen, view, proofs=not attempt.choices)
    if deck := attempt.kind.deck(view):
        screen.listing(screen.speaker("puzzle.deck"), faces(screen, view.game, deck))
    screen.blank()
    screen.tell(attempt.kind.task(attempt.puzzle), "bold")
    if attempt.choices:
        screen.tell(say("puzzle.choices", choices=tuple(attempt.choices.values())))
    else:
        show_prompt(screen, view, live=False, named=False)


def _tell_streak(screen: Screen, progress: Progress) -> None:
    if days := progress.streak(date.today()):
        screen.show([Text(f"{screen.speaker('puzzle.daily')} · {screen.speaker('puzzle.streak', n=days)}", GOOD)])


def _of_game(puzzles: Sequence[Puzzle], game: str) -> list[Puzzle]:
    return [puzzle for puzzle in puzzles if puzzle.game == game]
