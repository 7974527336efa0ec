"""Solving a puzzle. Each answer is judged afresh by rules or chances, so every right way is accepted."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from deadhand.coach.chances import percent
from deadhand.coach.interface import coach_of
from deadhand.coach.puzzles.puzzle import SEARCH_LIMIT, SOLVER, Judgement, Puzzle, Quiz, Task, as_good
from deadhand.coach.search import Search, after
from deadhand.core.errors import InputError
from deadhand.core.game import Game, View
from deadhand.core.message import Message, say


def kinds_of(game: str) -> dict[str, Quiz[Any] | Task[Any] | Judgement[Any]]:
    coach = coach_of(game)
    return {kind.name: kind for kind in coach.puzzle_kinds} | {kind.name: kind for kind in coach.judgements}


class Feedback(NamedTuple):
    """A wrong answer changes nothing. `events` are what a right one set off, the rival's replies included."""

    right: bool
    comment: Message
    events: tuple[Message, ...] = ()


class Attempt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.kind = kinds_of(puzzle.game)[puzzle.kind]
        self.solved = False
        self._worlds = self.kind.worlds(puzzle)

    @property
    def game(self) -> Game:
        return self._worlds[0]

    @property
    def view(self) -> View:
        return self.game.view(SOLVER)

    @property
    def choices(self) -> dict[str, Message]:
        """What a quiz offers, with labels. Empty if the answer is a move."""
        return self.kind.choices(self.puzzle) if isinstance(self.kind, Quiz) else {}

    def answer(self, text: str) -> Feedback:
        """Take a choice or a move, as people type it. Raises `InputError` if it is none that is on offer."""
        if self.solved:
            raise InputError(say("puzzle.error.already-solved"))
        if isinstance(self.kind, Quiz):
            return self._choose(self.kind, self.kind.read_choice(text))
        if isinstance(self.kind, Judgement):
            return self._weigh(self.game.check(text))
        return self._move(self.kind, self.game.check(text))

    def right_answer(self) -> str | None:
        """A right choice or next move; None if there is none."""
        kind = self.kind
        if isinstance(kind, Quiz):
            return next((choice for choice in self.choices if kind.judge(self.puzzle, choice)[0]), None)
        if isinstance(kind, Judgement):
            return next(iter(self.puzzle.chances), None)
        search = Search(kind.goal(self.puzzle), SEARCH_LIMIT)
        return next((move for move in self.game.legal_moves() if search.is_sure(self._worlds, move)), None)

    def _choose(self, quiz: Quiz[Any], choice: str) -> Feedback:
        if choice not in self.choices:
            raise InputError(say("puzzle.error.no-such-choice", choices=tuple(self.choices.values())))
        self.solved, why = quiz.judge(self.puzzle, choice)
        return Feedback(self.solved, why)

    def _weigh(self, move: str) -> Feedback:
        """A right move is set against the best wrong one. A wrong one is explained, and the answer kept back."""
        view, chances = self.view, self.puzzle.chances
        right = as_good(chances)
        if move not in right:
            return Feedback(False, told("puzzle.judged.behind", view, move, chances))
        tempting = max(chances.keys() - right, key=lambda other: (chances[other], other))
        parts = told("puzzle.judged.right", view, move, chances), told("puzzle.judged.other", view, tempting, chances)
        before = len(self.game.history)
        self._worlds, self.solved = next(after(self._worlds, move, SOLVER)), True
        return Feedback(True, say("game.sentences", parts=parts), tuple(self.game.events(SOLVER, before)))

    def _move(self, task: Task[Any], move: str) -> Feedback:
        goal, before = task.goal(self.puzzle), len(self.game.history)
        worlds = next(after(self._worlds, move, SOLVER))
        if not Search(goal, SEARCH_LIMIT).is_sure(self._worlds, move):
            return Feedback(False, task.verdict(False, worlds[0].view(SOLVER)))
        while goal.outcome(worlds[0], move) is None and worlds[0].to_act != SOLVER:
            move = _greediest(worlds[0])
            worlds = next(after(worlds, move, SOLVER))
        self._worlds, self.solved = worlds, bool(goal.outcome(worlds[0], move))
        comment = task.verdict(True, self.view) if self.solved else say("puzzle.go-on")
        return Feedback(True, comment, tuple(self.game.events(SOLVER, before)))


def told(code: str, view: View, move: str, chances: Mapping[str, float]) -> Message:
    """A move with its chance, the best chance and its own facts. It names no other move, and needs no bot."""
    coach, best = coach_of(view.game), percent(max(chances.values()))
    why = tuple(coach.reasons(view, move))
    return say(code, move=coach.label(move), percent=percent(chances[move]), best=best, why=why)


def solution(puzzle: Puzzle) -> list[str]:
    """One way to solve a puzzle; empty if there is none."""
    attempt, line = Attempt(puzzle), []
    while not attempt.solved and (answer := attempt.right_answer()):
        attempt.answer(answer)
        line.append(answer)
    return line


def _greediest(game: Game) -> str:
    """The rival's reply: all of them lose, so it takes the one that gains most at once."""

    def solver_lead(move: str) -> int:
        scores = next(after([game], move, SOLVER))[0].scores
        return 2 * scores[SOLVER] - sum(scores)

    return min(game.legal_moves(), key=solver_lead)
