"""Lawn's observations and batches, compiled. `fields` lists the parts in the order in which `observe` writes them."""

from typing import Any

import numpy as np

from deadhand.bots.arrays import Array
from deadhand.bots.jit import clear, inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import remembered, start
from deadhand.bots.lawn.kernel.formations import INCOMPLETE, RANK
from deadhand.bots.lawn.kernel.lanes import beats
from deadhand.bots.lawn.kernel.layout import CARD_COUNT, LANES, SEATS, TROOP_COUNT
from deadhand.bots.lawn.kernel.legal import legal_moves
from deadhand.bots.lawn.kernel.moves import PLACEABLE
from deadhand.bots.lawn.kernel.rules import play, win_share
from deadhand.core.options import Options
from deadhand.games.lawn.view import LawnView
from deadhand.rl.adapter import Fields
from deadhand.rl.batch_arrays import Batch, note_turn

DTYPE = np.int8
STEPS = 6


def fields(players: int, version: int) -> Fields:
    """The same in every version so far."""
    sides = (LANES, players)
    return {
        "cards": ((*sides, PLACEABLE), 1),
        "eaten": (sides, 1),
        "formation": (sides, 5),
        "sum": (sides, 40),
        "beaten": (sides, players - 1),
        "hand": ((CARD_COUNT,), 1),
        "face_up": ((CARD_COUNT,), 1),
        "known_in_rival_hand": ((CARD_COUNT,), 1),
        "known_tops": ((CARD_COUNT,), 2),
        "to_act": ((players,), 1),
        "troops_held": ((players,), 20),
        "specials_held": ((players,), 10),
        "specials_played": ((players,), 10),
        "character_used": ((players,), 1),
        "step": ((STEPS,), 1),
        "claims": ((3,), 1),
        "house_rules": ((3,), 1),
        "decks": ((2,), TROOP_COUNT),
        "passes": ((1,), players),
        "plantern_left": ((1,), 3),
        "no_draw": ((1,), 1),
    }


def bounds(players: int, options: Options) -> dict[str, Any]:
    """The fields that stay below their highest value under these options."""
    return {"decks": [TROOP_COUNT - at.HAND_SIZE * players, at.SPECIAL_COUNT * options["specials"]]}


def describe(view: LawnView) -> str:
    """A view as plain text."""
    lines = []
    for number, lane in enumerate(view.lanes, 1):
        sides = " | ".join(f"{' '.join(side.cards + side.scenes):14}" for side in lane.sides)
        lines.append(f"lane {number}: {sides}{'' if lane.owner is None else f' eaten by p{lane.owner + 1}'}".rstrip())
    lines.append(f"decks: {view.decks['troop']} troops, {view.decks['special']} specials")
    lines.append(f"discards: {' '.join(view.discards)}")
    if view.seat is not None:
        lines.append(f"hand of p{view.seat + 1}: {' '.join(view.hand)}")
    return "\n".join([*lines, str(view.prompt)])


@inline
def _mark(out: Array, first: int, cards: int) -> None:
    while cards:
        out[first + lowest_bit(cards)] = 1
        cards &= cards - 1


@inline
def _after(state: Array, seat: int, offset: int) -> int:
    """The seat that comes `offset` places after another."""
    return int(seat + offset - state[at.PLAYERS] * (seat + offset >= state[at.PLAYERS]))


@inline
def _write_lanes(state: Array, seat: int, out: Array) -> int:
    players = state[at.PLAYERS]
    count = LANES * players
    notes = count * PLACEABLE
    for lane in range(LANES):
        for offset in range(players):
            holder = _after(state, seat, offset)
            side, index = SEATS * lane + holder, lane * players + offset
            _mark(out, index * PLACEABLE, state[at.CARDS + side])
            for scene in range(2):
                if state[at.SCENE_SIDE + scene] == side:
                    out[index * PLACEABLE + at.FOG + scene] = 1
            out[notes + index] = state[at.EATEN + holder] >> lane & 1
            if state[at.VALUE + side] != INCOMPLETE:
                out[notes + count + index] = state[at.VALUE + side] // RANK + 1
                out[notes + 2 * count + index] = state[at.VALUE + side] % RANK
                for other in range(SEATS * lane, SEATS * lane + players):
                    if other != side and state[at.VALUE + other] != INCOMPLETE:
                        out[notes + 3 * count + index] += beats(state, other, side)
    return int(notes + 4 * count)


