"""Describe a position to the network: one line of numbers for each seat, in the same terms at any player count.

No input names a seat, a row or a zombie's number, so that one lesson serves all positions that differ only in those.
A line holds `INPUTS` inputs, then the seat's `BASELINE`, then working notes.
"""

import math

import numpy as np

from deadhand.bots.arrays import Floats
from deadhand.bots.jit import clear, copy, inline, lean, popcount
from deadhand.bots.troublez.evaluation.stocks import BONUS, PILE_BITS, PROMISE, PROMISE_UNIT
from deadhand.bots.troublez.kernel import layout as at
from deadhand.bots.troublez.kernel.layout import State
from deadhand.bots.troublez.kernel.piles import pile_size
from deadhand.bots.troublez.kernel.rows import fitting_cards, row_start
from deadhand.bots.troublez.kernel.rules import HORDE_POINTS, next_seat

# Where each group of inputs starts.
_TABLE = 0
_SEAT = 30
_STOCK = 46
_OUTCOMES = 65
_ROWS = 83
_PER_ROW = 11
INPUTS = _ROWS + at.ROW_COUNT * _PER_ROW

BASELINE = INPUTS
"""The seat's points by rule of thumb. The network learns only what this misses."""

# Notes on a seat.
_FORMS = BASELINE + 1  # The chance that it may form the hordes that it holds.
_RETURNS = BASELINE + 2  # The chance that it has another turn.
_WORTH = BASELINE + 3  # Its points by rule of thumb, before the rows on the table.
_EXPOSURE = BASELINE + 4  # The most that losing one zombie costs it.
_GAINS = BASELINE + 5  # What each row would add.
_ROW_INPUTS = _GAINS + at.ROW_COUNT  # Its inputs for each row, before they are sorted by gain.
_WIDTH = _ROW_INPUTS + at.ROW_COUNT * _PER_ROW

# Notes on the deck and the table, in the line after the last seat's.
_SHARED = at.MAX_SEATS
_BUST = 0
_LEFT = 1  # About how many flips the game has left.
_LAID = 2  # The cards on the table.
_CHOICE = 3  # The chance that the next card fits two rows or more.
_SUPPLY = 4  # For each pile, the chance that the next card has its number.
_FITS = _SUPPLY + at.PILE_COUNT  # Likewise for each row and pile, that it also fits the row.

_TURN_LENGTH = 7.0
_AXE_WORTH, _NET_WORTH, _SHOTGUN_WORTH = -1.5, 4.0, 2.0


def blank_sheet() -> Floats:
    """Room for `describe` to write in."""
    return np.zeros((at.MAX_SEATS + 1, _WIDTH), np.float32)


@inline
def _flipping(state: State) -> bool:
    return bool(state[at.STEP] <= at.PLACING)


@inline
def flips_left(state: State) -> int:
    """How many cards are still to be flipped: exact in the last deck, and an estimate before it."""
    later_decks = state[at.PASSES_LEFT] - (state[at.DECK_SIZE] > 0)
    return int(state[at.DECK_SIZE] + later_decks * (state[at.DECK_SIZE] + state[at.DISCARD_SIZE]))


@inline
def _note_odds(state: State, notes: Floats, line: Floats) -> None:
    """The exact odds of the next card. Those of the action cards go straight to the inputs."""
    source, size = (at.DECK, state[at.DECK_SIZE]) if state[at.DECK_SIZE] else (at.DISCARD, state[at.DISCARD_SIZE])
    share = 1 / size if size and state[at.PASSES_LEFT] else 0.0
    for pile in range(at.PILE_COUNT):
        notes[_SUPPLY + pile] = share * (state[source + pile] + state[source + 5 + pile] + state[source + 10 + pile])
    for action in range(4):
        line[_TABLE + action] = 4 * share * state[source + at.BARRICADE + action]
    anywhere, twice, laid = 0, 0, 0
    for row in range(at.ROW_COUNT):
        fitting = fitting_cards(state, row)
        twice |= anywhere & fitting
        anywhere |= fitting
        laid += state[row_start(row) + at.ROW_SIZE] + popcount(state[row_start(row) + at.ROW_ACTIONS])
        for pile in range(at.PILE_COUNT):
            cards = 0
            for card in (pile, 5 + pile, 10 + pile):
                cards += state[source + card] * (fitting >> card & 1)
            notes[_FITS + at.PILE_COUNT * row + pile] = share * cards * _flipping(state)
    busting, choosing = 0, 0
    for card in range(at.CARD_KINDS):
        busting += state[source + card] * (~anywhere >> card & 1)
        choosing += state[source + card] * (twice >> card & 1)
    notes[_CHOICE] = share * choosing * _flipping(state)
    notes[_BUST] = share * busting * _flipping(state)
    notes[_LEFT] = flips_left(state)
    notes[_LAID] = laid


