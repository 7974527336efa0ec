"""The odds of each lane of Lawn, and when a win may be certain."""

from deadhand.coach.interface import Odds
from deadhand.coach.search import Win
from deadhand.core.game import Game
from deadhand.core.message import say
from deadhand.games.lawn.victory import winning_lanes
from deadhand.games.lawn.view import LawnView


def odds(view: LawnView) -> Odds:
    from deadhand.bots.lawn.hard import Hard  # It loads Numba, which counting cards does not need.

    chances = Hard(seed=0).lane_chances(view)
    open_lanes = (index for index, lane in enumerate(view.lanes) if lane.owner is None)
    return Odds(say("coach.odds.lanes"), {str(index + 1): chances[index] for index in open_lanes})


def provable_win(view: LawnView) -> Win | None:
    """A win in this turn, if the seat's complete sides would give it, with any one that lacks a card.

    A turn completes only one side. Passes may bring a showdown, so then all that lack a card are counted.
    """
    seat = view.seat
    assert seat is not None
    lacks = {at: lane.need - len(lane.sides[seat].cards) for at, lane in enumerate(view.lanes) if lane.owner is None}

    def wins_with(*more: int) -> bool:
        eaten = {*more, *(at for at, count in lacks.items() if count <= 0)}
        lanes = [lane._replace(owner=seat) if at in eaten else lane for at, lane in enumerate(view.lanes)]
        return bool(winning_lanes(lanes, seat))

    near = [at for at, count in lacks.items() if count == 1]
    if not wins_with(*near):
        return None
    if view.passes or "pass" in view.legal_moves or wins_with():
        return WinThisTurn(seat)
    return WinThisTurn(seat) if "play" in (view.step, *view.steps) and any(map(wins_with, near)) else None


class WinThisTurn(Win):
    """Win before anyone else moves."""

    def outcome(self, game: Game, move: str) -> bool | None:
        return None if game.to_act == self.seat else game.winners == [self.seat]

    def worth_trying(self, moves: list[str]) -> list[str]:
        # A proof rests on face-up cards alone, so it does not matter what is drawn or returned.
        return moves[:1] if moves[0].startswith(("draw", "return")) else moves
