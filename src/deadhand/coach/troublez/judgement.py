"""The judgement puzzles of Troublez: flip or stop, which row to leave, and where a card does most good."""

from deadhand.coach.puzzles.puzzle import Judgement, Puzzle
from deadhand.coach.troublez.puzzles import TroublezKind
from deadhand.core.game import Game
from deadhand.games.troublez.view import TroublezView


class FlipOrStop(TroublezKind, Judgement[TroublezView]):
    name = "stop"
    either_or = True

    def suggest(self, view: TroublezView) -> Puzzle | None:
        verbs = {move.split()[0] for move in view.legal_moves}
        return self._drawn(view) if verbs == {"flip", "take"} else None

    def is_about(self, view: TroublezView, move: str) -> bool:
        return move == "flip" or len(view.legal_moves) == 2


class LeaveRow(FlipOrStop):
    name = "leave"
    either_or = False

    def is_about(self, view: TroublezView, move: str) -> bool:
        return not super().is_about(view, move)


class BuildRow(TroublezKind, Judgement[TroublezView]):
    name = "build"

    def worlds(self, puzzle: Puzzle) -> list[Game]:
        """The top card of the drawing's deck is the one to place."""
        (game,) = super().worlds(puzzle)
        game.play("flip")
        return [game]

    def suggest(self, view: TroublezView) -> Puzzle | None:
        return self._drawn(view, deck=view.flipped) if view.step == "place" and len(view.legal_moves) > 2 else None


KINDS = (FlipOrStop(), LeaveRow(), BuildRow())
