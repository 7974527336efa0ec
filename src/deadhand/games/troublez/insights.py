"""What follows from a view of Troublez: odds, misfits and progress, ready for a screen to show."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from deadhand.core.message import as_json
from deadhand.core.options import Options
from deadhand.games.troublez.cards import CARDS
from deadhand.games.troublez.hordes import HORDE_POINTS, OF_A_KIND, best_hordes, horde_moves
from deadhand.games.troublez.options import passes_for
from deadhand.games.troublez.rows import PLACE, ROWS, Row, misfit, placements
from deadhand.games.troublez.view import TroublezView


def insights(view: TroublezView) -> dict[str, Any]:
    """While a card waits, each row has a reason in `misfits`, or in `ends` the end at which the card would land.

    A Barricade that covers lands at no end. `bust` is given while a flip is on offer.
    Calls share the parts of `stocks`, so never change them.
    """
    waiting = view.flipped if view.step == "place" else None
    source = next_flip(view) if view.step == "flip" else {}
    busting = busting_cards(view.rows, source, view.options) if source else {}
    moves = placements(view.rows, waiting, view.options) if waiting else []
    return {
        "misfits": [waiting and as_json(misfit(view.rows, index, waiting, view.options)) for index in range(ROWS)],
        "ends": [
            row.end_for(waiting) if waiting and move in moves else None
            for row, move in zip(view.rows, PLACE, strict=True)
        ],
        "bust": {"cards": busting, "bad": sum(busting.values()), "of": sum(source.values())} if source else None,
        "stocks": [*map(_nearness, view.stocks)],
        "tally": [_tally(view, seat) for seat in range(view.players)],
        "deck_size": sum(view.deck.values()),
        "discards_size": sum(view.discards.values()),
        "passes": passes_for(view.players),
    }


def next_flip(view: TroublezView) -> Mapping[str, int]:
    """The cards that the next flip is drawn from, each as likely as any other. Empty if nobody can flip."""
    return (view.deck or view.discards) if view.passes_left else {}


def busting_cards(rows: Sequence[Row], cards: Mapping[str, int], options: Options) -> dict[str, int]:
    """Those of `cards` that fit nowhere."""
    if not all(row.cards for row in rows):
        return {}
    return {card: cards[card] for card in CARDS if cards.get(card) and not placements(rows, card, options)}


def _tally(view: TroublezView, seat: int) -> dict[str, int]:
    """What a seat's score is made of. Under `final_hordes` the last hordes count once the game is over."""
    hordes = view.hordes[seat]
    if view.is_over and view.options["final_hordes"]:
        hordes += sum(best_hordes([len(pile) for pile in view.stocks[seat]]))
    return {"hordes": hordes, "zombies": view.scores[seat] - HORDE_POINTS * hordes}


@lru_cache(maxsize=2048)  # Most moves change no stock.
def _nearness(stock: tuple[tuple[str, ...], ...]) -> dict[str, Any]:
    return {
        "ready": [move.removeprefix("horde ") for move in horde_moves(stock)],
        "short_of_four": [max(OF_A_KIND - len(pile), 0) for pile in stock],
        "short_of_run": [number for number, pile in enumerate(stock, 1) if not pile],
    }
