"""The rules of Troublez, compiled, on the integers that `layout` describes.

A game is `legal_moves` and `play` until the step is `OVER`. A search that weighs each possible card calls
`apply_move` and `reveal`, which are the two halves of `play`.
"""

import numpy as np
from numpy.typing import NDArray

from deadhand.bots.jit import inline, lean, lowest_bit, popcount
from deadhand.bots.randomness import below
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.layout import Floats, Moves, State
from deadhand.bots.troublez.kernel.rows import (
    add_to_row,
    clear_row,
    cover,
    discard,
    discard_actions,
    joins_left,
    pile_size,
    pop,
    push,
    row_start,
    welcome,
)

HORDE_POINTS = 10


@inline
def copy_state(source: State, target: State) -> None:
    for index in range(len(source)):
        target[index] = source[index]


@inline
def can_flip(state: State) -> bool:
    return bool(state[at.PASSES_LEFT] > 0 and state[at.DECK_SIZE] + state[at.DISCARD_SIZE] > 0)


@inline
def next_seat(state: State, seat: int) -> int:
    return seat + 1 if seat + 1 < state[at.PLAYERS] else 0


@inline
def _held(state: State, seat: int) -> int:
    """The set of piles in which a seat has a zombie."""
    piles = 0
    for pile in range(at.PILE_COUNT):
        piles |= (pile_size(state, seat, pile) > 0) << pile
    return piles


@inline
def _horde_moves(state: State) -> int:
    """The hordes that the active seat can form, with bit `move` for each."""
    seat = state[at.ACTIVE]
    moves = (_held(state, seat) == 0b11111) << at.RUN
    for pile in range(at.PILE_COUNT):
        moves |= (pile_size(state, seat, pile) >= 4) << at.HORDE + pile
    return moves


@inline
def _effect_moves(state: State) -> int:
    """The moves that carry out a pending effect, with bit `move` for each."""
    effects, seat = state[at.EFFECTS], state[at.MOVER]
    moves = 0b11111 << at.SHOOT if effects & at.HAS_SHOTGUN else 0
    if effects & at.HAS_AXE:
        moves |= _held(state, seat) << at.CHOP
    if effects & at.HAS_NET:
        for victim in range(state[at.PLAYERS]):
            if victim != seat:
                moves |= _held(state, victim) << at.STEAL + at.PILE_COUNT * victim
    return moves


@inline
def _covers(state: State, moves: Moves) -> int:
    count = 0
    for row in range(at.ROW_COUNT):
        start = row_start(row)
        if not state[start + at.ROW_ACTIONS] & at.HAS_BARRICADE:
            for position in range(state[start + at.ROW_SIZE]):
                moves[count] = at.COVER + at.ZOMBIE_KINDS * row + state[start + at.ROW_CARDS + position]
                count += 1
    return count


@inline
def _place_moves(state: State) -> int:
    """The rows that take the waiting card, with bit `move` for each."""
    rows = 0
    for row in range(at.ROW_COUNT):
        rows |= (welcome(state, row) >> state[at.WAITING] & 1) << row
    return int(rows & (2 * state[at.LIVE_ROWS] + 1)) << at.PLACE


@lean
def legal_moves(state: State, moves: Moves) -> int:
    """Write the legal moves to the start of `moves`, which has room for `MAX_LEGAL`, and return their number."""
    step = state[at.STEP]
    legal = 0
    if step == at.CHOOSING:
        legal = can_flip(state) << at.FLIP | state[at.LIVE_ROWS] << at.TAKE | _horde_moves(state)
    elif step == at.PLACING:
        covers = _covers(state, moves) if state[at.WAITING] == at.BARRICADE else 0
        if covers:
            return covers
        legal = _place_moves(state)
    elif step == at.RESOLVING:
        legal = _effect_moves(state)
    elif step == at.GATHERING:
        legal = 1 << at.DONE | _horde_moves(state)
    elif step == at.TAKING:
        legal = state[at.LIVE_ROWS] << at.TAKE
    count = popcount(legal)
    for index in range(count):
        moves[index] = lowest_bit(legal)
        legal &= legal - 1
    return count


