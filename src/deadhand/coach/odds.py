"""Odds to lay over a board: each lane's at Lawn, and those of the next flip at Troublez."""

from typing import NamedTuple

from deadhand.coach.chances import view_after
from deadhand.core.message import Message, say
from deadhand.core.view import View
from deadhand.games.lawn.view import LawnView
from deadhand.games.troublez.insights import busting_cards, next_flip
from deadhand.games.troublez.rows import ROWS, placements
from deadhand.games.troublez.view import TroublezView


class Odds(NamedTuple):
    legend: Message
    """What the numbers are."""
    chances: dict[str, float]
    """By the number of a lane or a row, or for `deck`."""


def odds(view: View) -> Odds:
    if isinstance(view, LawnView):
        return _lane_odds(view)
    assert isinstance(view, TroublezView)
    if view.step == "flip" and next_flip(view):
        return _flip_odds(view)
    if view.step == "place" and view.legal_moves and next_flip(view):
        return _placing_odds(view)
    return Odds(say("coach.odds.none"), {})


def needs_a_bot(view: View) -> bool:
    """Whether the odds are a bot's estimates, and not counted."""
    return isinstance(view, LawnView)


def bust_count(view: TroublezView) -> tuple[int, int]:
    """How many of the cards that the next flip is drawn from fit nowhere, and how many there are in all."""
    source = next_flip(view)
    return sum(busting_cards(view.rows, source, view.options).values()), sum(source.values())


def _lane_odds(view: LawnView) -> Odds:
    from deadhand.bots.lawn.hard import Hard  # It loads Numba, which counting cards does not need.

    chances = Hard(seed=0).lane_chances(view)
    open_lanes = (index for index, lane in enumerate(view.lanes) if lane.owner is None)
    return Odds(say("coach.odds.lanes"), {str(index + 1): chances[index] for index in open_lanes})


def _flip_odds(view: TroublezView) -> Odds:
    """For each row, the chance that the next card can go there; for the deck, that it can go nowhere."""
    bad, size = bust_count(view)
    fitting = dict.fromkeys(map(str, range(1, ROWS + 1)), 0)
    for card, count in next_flip(view).items():
        for row in {move.split()[1] for move in placements(view.rows, card, view.options)}:
            fitting[row] += count
    in_use = {row: count / size for row, count in fitting.items() if count or view.rows[int(row) - 1].cards}
    return Odds(say("coach.odds.flip"), in_use | {"deck": bad / size})


def _placing_odds(view: TroublezView) -> Odds:
    """For each row that can take the card, the least chance of a bust that doing so leaves for the next flip."""
    risks: dict[str, float] = {}
    for move in view.legal_moves:
        row, (bad, size) = move.split()[1], bust_count(view_after(view, move))
        risks[row] = min(bad / size, risks.get(row, 1.0))
    return Odds(say("coach.odds.place"), risks)
