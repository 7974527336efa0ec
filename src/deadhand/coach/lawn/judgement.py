"""The judgement puzzles of Lawn: which lane to open, and which lane to give up."""

from deadhand.coach.lawn.puzzles import RIVAL, LawnKind
from deadhand.coach.puzzles.puzzle import SOLVER, Judgement, Puzzle
from deadhand.games.lawn.cards import BIT
from deadhand.games.lawn.formations import best_filling
from deadhand.games.lawn.lane import Lane
from deadhand.games.lawn.view import LawnView


class OpenLane(LawnKind, Judgement[LawnView]):
    name = "open"

    def suggest(self, view: LawnView) -> Puzzle | None:
        return self._drawn(view) if view.step == "play" else None

    def is_about(self, view: LawnView, move: str) -> bool:
        lane = _lane_of_troop(view, move)
        return bool(lane and not lane.sides[SOLVER].cards and not _is_lost(view, lane, move))


class GiveUp(OpenLane):
    name = "give-up"

    def is_about(self, view: LawnView, move: str) -> bool:
        lane = _lane_of_troop(view, move)
        return bool(lane and _is_lost(view, lane, move))


def _lane_of_troop(view: LawnView, move: str) -> Lane | None:
    words = move.split()
    return view.lanes[int(words[2]) - 1] if len(words) == 3 and words[1] in BIT else None


def _is_lost(view: LawnView, lane: Lane, move: str) -> bool:
    """Whether no troops could lift the side, with the move's card on it, above the rival's complete one."""
    card = move.split()[1]
    best = best_filling((*lane.sides[SOLVER].cards, card), lane.need, lane.fog, view.unseen & ~BIT[card])
    return lane.is_complete(RIVAL) and (best is None or best.value <= lane.value(RIVAL))


KINDS = (OpenLane(), GiveUp())
