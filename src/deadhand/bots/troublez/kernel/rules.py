"""Playing a move, and the order of the steps that follow it.

A game is `legal_moves` and `play` until the step is `OVER`. A search that weighs each possible card calls
`apply_move` and `reveal`, which are the two halves of `play`.
"""

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import inline, lean
from deadhand.bots.randomness import below
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel import moves as mv
from deadhand.bots.troublez.kernel.layout import State
from deadhand.bots.troublez.kernel.legal import can_flip, effect_moves, horde_moves
from deadhand.bots.troublez.kernel.piles import discard, discard_actions, pile_size, pop, push
from deadhand.bots.troublez.kernel.rows import add_to_row, clear_row, cover, fitting_cards, joins_left, row_start

HORDE_POINTS = 10


@inline
def next_seat(state: State, seat: int) -> int:
    return seat + 1 if seat + 1 < state[at.PLAYERS] else 0


@inline
def _end_turn(state: State) -> None:
    for row in range(at.ROW_COUNT):
        start = row_start(row)
        for position in range(state[start + at.ROW_SIZE]):
            discard(state, state[start + at.ROW_CARDS + position])
        discard_actions(state, state[start + at.ROW_ACTIONS])
        clear_row(state, row)
    if can_flip(state):
        state[at.ACTIVE] = state[at.TO_ACT] = next_seat(state, state[at.ACTIVE])
        state[at.STEP] = at.CHOOSING
    else:
        state[at.STEP] = at.OVER


@lean
def _move_on(state: State, may_gather: bool) -> None:
    """The mover has finished with the rows: offer the active seat its hordes, or call the next seat to take."""
    taker = next_seat(state, state[at.TO_ACT])
    if may_gather and state[at.TO_ACT] == state[at.ACTIVE] and horde_moves(state):
        state[at.STEP] = at.GATHERING
    elif state[at.LIVE_ROWS] and taker != state[at.ACTIVE]:
        state[at.TO_ACT] = taker
        state[at.STEP] = at.TAKING
    else:
        _end_turn(state)


@inline
def _take(state: State, row: int) -> None:
    start = row_start(row)
    for position in range(state[start + at.ROW_SIZE]):
        push(state, state[at.TO_ACT], state[start + at.ROW_CARDS + position])
    state[at.EFFECTS] = state[start + at.ROW_ACTIONS] & ~at.HAS_BARRICADE
    discard_actions(state, state[start + at.ROW_ACTIONS] & at.HAS_BARRICADE)
    clear_row(state, row)


