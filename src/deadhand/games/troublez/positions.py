"""Games that begin part way, drawn as text for tests, lessons and puzzles."""

import random
from collections import Counter
from collections.abc import Sequence

from deadhand.core.dealer import Dealer
from deadhand.core.game import Game
from deadhand.core.options import Options
from deadhand.games.troublez.cards import NUMBER
from deadhand.games.troublez.options import decks, settle_options
from deadhand.games.troublez.rows import Row
from deadhand.games.troublez.state import TroublezState


def row_of(drawing: str) -> Row:
    """A row from its cards from left to right. A zombie in brackets, `[G4]`, lies under a Barricade."""
    row = Row()
    for word in drawing.split():
        card = word.strip("[]")
        row = row.with_card(card, "right")
        if card != word:
            row = row.with_cover(card)
    return row


def position(
    rows: Sequence[str] = (),
    stocks: Sequence[str] = ("", ""),
    *,
    deck: str = "",
    last: bool = False,
    discards: str = "",
    hordes: Sequence[int] | None = None,
    passes_left: int | None = None,
    to_act: int = 0,
    options: Options | None = None,
) -> Game:
    """A game at a position that a reader can see, with `to_act` about to flip or take. It has a player for each stock.

    `deck` lies on top, top first, above all the cards not named; with `last` there is nothing below it.

    >>> position(["R1 G3", "[B5] AXE"], ["R2 G2", ""], deck="B4").legal_moves()
    ['flip', 'take 1', 'take 2']
    """
    state = TroublezState(len(stocks), settle_options(len(stocks), options or {}), Dealer(0))
    state.rows[: len(rows)] = map(row_of, rows)
    for stock, drawing in zip(state.stocks, stocks, strict=True):
        for card in drawing.split():
            stock[NUMBER[card] - 1].append(card)
    named = Counter([*(card for row in state.rows for card in row.cards), *" ".join([*stocks, deck, discards]).split()])
    rest = [] if last else list((Counter(decks(state.options)["main"]) - named).elements())
    random.Random(0).shuffle(rest)
    state.deck, state.discards = [*rest, *reversed(deck.split())], discards.split()
    state.hordes = list(hordes or state.hordes)
    state.passes_left = state.passes_left if passes_left is None else passes_left
    state.to_act = state.mover = state.active = to_act
    return Game(state, from_start=False)