@inline
def _write_cards(state: Array, seat: int, out: Array, first: int) -> int:
    whole_decks = (at.ALL_TROOPS, at.ALL_SPECIALS * state[at.WITH_SPECIALS])
    for deck in range(2):
        cards, hands = first + TROOP_COUNT * deck, at.TROOPS_HELD + SEATS * deck
        _mark(out, cards, state[hands + seat])
        _mark(out, cards + CARD_COUNT, whole_decks[deck] & ~state[at.UNSEEN + deck])
        known = remembered(state, seat, deck)
        if known:  # Only two players have a Plantern.
            _mark(out, cards + 2 * CARD_COUNT, known & state[hands + 1 - seat])
            for depth in range(popcount(known & ~state[hands] & ~state[hands + 1])):
                card = state[at.DECK + TROOP_COUNT * deck + state[at.DECK_SIZE + deck] - 1 - depth]
                out[first + 3 * CARD_COUNT + card] = depth + 1
    return first + 4 * CARD_COUNT


@inline
def _write_seats(state: Array, seat: int, out: Array, first: int) -> int:
    players = state[at.PLAYERS]
    for offset in range(players):
        other = _after(state, seat, offset)
        out[first + offset] = state[at.TO_ACT] == other and state[at.STEP] != at.OVER
        out[first + players + offset] = popcount(state[at.TROOPS_HELD + other])
        out[first + 2 * players + offset] = popcount(state[at.SPECIALS_HELD + other])
        out[first + 3 * players + offset] = state[at.SPECIALS_PLAYED + other]
        out[first + 4 * players + offset] = state[at.CHARACTER_USED + other]
    return int(first + 5 * players)


@inline
def _write_turn(state: Array, out: Array, first: int) -> None:
    step = state[at.STEP]
    out[first + step] = 1
    first += STEPS
    out[first + state[at.CLAIM_ORDER]] = 1
    out[first + 3], out[first + 4] = state[at.WITH_SPECIALS], state[at.CLAIM_ON_PASS]
    out[first + 5] = state[at.DRAW_AFTER_PLANTERN]
    out[first + 6], out[first + 7], out[first + 8] = state[at.DECK_SIZE], state[at.DECK_SIZE + 1], state[at.PASSES]
    if step in (at.PLANTERN_DRAWING, at.PLANTERN_RETURNING):
        out[first + 9] = state[at.PLANTERN_LEFT]
    if step == at.CLAIMING and state[at.CLAIM_ORDER] == at.CLAIMS_AFTER_PLAY:
        out[first + 10] = state[at.SKIP_DRAW]


@lean
def observe(state: Array, seat: int, out: Array) -> None:
    """Write what `seat` may know into an observation."""
    clear(out)
    first = _write_lanes(state, seat, out)
    first = _write_cards(state, seat, out, first)
    first = _write_seats(state, seat, out, first)
    _write_turn(state, out, first)


@lean
def advance(arrays: tuple[Array, ...], actions: Array) -> None:
    """Make each game's move, start again where it ends or its action is negative, and write what its mover sees."""
    batch = Batch(*arrays)
    for game in range(len(actions)):
        state = batch.states[game]
        if actions[game] >= 0:
            play(state, actions[game])
            if state[at.STEP] == at.OVER:
                batch.done[game] = True
                for seat in range(state[at.PLAYERS]):
                    batch.shares[game, seat] = win_share(state, seat)
        if actions[game] < 0 or state[at.STEP] == at.OVER:
            start(state, batch.opening[at.TO_ACT], batch.generator)
        note_turn(batch, game, state[at.TO_ACT], legal_moves(state, batch.moves))
        observe(state, state[at.TO_ACT], batch.observations[game])
