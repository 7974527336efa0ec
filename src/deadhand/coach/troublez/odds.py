"""The odds of the next flip at Troublez, and when a win may be certain."""

from deadhand.coach.chances import view_after
from deadhand.coach.interface import Odds
from deadhand.coach.search import Win
from deadhand.core.message import say
from deadhand.games.troublez.insights import busting_cards, next_flip
from deadhand.games.troublez.rows import ROWS, placements
from deadhand.games.troublez.view import TroublezView


def odds(view: TroublezView) -> Odds:
    if view.step == "flip" and next_flip(view):
        return _flip_odds(view)
    if view.step == "place" and view.legal_moves and next_flip(view):
        return _placing_odds(view)
    return Odds(say("coach.odds.none"), {})


def provable_win(view: TroublezView) -> Win | None:
    """A forced win, once the last card has been flipped."""
    return None if view.passes_left or view.seat is None else Win(view.seat)


def bust_count(view: TroublezView) -> tuple[int, int]:
    """How many of the cards that the next flip is drawn from fit nowhere, and how many there are in all."""
    source = next_flip(view)
    return sum(busting_cards(view.rows, source, view.options).values()), sum(source.values())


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