@inline
def _carry_out(state: State, move: int) -> None:
    seat = state[at.TO_ACT]
    if move >= mv.STEAL:
        push(state, seat, pop(state, (move - mv.STEAL) // 5, (move - mv.STEAL) % 5))
        card = at.NET
    elif move >= mv.SHOOT:
        for victim in range(state[at.PLAYERS]):
            if victim != seat and pile_size(state, victim, move - mv.SHOOT):
                discard(state, pop(state, victim, move - mv.SHOOT))
        card = at.SHOTGUN
    else:
        discard(state, pop(state, seat, move - mv.CHOP))
        card = at.AXE
    state[at.EFFECTS] ^= 1 << card - at.BARRICADE
    discard(state, card)


@inline
def _form_horde(state: State, move: int) -> None:
    for index in range(5 if move == mv.RUN else 4):
        discard(state, pop(state, state[at.ACTIVE], index if move == mv.RUN else move - mv.HORDE))
    state[at.HORDES + state[at.ACTIVE]] += 1


@inline
def _lay(state: State, move: int) -> None:
    """Place the waiting card, or cover a zombie with it."""
    if move >= mv.COVER:
        row, zombie = divmod(move - mv.COVER, at.ZOMBIE_KINDS)
        position = 0
        while state[row_start(row) + at.ROW_CARDS + position] != zombie:
            position += 1
        cover(state, row, position)
    else:
        row, card = move - mv.PLACE, state[at.WAITING]
        add_to_row(state, row, card, joins_left(state, row, card))
    state[at.WAITING] = at.NONE
    state[at.STEP] = at.CHOOSING


@inline
def _reshuffle(state: State) -> None:
    for card in range(at.CARD_KINDS):
        state[at.DECK + card] = state[at.DISCARD + card]
        state[at.DISCARD + card] = 0
    state[at.DECK_SIZE] = state[at.DISCARD_SIZE]
    state[at.DISCARD_SIZE] = 0


@lean
def apply_move(state: State, move: int) -> None:
    """Make a legal move. A flip stops at the step `DRAWING`, for `reveal` to name its card."""
    if move == mv.FLIP:
        if state[at.DECK_SIZE] == 0:
            _reshuffle(state)
        state[at.STEP] = at.DRAWING
    elif state[at.STEP] == at.PLACING:
        _lay(state, move)
    elif move == mv.DONE:
        _move_on(state, False)
    elif mv.HORDE <= move <= mv.RUN:
        _form_horde(state, move)
        if state[at.STEP] == at.GATHERING:
            _move_on(state, True)
    else:
        if move < mv.HORDE:
            _take(state, move - mv.TAKE)
        else:
            _carry_out(state, move)
        if effect_moves(state):
            state[at.STEP] = at.RESOLVING
        else:
            discard_actions(state, state[at.EFFECTS])
            state[at.EFFECTS] = 0
            _move_on(state, True)


@lean
def reveal(state: State, card: int) -> None:
    """Finish a flip with a card that the deck holds."""
    state[at.DECK + card] -= 1
    state[at.DECK_SIZE] -= 1
    if state[at.DECK_SIZE] == 0:
        state[at.PASSES_LEFT] -= 1
    if (fitting_cards(state, 0) | fitting_cards(state, 1) | fitting_cards(state, 2)) >> card & 1:
        state[at.WAITING] = card
        state[at.STEP] = at.PLACING
    else:
        discard(state, card)
        _move_on(state, True)


@inline
def draw(state: State, generator: Ints) -> int:
    """A random card of the deck, which is left as it is."""
    rank = below(generator, state[at.DECK_SIZE])
    card = 0
    for kind in range(at.CARD_KINDS - 1):
        rank -= state[at.DECK + kind]
        card += rank >= 0
    return card


@lean
def play(state: State, move: int, generator: Ints) -> int:
    """Make a legal move, with a random card for a flip. Return that card, or `NONE` for another move."""
    apply_move(state, move)
    if move != mv.FLIP:
        return at.NONE
    card = draw(state, generator)
    reveal(state, card)
    return card


@lean
def score(state: State, seat: int) -> int:
    """A seat's points if the game ended now."""
    zombies, shortest = 0, pile_size(state, seat, 0)
    for pile in range(at.PILE_COUNT):
        zombies += pile_size(state, seat, pile)
        shortest = min(shortest, pile_size(state, seat, pile))
    bonus = 0
    if state[at.FINAL_HORDES]:
        # Four runs use the cards of five hordes of a kind, and score less.
        for runs in range(min(shortest, 3) + 1):
            fours = 0
            for pile in range(at.PILE_COUNT):
                fours += (pile_size(state, seat, pile) - runs) >> 2
            bonus = max(bonus, (HORDE_POINTS - 5) * runs + (HORDE_POINTS - 4) * fours)
    return int(HORDE_POINTS * state[at.HORDES + seat] + zombies + bonus)


@lean
def win_shares(state: State, shares: Floats) -> None:
    """Write each seat's share of the win in a finished game."""
    best, winners = 0, 0
    for seat in range(state[at.PLAYERS]):
        best = max(best, score(state, seat))
    for seat in range(state[at.PLAYERS]):
        winners += score(state, seat) == best
    for seat in range(state[at.PLAYERS]):
        shares[seat] = (score(state, seat) == best) / winners
