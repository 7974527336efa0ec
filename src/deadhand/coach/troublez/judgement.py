"""The judgement puzzles of Troublez: flip or stop, which row to leave, and where a card does most good."""

from deadhand.bots.base import Weigher
from deadhand.bots.registry import bot_for
from deadhand.coach.chances import LEVEL
from deadhand.coach.puzzles.puzzle import Judgement, Puzzle
from deadhand.coach.troublez.puzzles import TroublezKind
from deadhand.core.game import Game
from deadhand.games.troublez.view import TroublezView

_POSITIONS = 600
"""For each step of a search's depth."""


class TroublezJudgement(TroublezKind, Judgement[TroublezView]):
    def search(self, view: TroublezView, seed: int, depth: int) -> dict[str, float]:
        bot = bot_for(view.game, LEVEL, seed, budget=depth * _POSITIONS)
        assert isinstance(bot, Weigher)
        return bot.weigh(view)


class FlipOrStop(TroublezJudgement):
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


class BuildRow(TroublezJudgement):
    name = "build"

    def worlds(self, puzzle: Puzzle) -> list[Game]:
        """The top card of the drawing's deck is the one to place."""
        (game,) = super().worlds(puzzle)
        game.play("flip")
        return [game]

    def suggest(self, view: TroublezView) -> Puzzle | None:
        return self._drawn(view, deck=view.flipped) if view.step == "place" and len(view.legal_moves) > 2 else None


def decision(view: TroublezView, played: str, best: str) -> str:
    if "flip" in (played, best):
        return "stop"
    return {"take": "leave", "place": "row", "cover": "row", "horde": "horde", "done": "horde"}.get(
        best.split()[0], "effect"
    )


KINDS = (FlipOrStop(), LeaveRow(), BuildRow())
