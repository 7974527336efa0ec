"""From the rules' views and move strings to the kernel's integers, and back."""

from collections.abc import Iterable

import numpy as np

from deadhand.bots.arrays import Ints
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel import moves as mv
from deadhand.bots.lawn.kernel.formations import INCOMPLETE
from deadhand.bots.lawn.kernel.lanes import holds, revalue
from deadhand.bots.lawn.kernel.layout import LANES, NOBODY, SEATS, TROOP_COUNT
from deadhand.core.options import Options
from deadhand.games.lawn.cards import CARDS, ORDER
from deadhand.games.lawn.view import LawnView

_DECKS = ("troop", "special")
_CLAIM_ORDERS = {"after-play": at.CLAIMS_AFTER_PLAY, "start": at.CLAIMS_AT_START, "end": at.CLAIMS_AT_END}
_STEPS = ("play", "claim", "draw", "search", "return", "over")  # In the order of the values of `at.STEP`.
_PLACEABLE = CARDS[: mv.PLACEABLE]
_LANDINGS = [f"{card} {lane + 1}" for card in _PLACEABLE for lane in range(LANES)]

MOVE_NAMES = (
    *(f"play {landing}" for landing in _LANDINGS),
    *(f"play SHOVEL {card}" for card in _PLACEABLE),
    *(f"play GLOVE {landing}" for landing in _LANDINGS),
    *(f"play BARROW {landing}" for landing in _LANDINGS),
    *(f"play BARROW {card} discard" for card in _PLACEABLE),
    "play PLANTERN",
    "pass",
    *(f"claim {lane + 1}" for lane in range(LANES)),
    "done",
    *(f"draw {deck}" for deck in _DECKS),
    *(f"return {card}" for card in CARDS),
)
"""How each move is spelled."""

MOVE_CODES = {name: code for code, name in enumerate(MOVE_NAMES)}


def opening_of(players: int, options: Options) -> Ints:
    """A state that holds only a game's settled options. `deals.start` deals a game into it."""
    state = np.zeros(at.STATE_SIZE, np.int64)
    state[at.PLAYERS], state[at.WITH_SPECIALS] = players, options["specials"]
    state[at.CLAIM_ORDER], state[at.CLAIM_ON_PASS] = _CLAIM_ORDERS[options["claims"]], options["claim_on_pass"]
    state[at.DRAW_AFTER_PLANTERN], state[at.TO_ACT] = options["draw_after_plantern"], options["first"]
    return state


def state_of(view: LawnView) -> Ints:
    """A state that agrees with a view. What the seat cannot know lies in card order until `deals.redeal`."""
    state = opening_of(view.players, view.options)
    _read_turn(state, view)
    _read_lanes(state, view)
    for deck in range(len(_DECKS)):
        _read_hidden_cards(state, view, deck)
    if view.step == "claim":
        seat = state[at.TO_ACT]
        complete = (lane for lane in range(LANES) if (state[at.OPEN] & ~state[at.ROOM + seat]) >> lane & 1)
        state[at.CLAIMABLE] = _bits(lane for lane in complete if holds(state, lane, seat, state[at.UNSEEN]))
    return state


def _bits(indexes: Iterable[int]) -> int:
    """A mask as a signed 64-bit integer."""
    mask = sum(1 << index for index in indexes)
    return mask - (mask >> 63 << 64)


def _read_turn(state: Ints, view: LawnView) -> None:
    state[at.TO_ACT], state[at.STEP], state[at.PASSES] = view.to_act or 0, _STEPS.index(view.step), view.passes
    drew_already = view.step == "claim" and view.options["claims"] == "end"
    state[at.SKIP_DRAW] = not drew_already and "draw" not in (view.step, *view.steps)
    state[at.PLANTERN_LEFT] = {"search": 3 - view.searched, "return": view.searched - 1}.get(view.step, 0)
    state[at.WINNERS] = _bits(view.winners)
    state[at.SPECIALS_PLAYED : at.SPECIALS_PLAYED + view.players] = view.specials_played
    state[at.CHARACTER_USED : at.CHARACTER_USED + view.players] = view.character_used


def _read_lanes(state: Ints, view: LawnView) -> None:
    state[at.SCENE_SIDE : at.SCENE_SIDE + 2], state[at.VALUE : at.ARRIVED] = NOBODY, INCOMPLETE
    for index, lane in enumerate(view.lanes):
        state[at.OPEN if lane.owner is None else at.EATEN + lane.owner] |= 1 << index
        for seat, side in enumerate(lane.sides):
            state[at.CARDS + SEATS * index + seat] = _bits(ORDER[card] for card in side.cards)
            for scene in side.scenes:
                state[at.SCENE_SIDE + ORDER[scene] - at.FOG] = SEATS * index + seat
        revalue(state, index)
    # The networks read the clock, so it must run as in self-play: from 0, with a tick for each troop or wild.
    sides = (side for lane in view.lanes for side in lane.sides)
    for _, card in sorted(pair for side in sides for pair in zip(side.arrived, side.cards, strict=True)):
        state[at.ARRIVED + ORDER[card]] = state[at.CLOCK]
        state[at.CLOCK] += 1


def _read_hidden_cards(state: Ints, view: LawnView, deck: int) -> None:
    first = TROOP_COUNT * deck
    whole_deck = range(at.SPECIAL_COUNT * state[at.WITH_SPECIALS] if deck else TROOP_COUNT)

    def of_deck(cards: Iterable[str]) -> list[int]:
        return [ORDER[card] - first for card in cards if ORDER[card] // TROOP_COUNT == deck]

    face_down = set(whole_deck).difference(of_deck(view.face_up))
    own, theirs, tops = of_deck(view.hand), of_deck(view.known_in_rival_hand), of_deck(view.known_tops[_DECKS[deck]])
    unknown = sorted(face_down.difference(own, theirs, tops))
    state[at.UNSEEN + deck], state[at.REMEMBERED + deck] = _bits(face_down), _bits(theirs + tops)
    state[at.REMEMBERER] = NOBODY if view.seat is None else view.seat
    for seat, backs in enumerate(view.hands):
        known = own if seat == view.seat else theirs
        guessed = [unknown.pop() for _ in range(backs[deck] - len(known))]
        state[at.TROOPS_HELD + SEATS * deck + seat] = _bits(known + guessed)
    size = state[at.DECK_SIZE + deck] = view.decks[_DECKS[deck]]
    pile = unknown[: size - len(tops)] + tops[::-1]
    state[at.DECK + first : at.DECK + first + size] = [first + card for card in pile]
