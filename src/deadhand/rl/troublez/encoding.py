"""Observations and batches of Troublez, compiled. `fields` lists the parts in the order in which `observe` writes."""

from typing import Any

import numpy as np

from deadhand.bots.arrays import Array
from deadhand.bots.jit import clear, copy, inline, lean
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.layout import CARD_KINDS, PILE_COUNT, ROW_COUNT, ZOMBIE_KINDS
from deadhand.bots.troublez.kernel.legal import legal_moves
from deadhand.bots.troublez.kernel.piles import pile_size
from deadhand.bots.troublez.kernel.rows import row_start
from deadhand.bots.troublez.kernel.rules import play, win_shares
from deadhand.core.options import Options
from deadhand.games.troublez.cards import CARDS
from deadhand.games.troublez.options import passes_for
from deadhand.games.troublez.view import TroublezView
from deadhand.rl.adapter import Fields
from deadhand.rl.batch_arrays import Batch, note_turn

DTYPE = np.int16
STEPS = 6
MOST_CARDS = 1000


def fields(players: int, version: int) -> Fields:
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
        **({"joins": ((2,), 1)} if version >= 2 else {}),
    }


def bounds(players: int, options: Options) -> dict[str, Any]:
    """The fields that stay below their highest value under these options."""
    cards, passes = [options["deck"].get(card, 0) for card in CARDS], passes_for(players)
    zombies = [sum(cards[pile:ZOMBIE_KINDS:PILE_COUNT]) for pile in range(PILE_COUNT)]
    # A zombie is flipped at most once in each pass through the deck, and a horde uses up four or more.
    hordes = passes * sum(zombies) // 4
    return {"deck": cards, "discards": cards, "stocks": zombies * players, "hordes": hordes, "passes_left": passes}


def describe(view: TroublezView) -> str:
    """A view as plain text."""
    lines = [
        f"row {number}: "
        + " ".join(f"[{card}]" if place == row.covered else card for place, card in enumerate(row.cards))
        for number, row in enumerate(view.rows, 1)
    ]
    for seat, stock in enumerate(view.stocks):
        zombies = "".join(pile_card[1] for pile in stock for pile_card in pile)
        lines.append(f"p{seat + 1}: score {view.scores[seat]}, hordes {view.hordes[seat]}, stock {zombies}")
    lines.append(f"deck: {sum(view.deck.values())} cards, passes left: {view.passes_left}")
    return "\n".join([*lines, str(view.prompt)])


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
        out[notes + 2 * players + offset] = going and state[at.TO_ACT] == other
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
    if first + 8 < len(out):  # Version 1 ends here.
        out[first + 9 - state[at.LEFT_END]] = 1


@lean
def advance(arrays: tuple[Array, ...], actions: Array) -> None:
    """Make each game's move, start again where it ends or its action is negative, and write what its mover sees."""
    batch = Batch(*arrays)
    for game in range(len(actions)):
        state = batch.states[game]
        if actions[game] >= 0:
            play(state, actions[game], batch.generator)
            if state[at.STEP] == at.OVER:
                batch.done[game] = True
                win_shares(state, batch.shares[game])
        if actions[game] < 0 or state[at.STEP] == at.OVER:
            copy(batch.opening, state)
        note_turn(batch, game, state[at.TO_ACT], legal_moves(state, batch.moves))
        observe(state, state[at.TO_ACT], batch.observations[game])
