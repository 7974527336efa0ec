"""The judgement puzzles of Lawn: which lane to open, which to give up, and when to draw a special."""

from deadhand.coach.lawn.puzzles import LawnKind
from deadhand.coach.puzzles.puzzle import SOLVER, Judgement, Puzzle
from deadhand.core.game import Game
from deadhand.games.lawn.cards import BIT, SPECIALS
from deadhand.games.lawn.formations import best_filling
from deadhand.games.lawn.lane import Lane
from deadhand.games.lawn.view import LawnView
from deadhand.table.position import load_position

_DEALS = 20
"""For each step of a search's depth."""
_FIRST_DEALS = 40
_HOPELESS = 0.25
"""A move that is this far behind after the first deals gets no more."""
_TO_THE_END = 99


class LawnJudgement(LawnKind, Judgement[LawnView]):
    def search(self, view: LawnView, seed: int, depth: int) -> dict[str, float]:
        """Every move is played out. `master` would not do: on any budget, it trusts a clear lead of the network."""
        from deadhand.bots.lawn.search.position import Position  # It loads Numba, which solving does not need.

        position, deals = Position(view, seed % 2**63), depth * _DEALS
        chances = position.roll_out(SOLVER, position.moves, _FIRST_DEALS, _TO_THE_END)[0].mean(axis=0)
        if deals > _FIRST_DEALS:
            behind = chances.max() - chances
            close = behind < _HOPELESS
            deep = position.roll_out(SOLVER, position.moves[close], deals, _TO_THE_END)[0].mean(axis=0)
            chances = (deep.max() - behind).clip(0)
            chances[close] = deep
        return dict(zip(view.legal_moves, chances.tolist(), strict=True))


class OpenLane(LawnJudgement):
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


class DrawSpecial(LawnJudgement):
    name = "draw"
    either_or = True
    promising = 0.02  # The network sees little of what one card will do.

    def worlds(self, puzzle: Puzzle) -> list[Game]:
        """A drawing begins a turn, so this position is kept as its text."""
        return [load_position(puzzle.position["text"]).deal(0)]

    def suggest(self, view: LawnView) -> Puzzle | None:
        remembers = view.known_in_rival_hand or any(view.known_tops.values())
        if view.seat != SOLVER or view.step != "draw" or remembers:
            return None
        return Puzzle(game="lawn", kind=self.name, position={"text": view.to_text()})


def decision(view: LawnView, played: str, best: str) -> str:
    if view.step != "play":
        return "draw" if view.step == "search" else view.step
    if any(move == "pass" or move.split()[1] in SPECIALS for move in (played, best)):
        return "special"
    lanes = {move: lane for move in (played, best) if (lane := _lane_of_troop(view, move))}
    if any(_is_lost(view, lane, move) for move, lane in lanes.items()):
        return "give-up"
    return "side" if all(lane.sides[view.seat or 0].cards for lane in lanes.values()) else "open"


def _lane_of_troop(view: LawnView, move: str) -> Lane | None:
    words = move.split()
    return view.lanes[int(words[2]) - 1] if len(words) == 3 and words[1] in BIT else None


def _is_lost(view: LawnView, lane: Lane, move: str) -> bool:
    """Whether no troops could lift the side, with the move's card on it, above a rival's complete one."""
    card, leader = move.split()[1], lane.leader()
    best = best_filling((*lane.sides[view.seat or 0].cards, card), lane.need, lane.fog, view.unseen & ~BIT[card])
    return leader is not None and (best is None or best.value <= lane.value(leader))


KINDS = (OpenLane(), GiveUp(), DrawSpecial())
