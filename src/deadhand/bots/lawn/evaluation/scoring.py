"""The chance of winning after each move of a position.

A move changes one or two lanes, and the outlook of the few others that wanted its card. So the lanes are described
once, only those are described again for each move, and the move's *plan* says which row stands for each lane. The
first rows stand for lanes that are eaten, one for each seat counted from the mover; a lane that the mover can claim
this turn counts as eaten.
"""

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import copy, inline, lean
from deadhand.bots.lawn.evaluation import features as ft
from deadhand.bots.lawn.evaluation import network as nn
from deadhand.bots.lawn.evaluation import outlook as ol
from deadhand.bots.lawn.evaluation.network import Network
from deadhand.bots.lawn.evaluation.pad import Pad
from deadhand.bots.lawn.evaluation.situation import describe_move, describe_situation
from deadhand.bots.lawn.evaluation.vectors import WIDTH, splat, store
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel import moves as mv
from deadhand.bots.lawn.kernel.lanes import is_winning, lift, side_of
from deadhand.bots.lawn.kernel.layout import LANES, NOBODY, SEATS
from deadhand.bots.lawn.kernel.rules import claims_follow, play, put_back, rearrange, spend, win_share

_MOVER_ATE = 0


@lean
def score_moves(state: Ints, count: int, network: Network, pad: Pad) -> None:
    """Put the chances of the first `count` of `pad.moves` into `pad.chances`. Claims are not scored."""
    _describe_position(state, pad)
    _plan_moves(state, count, pad)
    players, rows = state[at.PLAYERS], pad.notes[ft.ROW_COUNT]
    nn.read_situation(network, pad.situation, pad.biases)
    nn.read_lanes(network, pad.rows[SEATS:], rows - SEATS, pad.biases, pad.hidden, pad.outputs[SEATS:])
    for row in range(SEATS):
        store(pad.outputs, WIDTH * row, splat(0))
        pad.shares[row, row] = 1
    for row in range(SEATS, rows):
        nn.share_out(pad.outputs[row], players, 1.0, pad.shares[row])
    for index in range(count):
        nn.combine(network.reach, players, pad.plans[index], pad.shares, pad.outputs, pad.head_inputs[index])
    nn.read_moves(network, pad.head_inputs, count, pad.biases, pad.hidden[0], pad.chances)
    for index in range(count):
        outcome = certain_outcome(state, index, pad)
        if outcome >= 0:
            pad.chances[index] = outcome
        else:  # Only what is certain may look certain.
            pad.chances[index] = min(max(pad.chances[index], 1e-6), 1 - 1e-6)


@lean
def score_lanes(state: Ints, network: Network, pad: Pad, chances: Floats) -> None:
    """Put the mover's chance of each lane, before any move, into `chances`."""
    pad.moves[0] = mv.DRAW
    score_moves(state, 1, network, pad)
    for lane in range(LANES):
        row = pad.notes[ft.BASE_ROW + lane]
        if row >= SEATS:
            nn.share_out(pad.outputs[row], state[at.PLAYERS], 0.0, pad.shares[row])
        chances[lane] = pad.shares[row, 0]


@inline
def certain_outcome(state: Ints, index: int, pad: Pad) -> float:
    """The mover's share of the win if a scored move ends the game this turn, or else -1."""
    eaten = 0
    for lane in range(LANES):
        eaten |= (pad.plans[index, lane] == _MOVER_ATE) << lane
    if is_winning(eaten, state[at.PLAYERS]):
        return 1.0
    if pad.moves[index] != mv.PASS or state[at.PASSES] + 1 < state[at.PLAYERS]:
        return -1.0
    after = pad.states[1]
    copy(state, after)
    play(after, mv.PASS)
    while after[at.STEP] != at.OVER:
        play(after, mv.DONE)
    return win_share(after, state[at.TO_ACT])