@inline
def _describe_table(state: State, notes: Floats, line: Floats) -> None:
    players, step, left = state[at.PLAYERS], state[at.STEP], notes[_LEFT]
    inputs = (
        1.0 * (players == 2),
        1.0 * (players == 3),
        players / 4 - 1,
        1.0 * (state[at.COLOURS] == at.NOT_ADJACENT),
        1.0 * (state[at.COLOURS] == at.FREE),
        1.0 * state[at.FINAL_HORDES],
        1.0 * (step == at.CHOOSING),
        1.0 * (step == at.DRAWING),
        1.0 * (step == at.GATHERING),
        1.0 * (step == at.TAKING),
        1.0 * (state[at.LIVE_ROWS] == 0),
        popcount(state[at.LIVE_ROWS]) / 2 - 1,
        notes[_LAID] / 5 - 1,
        3.0 * notes[_BUST],
        3.0 * notes[_BUST] * (step == at.DRAWING),
        1.0 * (left == 0),
        max(0.0, 1 - left / 4),
        max(0.0, 1 - left / 9),
        max(0.0, 1 - left / 18),
        max(0.0, 1 - left / 36),
        math.log(1 + left) / 2 - 1.5,
        min(state[at.DECK_SIZE], 80) / 40 - 1,
        1.0 - state[at.LEFT_END],
        3.0 * notes[_BUST] * (1 - state[at.LEFT_END]),
        2.0 * notes[_CHOICE] - 1,
        1.0 * notes[_CHOICE] * (step == at.DRAWING),
    )
    copy(inputs, line[_TABLE + 4 : _TABLE + 4 + len(inputs)])


@inline
def _describe_seat(state: State, seat: int, notes: Floats, line: Floats) -> None:
    """Where the seat stands in the turn, and whether the deck will last until its next one."""
    players, active, moving = state[at.PLAYERS], state[at.ACTIVE], seat == state[at.TO_ACT]
    wait = seat - active if seat > active else seat - active + players
    ahead = (wait - 1) * _TURN_LENGTH
    if _flipping(state):
        ahead += max(0.5 + (state[at.STEP] == at.DRAWING), _TURN_LENGTH - notes[_LAID])
    spare = notes[_LEFT] - 0.5 - ahead
    returns = min(1.0, max(0.0, 0.5 + spare / (1 + 0.6 * ahead)))
    forms = 1.0 if state[at.FINAL_HORDES] or (seat == active and moving) else returns
    line[_FORMS], line[_RETURNS] = forms, returns
    effects = state[at.EFFECTS]
    inputs = (
        1.0 * (seat == active),
        1.0 * moving,
        1.0 * (wait == 1),
        1.0 * (wait == 2 and seat != active),
        wait / 3 - 1,
        forms,
        returns,
        min(2.0, max(-1.0, spare / (players * _TURN_LENGTH))),
        # The seats that come first after this turn may get one turn more than the rest.
        math.cos(spare * (2 * math.pi / _TURN_LENGTH) / players) / (1 + abs(spare) / 20),
        math.sin(spare * (2 * math.pi / _TURN_LENGTH) / players) / (1 + abs(spare) / 20),
        1.0 * (moving and effects & at.HAS_AXE > 0),
        1.0 * (moving and effects & at.HAS_NET > 0),
        1.0 * (moving and effects & at.HAS_SHOTGUN > 0),
        1.0 * (not moving and effects & at.HAS_AXE > 0),
        1.0 * (not moving and effects & at.HAS_NET > 0),
        1.0 * (not moving and effects & at.HAS_SHOTGUN > 0),
    )
    copy(inputs, line[_SEAT : _SEAT + len(inputs)])


@inline
def _one(pile: int) -> int:
    """The code of one zombie."""
    return 1 << PILE_BITS * pile


@inline
def _prospects(code: int, line: Floats) -> float:
    """What a stock is worth beyond a point for each zombie."""
    return float(line[_FORMS] * BONUS[code] + line[_RETURNS] * PROMISE[code] / PROMISE_UNIT)


