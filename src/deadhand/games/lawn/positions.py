"""Games that begin part way: dealt out from a view, or drawn as text for tests, lessons and puzzles."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence

from deadhand.core.dealer import Dealer
from deadhand.core.game import Game
from deadhand.core.options import Options
from deadhand.games.lawn.cards import ALL_TROOPS, DECK_OF, in_order, mask_of
from deadhand.games.lawn.options import TURN_ORDERS, decks, settle_options
from deadhand.games.lawn.state import LawnState
from deadhand.games.lawn.view import LawnView


def deal_out(view: LawnView, seed: int | None) -> Game:
    """A game that gives `view` again to its seat."""
    rng = random.Random(seed)
    state = LawnState(view.players, view.options, Dealer(0))
    state.to_act, state.turn, state.winners = view.to_act, view.to_act or 0, view.winners
    state.step, state.steps, state.passes, state.searched = view.step, view.steps, view.passes, view.searched
    state.lanes, state.discards, state.unseen = list(view.lanes), list(view.discards), view.unseen
    state.clock = max((time for lane in view.lanes for side in lane.sides for time in side.arrived), default=0)
    state.specials_played, state.character_used = list(view.specials_played), list(view.character_used)

    tops = [card for top in view.known_tops.values() for card in top]
    if view.seat is not None:
        state.returned = dict.fromkeys(reversed([*view.known_in_rival_hand, *tops]), view.seat)
    placed = {*view.face_up, *view.hand, *state.returned}
    hands = [list(view.hand if seat == view.seat else view.known_in_rival_hand) for seat in range(view.players)]
    for kind, name in enumerate(state.decks):
        hidden = [card for card in decks(view.options).get(name, ()) if card not in placed]
        rng.shuffle(hidden)
        for hand, backs in zip(hands, view.hands, strict=True):
            hand += [hidden.pop() for _ in range(backs[kind] - sum(DECK_OF[card] == name for card in hand))]
        state.decks[name] = [*hidden[: view.decks[name] - len(view.known_tops[name])], *reversed(view.known_tops[name])]
    state.hands = [in_order(hand) for hand in hands]
    return Game(state, from_start=False)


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
