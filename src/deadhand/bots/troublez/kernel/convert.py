"""From the game's strings and views to the kernel's integers, and back. `layout` and `moves` describe them."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain

import numpy as np

from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.layout import State
from deadhand.bots.troublez.kernel.piles import push
from deadhand.bots.troublez.kernel.rows import add_to_row, clear_row, cover
from deadhand.core.options import Options
from deadhand.games.troublez.cards import CARDS, NUMBER, NUMBERS, ORDER, ZOMBIES
from deadhand.games.troublez.options import passes_for
from deadhand.games.troublez.rows import Row
from deadhand.games.troublez.view import TroublezView

_ROW_NUMBERS = range(1, at.ROW_COUNT + 1)

MOVE_NAMES = (
    "flip",
    "done",
    *(f"{verb} {row}" for verb in ("place", "take") for row in _ROW_NUMBERS),
    *(f"horde {kind}" for kind in (*NUMBERS, "run")),
    *(f"{verb} {number}" for verb in ("axe", "shotgun") for number in NUMBERS),
    *(f"net {number} p{seat + 1}" for seat in range(at.MAX_SEATS) for number in NUMBERS),
    *(f"cover {row} {zombie}" for row in _ROW_NUMBERS for zombie in ZOMBIES),
)
MOVE_CODES = {name: code for code, name in enumerate(MOVE_NAMES)}

_COLOURS = {"once-per-row": at.ONCE_PER_ROW, "not-adjacent": at.NOT_ADJACENT, "free": at.FREE}
_STEPS = ("flip", None, "place", "effects", "hordes", "collect", "over")  # In the order of the values of `at.STEP`.


def opening_of(players: int, options: Options) -> State:
    """A new game, from a game's settled options."""
    deck = _counts(options["deck"])
    state = np.zeros(at.SLOTS + sum(deck[: at.ZOMBIE_KINDS]), np.int16)
    state[at.PLAYERS] = players
    state[at.COLOURS] = _COLOURS[options["colours"]]
    state[at.LEFT_END] = options["joins"] == "either-end"
    state[at.FINAL_HORDES] = options["final_hordes"]
    state[at.ACTIVE] = state[at.TO_ACT] = options["first"]
    state[at.WAITING] = at.NONE
    state[at.PASSES_LEFT] = passes_for(players)
    state[at.DECK : at.DECK + at.CARD_KINDS] = deck
    state[at.DECK_SIZE] = sum(deck)
    state[at.FREE_SLOT] = at.SLOTS
    state[at.SLOTS :] = 4 * np.arange(at.SLOTS + 1, len(state) + 1)
    for row in range(at.ROW_COUNT):
        clear_row(state, row)
    return state


def state_of(view: TroublezView) -> State:
    """The game that a view shows, whichever seat it is from. `play` deals the deck out as the cards are flipped."""
    state = opening_of(view.players, {**view.options, "deck": _cards_in(view)})
    state[at.STEP] = _STEPS.index(view.step)
    state[at.ACTIVE] = view.active
    state[at.TO_ACT] = view.active if view.to_act is None else view.to_act
    state[at.WAITING] = ORDER[view.flipped] if view.flipped and view.step == "place" else at.NONE
    state[at.EFFECTS] = sum(1 << ORDER[card] - at.BARRICADE for card in view.effects)
    state[at.PASSES_LEFT] = view.passes_left
    for start, size, cards in ((at.DECK, at.DECK_SIZE, view.deck), (at.DISCARD, at.DISCARD_SIZE, view.discards)):
        state[start : start + at.CARD_KINDS] = _counts(cards)
        state[size] = sum(cards.values())
    state[at.HORDES : at.HORDES + view.players] = view.hordes
    for index, row in enumerate(view.rows):
        _lay_row(state, index, row)
    for seat, stock in enumerate(view.stocks):
        for pile in stock:
            for zombie in pile:
                push(state, seat, ORDER[zombie])
    return state


def _cards_in(view: TroublezView) -> Counter[str]:
    """The cards that may yet need a slot. A position drawn by hand need not hold the deck that its options name."""
    cards = Counter(chain(*chain(*view.stocks), *(row.cards for row in view.rows)))
    cards.update(view.deck)
    cards.update(view.discards)
    if view.step == "place" and view.flipped:
        cards[view.flipped] += 1
    return cards


def _counts(cards: Mapping[str, int]) -> list[int]:
    return [cards.get(card, 0) for card in CARDS]


def _lay_row(state: State, index: int, row: Row) -> None:
    for card in row.cards:
        add_to_row(state, index, ORDER[card], False)
    if row.covered is not None:
        cover(state, index, sum(card in NUMBER for card in row.cards[: row.covered]))
