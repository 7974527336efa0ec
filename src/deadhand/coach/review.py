"""Reviewing a game: a grade for each decision, and how much of the result was luck.

A decision is judged on the mover's view alone. Between two decisions of a seat its chance moves for three causes: what
it gave up itself, what the others gave up, and the rest, which is luck. So for each seat of a finished game

    result = 1 / players - loss + gifts + luck
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from deadhand.coach.chances import appraise
from deadhand.coach.hints import Hint, explain
from deadhand.core.game import Game, View, deal_of, known_seats, seen_moves, witness_of
from deadhand.table.table import positions

REVIEW_VERSION = 1

FAULTS = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
"""The least loss that earns each grade. Passing up a proved win is a blunder whatever it costs."""
GRADES = ("best", "good", *reversed(FAULTS))

_TURNING = 0.10
_TURNS_EACH = 3


@dataclass(frozen=True, kw_only=True)
class Graded:
    """One move. One that was forced, or made from a hand that is unseen, has no chances."""

    seat: int
    move: str
    best: str
    loss: float = 0.0
    grade: str = "forced"
    chance: float | None = None
    best_chance: float | None = None
    missed_win: bool = False


class Step(NamedTuple):
    """A graded move, with the view that it was made from and the reasons for it and for any better one."""

    graded: Graded
    view: View
    played: Hint | None = None
    better: Hint | None = None


def review_steps(game: Game, budget: int | None = None) -> Iterator[Step]:
    """Grade each move in turn. The work is done as the steps are taken, so a caller can show progress or stop."""
    known, witness = known_seats(game), witness_of(game)
    seen = [] if witness is None else seen_moves(game, witness)
    for index, (before, (seat, move)) in enumerate(zip(positions(game), game.history, strict=False)):
        if seat in known:
            yield grade_move(before.view(seat), move, budget)
        else:
            move = seen[index].move
            yield Step(Graded(seat=seat, move=move, best=move, grade="unseen"), before.view(witness))


def grade_move(view: View, move: str, budget: int | None = None) -> Step:
    assert view.seat is not None
    if len(view.legal_moves) == 1:
        return Step(Graded(seat=view.seat, move=move, best=move), view)
    appraisal = appraise(view, budget)
    top, best_chance = next(iter(appraisal.chances.items()))
    chance = appraisal.chances[move]
    loss = round(best_chance - chance, 4)
    missed_win = top in appraisal.sure and move not in appraisal.sure
    graded = Graded(
        seat=view.seat,
        move=move,
        best=top if loss else move,
        loss=loss,
        grade="blunder" if missed_win else _grade(loss),
        chance=chance,
        best_chance=best_chance,
        missed_win=missed_win,
    )
    return Step(graded, view, explain(view, move, appraisal), explain(view, top, appraisal, move) if loss else None)


def summarise(game: Game, moves: Sequence[Graded]) -> dict[str, Any]:
    """The whole review as JSON data, in the shape that docs/coach.md describes."""
    courses = {seat: _course(game, moves, seat) for seat in known_seats(game)}
    return {
        "version": REVIEW_VERSION,
        "game": game.name,
        "winners": game.winners,
        "moves": [vars(move).copy() for move in moves],
        "seats": [_account(moves, seat, courses[seat]) if seat in courses else None for seat in range(game.players)],
        "turning_points": sorted(
            (point for seat, course in courses.items() for point in _turning_points(moves, seat, course)),
            key=lambda point: point["index"],
        ),
    }


def review(game: Game) -> dict[str, Any]:
    return summarise(game, [step.graded for step in review_steps(game)])


def _grade(loss: float) -> str:
    return next((grade for grade, least in FAULTS.items() if loss >= least), "good" if loss else "best")


class _Course(NamedTuple):
    chances: list[float]
    """The seat's chance before each move, and after the last."""
    luck: dict[int, float]
    """What luck had changed by the time of each of its decisions, and by the end."""
    gifts: float


def _course(game: Game, moves: Sequence[Graded], seat: int) -> _Course:
    chance, chances, luck, gifts = 1 / game.players, [], {}, 0.0
    for index, move in enumerate(moves):
        if move.seat == seat and move.best_chance is not None:
            luck[index], chance = move.best_chance - chance, move.best_chance
        chances.append(chance)
        gift = 0.0 if move.seat == seat else move.loss / (game.players - 1)
        gifts += gift
        chance += -move.loss if move.seat == seat else gift
    if game.is_over and all(action.kind == "move" for action in deal_of(game).actions):  # A resignation is no luck.
        result = (seat in game.winners) / len(game.winners)
        luck[len(moves)], chance = result - chance, result
    return _Course([*chances, chance], luck, gifts)


def _account(moves: Sequence[Graded], seat: int, course: _Course) -> dict[str, Any]:
    own = [move for move in moves if move.seat == seat]
    return {
        "loss": round(sum(move.loss for move in own), 4),
        "gifts": round(course.gifts, 4),
        "luck": round(sum(course.luck.values()), 4),
        "grades": {grade: sum(move.grade == grade for move in own) for grade in GRADES},
        "chances": [round(min(max(chance, 0.0), 1.0), 4) for chance in course.chances],
    }


def _turning_points(moves: Sequence[Graded], seat: int, course: _Course) -> Iterator[dict[str, Any]]:
    """A seat's costliest decisions, and its greatest strokes of luck, good or bad."""
    errors = {
        index: -move.loss
        for index, move in enumerate(moves)
        if move.seat == seat and (move.loss >= _TURNING or move.missed_win)
    }
    strokes = {index: swing for index, swing in course.luck.items() if abs(swing) >= _TURNING}
    for cause, swings in (("luck", strokes), ("decision", errors)):
        for index, swing in sorted(swings.items(), key=lambda pair: -abs(pair[1]))[:_TURNS_EACH]:
            yield {"index": index, "seat": seat, "cause": cause, "swing": round(swing, 4)}