@inline
def _new_row(state: Ints, lane: int, claiming: bool, pad: Pad) -> tuple[int, int, int]:
    """Describe a lane. Return its row, the mover's outlook, and the cards that the row depends on."""
    row = pad.notes[ft.ROW_COUNT]
    outlook, used, claimable = ft.describe_lane(state, lane, pad.notes, pad.facts, pad.odds, pad.rows[row])
    if claimable and claiming:
        return _MOVER_ATE, outlook, 0
    pad.notes[ft.ROW_COUNT] += 1
    return row, outlook, used | pad.facts[outlook, ol.USED]


@inline
def _describe_position(state: Ints, pad: Pad) -> None:
    notes, wanted = pad.notes, pad.plans[0]
    ft.note_knowledge(state, notes)
    notes[ft.ROW_COUNT] = SEATS
    for lane in range(LANES):
        notes[ft.USED + lane] = notes[ft.WANTED + lane] = notes[ft.NEEDED + lane] = 0
        for offset in range(state[at.PLAYERS]):
            if state[at.EATEN + ft.rival_seat(state, offset)] >> lane & 1:
                notes[ft.BASE_ROW + lane] = offset
        if state[at.OPEN] >> lane & 1:
            notes[ft.BASE_ROW + lane], outlook, notes[ft.USED + lane] = _new_row(
                state, lane, claims_follow(state, False), pad
            )
            wanted[lane] = pad.facts[outlook, ol.WANTED]
            if state[at.CARDS + SEATS * lane + state[at.TO_ACT]]:
                notes[ft.WANTED + lane], notes[ft.NEEDED + lane] = wanted[lane], pad.facts[outlook, ol.NEEDED]
    for lane in range(LANES):
        if notes[ft.BASE_ROW + lane] >= SEATS:
            ft.note_competition(notes, lane, wanted[lane], pad.rows[notes[ft.BASE_ROW + lane]])
    describe_situation(state, notes, pad.rows, pad.situation)


@inline
def _spend(state: Ints, move: int, pad: Pad) -> None:
    """Take a move's card out of the hand in `pad.states[0]`, and describe again the lanes that miss it."""
    spent, card = pad.states[0], mv.spent_card(move)
    copy(state, spent)
    if move >= mv.RETURN:
        put_back(spent, state[at.TO_ACT], card)
    elif card != NOBODY:
        spend(spent, state[at.TO_ACT], card)
    claiming = claims_follow(state, move == mv.PASS)
    for lane in range(LANES):
        row = pad.notes[ft.BASE_ROW + lane]
        missed = 0 <= card < at.FOG and pad.notes[ft.USED + lane] >> card & 1
        if missed or (row == _MOVER_ATE and not claiming and state[at.OPEN] >> lane & 1):
            row = _new_row(spent, lane, claiming, pad)[0]
        pad.notes[ft.SPENT_ROW + lane] = row


@inline
def _plan_moves(state: Ints, count: int, pad: Pad) -> None:
    spent, after = pad.states[0], pad.states[1]
    claiming = claims_follow(state, False)
    lifted = source = source_row = NOBODY
    for index in range(count):
        move, plan = pad.moves[index], pad.plans[index]
        if index == 0 or mv.spent_card(move) != mv.spent_card(pad.moves[index - 1]):
            _spend(state, move, pad)
            lifted = NOBODY
        describe_move(state, move, pad.notes, pad.head_inputs[index])
        for lane in range(LANES):
            plan[lane] = pad.notes[ft.SPENT_ROW + lane]
        if move >= mv.LIGHT:
            continue
        card, landing = mv.card_and_lane(move)
        if move >= mv.DIG:
            if card != lifted:
                lifted, source = card, side_of(state, card) // SEATS
                copy(spent, after)
                lift(after, card)
                source_row = _new_row(after, source, claiming, pad)[0]
            plan[source] = source_row
        if landing != NOBODY:
            copy(spent, after)
            rearrange(after, state[at.TO_ACT], move)
            plan[landing] = _new_row(after, landing, claiming, pad)[0]
