"""A player's own slips as puzzles. Their device keeps each as a position's text, and it is judged afresh."""

import hashlib
import json
from typing import Any

from deadhand.coach.chances import Appraisal, appraise, percent
from deadhand.coach.hints import explain
from deadhand.coach.interface import coach_of
from deadhand.coach.puzzles.attempt import Feedback, told
from deadhand.coach.puzzles.puzzle import as_good
from deadhand.coach.review import FAULTS, Step
from deadhand.core.errors import InputError, MoveError
from deadhand.core.game import Game, View, known_seats, seen_moves
from deadhand.core.message import as_json, say
from deadhand.games import insights, study_of
from deadhand.table.position import load_position


def slip_of(step: Step) -> dict[str, str] | None:
    """What a device needs to set a graded move again; None if it was no slip."""
    graded, view = step.graded, step.view
    if graded.grade not in FAULTS:
        return None
    kind = "win" if graded.missed_win else coach_of(view.game).decision(view, graded.move, graded.best)
    position = view.to_text()
    return {"id": _digest(position, graded.move), "kind": kind, "position": position, "played": graded.move}


def game_keys(game: Game) -> list[str | None]:
    """For each known seat, a name for its game that is the same in any room, and in a record of that seat alone."""

    def key(seat: int) -> str:
        return _digest(game.name, game.players, game.options, seat, [each.move for each in seen_moves(game, seat)])

    return [key(seat) if seat in known_seats(game) else None for seat in range(game.players)]


class Mistake:
    """A position with the move that was made there. Raises `InputError` if they do not go together."""

    def __init__(self, position: str, played: str) -> None:
        self.view = load_position(position)
        self._coach = coach_of(self.view.game)
        if not self.view.legal_moves:
            raise InputError(say("mistakes.error.no-move"))
        self._game = self.view.deal(0)
        self._played = self._game.check(played)

    def attempt(self, answer: str | None = None, reveal: bool = False) -> dict[str, Any]:
        """As for a puzzle, but the board stays as it is: a card that the answer turned up would be made up."""
        feedback = refusal = revealed = None
        try:
            feedback = None if answer is None else self._judge(self._game.check(answer))
        except MoveError as error:
            refusal = error.reason.args.get("why", error.reason)
        if reveal:
            best = next(iter(appraise(self.view).chances))
            revealed = {"answer": best, "label": self._coach.label(best)}
        shown = {
            "view": self.view.to_dict(),
            "insights": insights(self.view),
            "position": self.view.to_text(),
            "solved": bool(feedback and feedback.right),
            "task": say("mistakes.task", move=self._coach.label(self._played)),
            "feedback": feedback and feedback._asdict(),
            "refusal": refusal,
            "revealed": revealed,
        }
        return dict(as_json(shown), about=[], choices=[], deck=[])

    def _judge(self, move: str) -> Feedback:
        """A right move is set against the one that was played. A wrong one is explained, and the answer kept back."""
        view, played, appraisal = self.view, self._played, appraise(self.view)
        right = _right_moves(view, appraisal)
        if move not in right:
            code = "mistakes.not-certain" if appraisal.sure else "puzzle.judged.behind"
            return Feedback(False, told(code, view, move, appraisal.chances))
        hint = explain(view, move, appraisal, played)
        first = say("puzzle.judged.right", move=hint.label, percent=percent(hint.chance), why=hint.reasons)
        # Another release may weigh the position otherwise than the review did.
        then = say("mistakes.no-slip") if played in right else told("mistakes.played", view, played, appraisal.chances)
        return Feedback(True, say("game.sentences", parts=(first, then)))


def _right_moves(view: View, appraisal: Appraisal) -> set[str]:
    """Any proved win, or else the moves that are as good as the best, with all that are the same in effect."""
    if appraisal.sure:
        return set(appraisal.sure)
    effects = study_of(view.game).effects(view)
    good = {effects[move] for move in as_good(appraisal.chances)}
    return {move for move, effect in effects.items() if effect in good}


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