@inline
def _describe_stock(state: State, seat: int, notes: Floats, line: Floats) -> int:
    """Return the stock's code, without the surplus fours of tall piles: a code must have room for three more cards."""
    code, zombies, surplus = 0, 0, 0
    for pile in range(at.PILE_COUNT):
        size = pile_size(state, seat, pile)
        fours = max(0, size - 1) >> 2
        code += (size - 4 * fours) * _one(pile)
        zombies += size
        surplus += fours
    prospects = _prospects(code, line)
    clear(line[_STOCK : _STOCK + 10])
    least, most, best, expected, scarcest = 9.0, 0.0, 0.0, 0.0, 0.4
    for pile in range(at.PILE_COUNT):
        size, supply = code >> PILE_BITS * pile & 7, notes[_SUPPLY + pile]
        line[_STOCK + size] += 0.5
        line[_STOCK + 5 + size] += 3 * supply
        gain = _prospects(code + _one(pile), line) - prospects
        best, expected = max(best, gain), expected + supply * gain
        loss = 1 + prospects - _prospects(code - _one(pile) * (size > 0), line)
        least, most = min(least, loss if size else 9.0), max(most, loss if size else 0.0)
        scarcest = min(scarcest, 0.4 if size else supply)
    surplus_bonus = (HORDE_POINTS - 4) * surplus
    line[_WORTH] = HORDE_POINTS * state[at.HORDES + seat] + zombies + prospects + line[_FORMS] * surplus_bonus
    line[_EXPOSURE] = most
    inputs = (
        min(zombies, 20) / 4 - 1,
        1.0 * (zombies == 0),
        min(BONUS[code] + surplus_bonus, 24) / 6,
        PROMISE[code] / PROMISE_UNIT / 2,
        min(least, most) / 3,
        most / 3,
        best / 3,
        expected,
        5 * scarcest,
    )
    copy(inputs, line[_STOCK + 10 : _STOCK + 10 + len(inputs)])
    return code


@inline
def _actions_worth(actions: int) -> float:
    axe, net, shotgun = actions & at.HAS_AXE > 0, actions & at.HAS_NET > 0, actions & at.HAS_SHOTGUN > 0
    return axe * _AXE_WORTH + net * _NET_WORTH + shotgun * _SHOTGUN_WORTH


@inline
def _note_row(state: State, row: int, stock: int, notes: Floats, line: Floats) -> None:
    """What a row would bring to a stock, now and with one more card."""
    start, code = row_start(row), stock
    size, actions = state[start + at.ROW_SIZE], state[start + at.ROW_ACTIONS]
    for position in range(size):
        code += _one(state[start + at.ROW_CARDS + position] % 5)
    prospects = _prospects(code, line)
    gain = size + prospects - _prospects(stock, line) + _actions_worth(actions)
    fits, growth = 0.0, 0.0
    for pile in range(at.PILE_COUNT):
        chance = notes[_FITS + at.PILE_COUNT * row + pile]
        fits += chance
        growth += chance * (1 + _prospects(code + _one(pile), line) - prospects)
    line[_GAINS + row] = gain
    inputs = (
        0.0,  # What the row is worth to the seat's rival, once that is known.
        1.0 * (state[at.LIVE_ROWS] >> row & 1),
        gain / 5,
        size / 2,
        (1.0 * BONUS[code] - BONUS[stock]) / 6,
        2 * fits,
        growth,
        1.0 * (actions & at.HAS_BARRICADE > 0),
        1.0 * (actions & at.HAS_AXE > 0),
        1.0 * (actions & at.HAS_NET > 0),
        1.0 * (actions & at.HAS_SHOTGUN > 0),
    )
    copy(inputs, line[_ROW_INPUTS + row * _PER_ROW : _ROW_INPUTS + row * _PER_ROW + len(inputs)])


@inline
def _sort_rows(line: Floats, rival: Floats) -> None:
    """Give the rows as inputs, the best for this seat first."""
    for row in range(at.ROW_COUNT):
        line[_ROW_INPUTS + row * _PER_ROW] = rival[_GAINS + row] / 5
        rank = 0
        for other in range(at.ROW_COUNT):
            mine, theirs = line[_GAINS + row], line[_GAINS + other]
            rank += (theirs > mine) | (theirs == mine) & (other < row)
        for index in range(_PER_ROW):
            line[_ROWS + rank * _PER_ROW + index] = line[_ROW_INPUTS + row * _PER_ROW + index]


