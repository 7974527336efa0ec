"""Games that begin part way, drawn as text for tests, lessons and puzzles."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence

from deadhand.core.dealer import Dealer
from deadhand.core.game import Game
from deadhand.core.options import Options
from deadhand.games.lawn.cards import ALL_TROOPS, DECK_OF, in_order, mask_of
from deadhand.games.lawn.options import TURN_ORDERS, decks, settle_options
from deadhand.games.lawn.state import LawnState


def position(
    lanes: Mapping[int, str] | None = None,
    hands: Sequence[str] = ("", ""),
    *,
    eaten: Mapping[int, int] | None = None,
    finished_first: Mapping[int, int] | None = None,
    discards: str = "",
    tops: str = "",
    empty: Sequence[str] = (),
    to_act: int = 0,
    step: str = "play",
    specials_played: Sequence[int] | None = None,
    options: Options | None = None,
) -> Game:
    """A game at a position that a reader can see. It has one player for each hand.

    `lanes` maps a lane's number to its sides in seat order, scenes included. Earlier seats' cards arrived first,
    unless `finished_first` names another seat for that lane. `eaten` maps a lane's number to a seat. `tops` lie on
    their decks, top first, above all the cards not named; the decks in `empty` hold only their `tops`.

    >>> position({3: "B5 B6 | G9"}, ["B7", "Y1"]).legal_moves()[2]
    'play B7 3'
    """
    state = LawnState(len(hands), settle_options(len(hands), options or {}), Dealer(0))
    state.hands, state.discards = [in_order(hand.split()) for hand in hands], discards.split()
    face_up = state.discards.copy()
    for number, drawing in (lanes or {}).items():
        first = (finished_first or {}).get(number, 0)
        for seat, side in sorted(enumerate(drawing.split("|")), key=lambda pair: pair[0] != first):
            for card in side.split():
                state.put(card, seat, number - 1)
                face_up.append(card)
    for number, seat in (eaten or {}).items():
        state.lanes[number - 1] = state.lanes[number - 1]._replace(owner=seat)

    named = Counter([*face_up, *" ".join([*hands, tops]).split()])
    if twice := [card for card, count in named.items() if count > 1]:
        raise ValueError(f"the position names {twice[0]} twice")
    for name, deck in state.decks.items():
        rest = [] if name in empty else [card for card in decks(state.options).get(name, ()) if card not in named]
        random.Random(0).shuffle(rest)
        deck[:] = [*rest, *(card for card in reversed(tops.split()) if DECK_OF[card] == name)]

    order = TURN_ORDERS[state.options["claims"]]
    state.unseen = ALL_TROOPS & ~mask_of(face_up)
    state.to_act = state.turn = to_act
    state.step, state.steps = step, order[order.index(step) + 1 :]
    state.specials_played = list(specials_played or state.specials_played)
    return Game(state, from_start=False)
