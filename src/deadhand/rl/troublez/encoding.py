"""Observations and batches of Troublez, compiled. `fields` lists the parts in the order in which `observe` writes."""

from deadhand.bots.arrays import Array
from deadhand.bots.jit import inline, lean
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.layout import CARD_KINDS, PILE_COUNT, ROW_COUNT, ZOMBIE_KINDS
from deadhand.bots.troublez.kernel.rows import pile_size, row_start
from deadhand.bots.troublez.kernel.rules import copy_state, legal_moves, play, win_shares
from deadhand.rl.batch_arrays import clear, note_legal

STEPS = 6
MOST_CARDS = 1000


def fields(players: int) -> dict[str, tuple[tuple[int, ...], int]]:
    return {
        "rows": ((ROW_COUNT, CARD_KINDS), 1),
        "covered": ((ROW_COUNT, ZOMBIE_KINDS), 1),
        "waiting": ((CARD_KINDS,), 1),
        "deck": ((CARD_KINDS,), MOST_CARDS),
        "discards": ((CARD_KINDS,), MOST_CARDS),
        "stocks": ((players, PILE_COUNT), MOST_CARDS),
        "hordes": ((players,), MOST_CARDS),
        "active": ((players,), 1),
        "to_act": ((players,), 1),
        "seat": ((players,), 1),
        "step": ((STEPS,), 1),
        "effects": ((3,), 1),
        "colours": ((3,), 1),
        "final_hordes": ((1,), 1),
        "passes_left": ((1,), 3),
    }


@inline
def _write_cards(state: Array, out: Array) -> int:
    covered = ROW_COUNT * CARD_KINDS
    for row in range(ROW_COUNT):
        start = row_start(row)
        for position in range(state[start + at.ROW_SIZE]):
            plane = covered + row * ZOMBIE_KINDS if position == state[start + at.ROW_COVERED] else row * CARD_KINDS
            out[plane + state[start + at.ROW_CARDS + position]] = 1
        for action in range(CARD_KINDS - ZOMBIE_KINDS):
            out[row * CARD_KINDS + at.BARRICADE + action] = state[start + at.ROW_ACTIONS] >> action & 1
    first = covered + ROW_COUNT * ZOMBIE_KINDS
    for card in range(CARD_KINDS):
        out[first + card] = state[at.WAITING] == card
        out[first + CARD_KINDS + card] = state[at.DECK + card]
        out[first + 2 * CARD_KINDS + card] = state[at.DISCARD + card]
    return first + 3 * CARD_KINDS


@inline
def _write_seats(state: Array, seat: int, out: Array, first: int) -> int:
    players, going = state[at.PLAYERS], state[at.STEP] != at.OVER
    notes = first + players * PILE_COUNT
    for offset in range(players):
        other = (seat + offset) % players
        for pile in range(PILE_COUNT):
            out[first + offset * PILE_COUNT + pile] = pile_size(state, other, pile)
        out[notes + offset] = state[at.HORDES + other]
        out[notes + players + offset] = going and state[at.ACTIVE] == other
        out[notes + 2 * players + offset] = going and state[at.MOVER] == other
    out[notes + 3 * players + seat] = 1
    return int(notes + 4 * players)


@lean
def observe(state: Array, seat: int, out: Array) -> None:
    """Write what `seat` may know into an observation."""
    clear(out)
    first = _write_seats(state, seat, out, _write_cards(state, out))
    out[first + state[at.STEP] - (state[at.STEP] > at.DRAWING)] = 1  # No seat ever sees the step DRAWING.
    first += STEPS
    for effect in range(3):
        out[first + effect] = state[at.EFFECTS] >> effect + 1 & 1
    out[first + 3 + state[at.COLOURS]] = 1
    out[first + 6], out[first + 7] = state[at.FINAL_HORDES], state[at.PASSES_LEFT]


@lean
def advance(
    states: Array,
    opening: Array,
    actions: Array,
    dice: Array,
    moves: Array,
    legal: Array,
    counts: Array,
    observations: Array,
    masks: Array,
    to_act: Array,
    shares: Array,
) -> None:
    """Make each game's move, start again where it ends or its action is negative, and write what its mover sees."""
    for game in range(len(states)):
        state = states[game]
        if actions[game] >= 0:
            play(state, actions[game], dice)
            if state[at.STEP] == at.OVER:
                win_shares(state, shares[game])
        if actions[game] < 0 or state[at.STEP] == at.OVER:
            copy_state(opening, state)
        to_act[game], counts[game] = state[at.MOVER], legal_moves(state, moves)
        note_legal(moves, counts[game], legal[game], masks[game])
        observe(state, to_act[game], observations[game])