@inline
def _end_turn(state: State) -> None:
    for row in range(at.ROW_COUNT):
        start = row_start(row)
        for position in range(state[start + at.ROW_SIZE]):
            discard(state, state[start + at.ROW_CARDS + position])
        discard_actions(state, state[start + at.ROW_ACTIONS])
        clear_row(state, row)
    if can_flip(state):
        state[at.ACTIVE] = state[at.MOVER] = next_seat(state, state[at.ACTIVE])
        state[at.STEP] = at.CHOOSING
    else:
        state[at.STEP] = at.OVER


@lean
def _move_on(state: State, may_gather: bool) -> None:
    """The mover has finished with the rows: offer the active seat its hordes, or call the next seat to take."""
    taker = next_seat(state, state[at.MOVER])
    if may_gather and state[at.MOVER] == state[at.ACTIVE] and _horde_moves(state):
        state[at.STEP] = at.GATHERING
    elif state[at.LIVE_ROWS] and taker != state[at.ACTIVE]:
        state[at.MOVER] = taker
        state[at.STEP] = at.TAKING
    else:
        _end_turn(state)


@inline
def _take(state: State, row: int) -> None:
    start = row_start(row)
    for position in range(state[start + at.ROW_SIZE]):
        push(state, state[at.MOVER], state[start + at.ROW_CARDS + position])
    state[at.EFFECTS] = state[start + at.ROW_ACTIONS] & ~at.HAS_BARRICADE
    discard_actions(state, state[start + at.ROW_ACTIONS] & at.HAS_BARRICADE)
    clear_row(state, row)


@inline
def _carry_out(state: State, move: int) -> None:
    seat = state[at.MOVER]
    if move >= at.STEAL:
        push(state, seat, pop(state, (move - at.STEAL) // 5, (move - at.STEAL) % 5))
        card = at.NET
    elif move >= at.SHOOT:
        for victim in range(state[at.PLAYERS]):
            if victim != seat and pile_size(state, victim, move - at.SHOOT):
                discard(state, pop(state, victim, move - at.SHOOT))
        card = at.SHOTGUN
    else:
        discard(state, pop(state, seat, move - at.CHOP))
        card = at.AXE
    state[at.EFFECTS] ^= 1 << card - at.BARRICADE
    discard(state, card)


@inline
def _form_horde(state: State, move: int) -> None:
    for index in range(5 if move == at.RUN else 4):
        discard(state, pop(state, state[at.ACTIVE], index if move == at.RUN else move - at.HORDE))
    state[at.HORDES + state[at.ACTIVE]] += 1


@inline
def _lay(state: State, move: int) -> None:
    """Place the waiting card, or cover a zombie with it."""
    if move >= at.COVER:
        row, zombie = divmod(move - at.COVER, at.ZOMBIE_KINDS)
        position = 0
        while state[row_start(row) + at.ROW_CARDS + position] != zombie:
            position += 1
        cover(state, row, position)
    else:
        row, card = move - at.PLACE, state[at.WAITING]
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
    if move == at.FLIP:
        if state[at.DECK_SIZE] == 0:
            _reshuffle(state)
        state[at.STEP] = at.DRAWING
    elif state[at.STEP] == at.PLACING:
        _lay(state, move)
    elif move == at.DONE:
        _move_on(state, False)
    elif at.HORDE <= move <= at.RUN:
        _form_horde(state, move)
        if state[at.STEP] == at.GATHERING:
            _move_on(state, True)
    else:
        if move < at.HORDE:
            _take(state, move - at.TAKE)
        else:
            _carry_out(state, move)
        if _effect_moves(state):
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
    if (welcome(state, 0) | welcome(state, 1) | welcome(state, 2)) >> card & 1:
        state[at.WAITING] = card
        state[at.STEP] = at.PLACING
    else:
        discard(state, card)
        _move_on(state, True)


@inline
def draw(state: State, rng: NDArray[np.uint64]) -> int:
    """A random card of the deck, which is left as it is."""
    rank = below(rng, state[at.DECK_SIZE])
    card = 0
    for kind in range(at.CARD_KINDS - 1):
        rank -= state[at.DECK + kind]
        card += rank >= 0
    return card


@lean
def play(state: State, move: int, rng: NDArray[np.uint64]) -> int:
    """Make a legal move, with a random card for a flip. Return that card, or `NONE` for another move."""
    apply_move(state, move)
    if move != at.FLIP:
        return at.NONE
    card = draw(state, rng)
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