@inline
def _share_out(state: State, first: int, sheet: Floats, column: int) -> None:
    """Let each seat from `first` take the row that it likes best. Write five inputs about that, from `column`."""
    for seat in range(state[at.PLAYERS]):
        clear(sheet[seat, column : column + 5])
    rows, seat = int(state[at.LIVE_ROWS]), first
    while rows and seat != at.NONE:
        choice, gain = 0, -99.0
        for row in range(at.ROW_COUNT):
            if rows >> row & 1 and sheet[seat, _GAINS + row] > gain:
                choice, gain = row, sheet[seat, _GAINS + row]
        actions = state[row_start(choice) + at.ROW_ACTIONS]
        sheet[seat, column] = gain / 5
        sheet[seat, column + 1] = popcount(rows) / 2
        sheet[seat, column + 2] = actions & at.HAS_NET > 0
        for victim in range(state[at.PLAYERS]):
            if victim != seat:
                sheet[victim, column + 3] += gain / 5
                sheet[victim, column + 4] += popcount(actions & (at.HAS_NET | at.HAS_SHOTGUN))
        rows ^= 1 << choice
        seat = _next_taker(state, seat)


@inline
def _next_taker(state: State, seat: int) -> int:
    return at.NONE if next_seat(state, seat) == state[at.ACTIVE] else next_seat(state, seat)


@inline
def _describe_outcomes(state: State, sheet: Floats) -> None:
    """Who gets which row if the flipping stops here and if it busts, and who leads after that."""
    players, mover, notes = state[at.PLAYERS], int(state[at.TO_ACT]), sheet[_SHARED]
    mover_takes = _flipping(state) or state[at.STEP] == at.TAKING
    for bust in range(2):
        first = mover if mover_takes and not (bust and _flipping(state)) else _next_taker(state, mover)
        _share_out(state, first, sheet, _OUTCOMES + 5 * bust)
    risk = notes[_BUST] * (state[at.STEP] == at.DRAWING)
    for seat in range(players):
        line = sheet[seat]
        line[_OUTCOMES + 10] = 3 * notes[_BUST] * (line[_OUTCOMES + 5] - line[_OUTCOMES])
        line[_OUTCOMES + 11] = 3 * notes[_BUST] * (line[_OUTCOMES + 8] - line[_OUTCOMES + 3])
        line[BASELINE] = line[_WORTH] + 5 * ((1 - risk) * line[_OUTCOMES] + risk * line[_OUTCOMES + 5])
    sheet[mover, BASELINE] += _actions_worth(state[at.EFFECTS])
    for seat in range(players):
        line, best, best_now, exposure, total = sheet[seat], -99.0, -99.0, 0.0, 0.0
        for other in range(players):
            if other != seat:
                best, best_now = max(best, sheet[other, BASELINE]), max(best_now, sheet[other, _WORTH])
                exposure, total = max(exposure, sheet[other, _EXPOSURE]), total + sheet[other, BASELINE]
        lead, spread = line[BASELINE] - best, math.sqrt(4 + 2 * notes[_LEFT])
        line[_OUTCOMES + 12] = _squash(lead / spread)
        line[_OUTCOMES + 13] = _squash(lead / 3)
        line[_OUTCOMES + 14] = _squash((line[_WORTH] - best_now) / spread)
        line[_OUTCOMES + 15] = _squash((line[BASELINE] - total / (players - 1)) / spread)
        line[_OUTCOMES + 16] = abs(line[_OUTCOMES + 12])
        line[_OUTCOMES + 17] = exposure / 3


@inline
def _squash(value: float) -> float:
    return 2 * value / (1 + abs(value))


@lean
def describe(state: State, sheet: Floats) -> None:
    """Fill a line of the sheet for each seat. The game is not over, and no card waits for a place."""
    notes, players = sheet[_SHARED], state[at.PLAYERS]
    _note_odds(state, notes, sheet[0])
    _describe_table(state, notes, sheet[0])
    for seat in range(players):
        line = sheet[seat]
        copy(sheet[0], line[:_SEAT])
        _describe_seat(state, seat, notes, line)
        stock = _describe_stock(state, seat, notes, line)
        for row in range(at.ROW_COUNT):
            _note_row(state, row, stock, notes, line)
    for seat in range(players):
        active = int(state[at.ACTIVE])
        _sort_rows(sheet[seat], sheet[next_seat(state, seat) if seat == active else active])
    _describe_outcomes(state, sheet)
