"""Chance: new games, and full games that agree with all that one seat knows."""

from deadhand.bots.arrays import Ints
from deadhand.bots.jit import inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.formations import INCOMPLETE
from deadhand.bots.lawn.kernel.layout import NOBODY, SEATS, TROOP_COUNT
from deadhand.bots.lawn.kernel.rules import draw
from deadhand.bots.randomness import below


@lean
def start(state: Ints, first: int, generator: Ints) -> None:
    """Deal a new game, under the options that `state` already holds."""
    for index in range(at.TO_ACT, at.STATE_SIZE):
        state[index] = INCOMPLETE if at.VALUE <= index < at.ARRIVED else 0
    state[at.TO_ACT], state[at.STEP], state[at.OPEN] = first, at.PLAYING, at.ALL_LANES
    state[at.SCENE_SIDE] = state[at.SCENE_SIDE + 1] = state[at.REMEMBERER] = NOBODY
    state[at.UNSEEN], state[at.HIDDEN_SPECIALS] = at.ALL_TROOPS, at.ALL_SPECIALS * state[at.WITH_SPECIALS]
    for deck in range(2):
        state[at.DECK_SIZE + deck] = _shuffle(state, deck, state[at.UNSEEN + deck], generator)
    for seat in range(state[at.PLAYERS]):
        state[at.ROOM + seat] = at.ALL_LANES
        for _ in range(at.HAND_SIZE):
            draw(state, seat, at.TROOP_DECK)


@inline
def remembered(state: Ints, seat: int, deck: int) -> int:
    """The cards that a seat put back on a deck, and that are not yet face up."""
    return int(state[at.REMEMBERED + deck] & state[at.UNSEEN + deck]) if state[at.REMEMBERER] == seat else 0


@inline
def unknown(state: Ints, seat: int, deck: int) -> int:
    """The cards of a deck whose place a seat does not know. NOBODY is a spectator."""
    held = state[at.TROOPS_HELD + SEATS * deck + seat] if seat != NOBODY else 0
    return int(state[at.UNSEEN + deck] & ~held & ~remembered(state, seat, deck))


@lean
def redeal(state: Ints, seat: int, generator: Ints) -> None:
    """Shuffle the cards whose place `seat` does not know among those places. NOBODY is a spectator."""
    if state[at.REMEMBERER] != seat:
        state[at.REMEMBERER], state[at.REMEMBERED], state[at.REMEMBERED + 1] = NOBODY, 0, 0
    for deck in range(2):
        cards, size = unknown(state, seat, deck), state[at.DECK_SIZE + deck]
        top = at.DECK + TROOP_COUNT * deck + size - 1
        upper, lower = state[top], state[top - 1]  # The Plantern returns at most two cards.
        known_tops = remembered(state, seat, deck)
        state[at.DECK_SIZE + deck] = _shuffle(state, deck, cards, generator)
        for holder in range(state[at.PLAYERS]):
            hand = at.TROOPS_HELD + SEATS * deck + holder
            known_tops &= ~state[hand]
            if holder != seat:
                count = popcount(state[hand] & cards)
                state[hand] &= ~cards
                for _ in range(count):
                    draw(state, holder, deck)
        state[at.DECK_SIZE + deck] = size
        if known_tops:
            state[top] = upper
        if known_tops & known_tops - 1:
            state[top - 1] = lower


@inline
def raise_bottom(state: Ints, deck: int) -> None:
    """Move a deck's bottom card to its top, unless someone knows the top one. To the players that changes nothing."""
    bottom = at.DECK + TROOP_COUNT * deck
    top, card = bottom + state[at.DECK_SIZE + deck] - 1, state[bottom]
    if not state[at.REMEMBERED + deck] >> state[top] - TROOP_COUNT * deck & 1:
        for place in range(bottom, top):
            state[place] = state[place + 1]
        state[top] = card


@inline
def _shuffle(state: Ints, deck: int, cards: int, generator: Ints) -> int:
    """Lay the cards at the bottom of a deck in random order, and return how many they are."""
    bottom = at.DECK + TROOP_COUNT * deck
    count = 0
    while cards:
        swapped = bottom + below(generator, count + 1)
        state[bottom + count] = state[swapped]
        state[swapped] = TROOP_COUNT * deck + lowest_bit(cards)
        count += 1
        cards &= cards - 1
    return count
