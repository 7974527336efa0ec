"""Troublez's `medium`: it knows the exact odds of a bust, and looks one flip ahead."""

from collections.abc import Mapping, Sequence

from deadhand.bots.base import Level
from deadhand.bots.troublez.evaluation.heuristics import Appraisal, best_horde
from deadhand.core.options import Options
from deadhand.games.troublez.insights import busting_cards, next_flip
from deadhand.games.troublez.rows import Row, placements
from deadhand.games.troublez.view import TroublezView

ROOM = 2.5
"""What rows that nothing can bust are worth, in points, over rows that everything busts."""


class Medium(Level):
    def _decide(self, view: TroublezView) -> str:
        assert view.seat is not None
        moves = view.legal_moves
        if horde := best_horde(view, view.seat):
            return horde
        appraisal = Appraisal(view, view.seat)
        return max(moves, key=lambda move: _worth(view, appraisal, move))


def _worth(view: TroublezView, appraisal: Appraisal, move: str) -> float:
    if move == "flip":
        return _worth_of_flip(view, appraisal)
    if move.startswith("take"):
        return appraisal.take(view.rows, int(move.split()[1]) - 1)
    if view.step == "effects":
        return appraisal.effect(move)
    assert view.flipped is not None
    rows = _placed(view.rows, view.flipped, move)
    return appraisal.stop(rows) - ROOM * _bust_chance(rows, next_flip(view), view.options)


def _worth_of_flip(view: TroublezView, appraisal: Appraisal) -> float:
    """The average over the next card of placing it well and stopping, or of the bust."""
    cards, total = next_flip(view), 0.0
    bust = appraisal.leave(view.rows)
    for card, count in cards.items():
        moves = placements(view.rows, card, view.options)
        total += count * max((appraisal.stop(_placed(view.rows, card, move)) for move in moves), default=bust)
    return total / sum(cards.values())


def _bust_chance(rows: Sequence[Row], cards: Mapping[str, int], options: Options) -> float:
    return sum(busting_cards(rows, cards, options).values()) / max(sum(cards.values()), 1)


def _placed(rows: Sequence[Row], card: str, move: str) -> list[Row]:
    _, number, *covered = move.split()
    after, index = list(rows), int(number) - 1
    after[index] = rows[index].with_cover(covered[0]) if covered else rows[index].with_card(card)
    return after
