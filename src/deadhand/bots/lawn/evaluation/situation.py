"""What lies outside the lanes, in numbers: the situation before a move, and the kind of move."""

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import inline, lean, popcount
from deadhand.bots.lawn.evaluation import features as ft
from deadhand.bots.lawn.evaluation.network import ODDS_INPUT
from deadhand.bots.lawn.evaluation.vectors import WIDTH, splat, store
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel import moves as mv
from deadhand.bots.lawn.kernel.deals import remembered, unknown
from deadhand.bots.lawn.kernel.lanes import side_size
from deadhand.bots.lawn.kernel.layout import LANES, SEATS, SPECIAL_COUNT, TROOP_COUNT
from deadhand.bots.lawn.kernel.legal import usable_specials

_ALWAYS, _DECK, _DECK_NEARNESS, _DECK_EMPTY, _LAST_DRAW, _PASSES, _OPEN, _IDLE, _READY = range(9)
_CLAIMS_FIRST, _CLAIM_ON_PASS, _DRAW_AFTER_PLANTERN, _PLANTERN_LEFT, _SPECIAL_DECK, _SPECIAL_LEAD = range(9, 15)
_MAY_PLAY_SPECIAL, _RIVAL_MAY_PLAY_SPECIAL, _KNOWN_TOP_TROOP, _KNOWN_TOP_SPECIAL = range(15, 19)
_STEP = 19  # one of three: drawing, and the Plantern's two steps
_HELD = _STEP + 3  # for each special
_UNKNOWN = _HELD + SPECIAL_COUNT  # for each special
_SEAT = _UNKNOWN + SPECIAL_COUNT  # for the mover, then for the rivals on average:
_TROOPS, _SPECIALS, _CHARACTER_USED, _EATEN, _SLOTS, _EMPTY_SIDES, _DUMPS, _WAITING = range(8)
_PER_SEAT = 8
SITUATION_WIDTH = _SEAT + 2 * _PER_SEAT

_SPECIAL = ODDS_INPUT + 1  # which one is spent
_PASS, _DRAW_TROOP, _DRAW_SPECIAL, _RETURN, _NUMBER, _WAS_WANTED, _WAS_NEEDED, _FILLED = range(
    _SPECIAL + SPECIAL_COUNT, _SPECIAL + SPECIAL_COUNT + 8
)  # _FILLED is one of three: the cards already on the side played to
HEAD_WIDTH = _FILLED + 3

_DECIDED = 0.7


@inline
def _union(notes: Ints, first: int) -> int:
    cards = 0
    for lane in range(LANES):
        cards |= notes[first + lane]
    return cards


@inline
def _describe_seat(state: Ints, offset: int, notes: Ints, rows: Floats, block: Floats) -> None:
    """Add a seat's hand, and its room to wait: lost lanes take any card, and a side that lacks one card takes few."""
    seat = ft.rival_seat(state, offset)
    weight = 1 / (state[at.PLAYERS] - 1) if offset else 1.0
    block[_TROOPS] += weight * (popcount(state[at.TROOPS_HELD + seat]) - at.HAND_SIZE) / 2
    block[_SPECIALS] += weight * popcount(state[at.SPECIALS_HELD + seat]) / 2
    block[_CHARACTER_USED] += weight * state[at.CHARACTER_USED + seat]
    block[_EATEN] += weight * popcount(state[at.EATEN + seat]) / 2
    for lane in range(LANES):
        if state[at.ROOM + seat] >> lane & 1:
            count = popcount(state[at.CARDS + SEATS * lane + seat])
            slots = side_size(state, lane) - count
            lead = rows[notes[ft.BASE_ROW + lane], ft.FIRST_WIN] * (-1 if offset else 1)
            block[_SLOTS] += weight * slots / 12
            block[_EMPTY_SIDES] += weight * (count == 0) / 4
            block[_DUMPS] += weight * slots * (lead < -_DECIDED) / 3
            block[_WAITING] += weight * (slots == 1) / 3


@inline
def _describe_specials(state: Ints, seat: int, situation: Floats) -> None:
    lead = state[at.SPECIALS_PLAYED + seat] - state[at.SPECIALS_PLAYED + 1 - seat]
    situation[_SPECIAL_DECK] = state[at.DECK_SIZE + 1] / 5
    situation[_SPECIAL_LEAD], situation[_MAY_PLAY_SPECIAL], situation[_RIVAL_MAY_PLAY_SPECIAL] = (
        lead,
        lead <= 0,
        lead >= 0,
    )
    situation[_DRAW_AFTER_PLANTERN] = state[at.DRAW_AFTER_PLANTERN]
    situation[_PLANTERN_LEFT] = state[at.PLANTERN_LEFT] / 2
    for deck in range(2):
        hands = state[at.TROOPS_HELD + SEATS * deck] | state[at.TROOPS_HELD + SEATS * deck + 1]
        situation[_KNOWN_TOP_TROOP + deck] = popcount(remembered(state, seat, deck) & ~hands)
    for special in range(SPECIAL_COUNT):
        situation[_HELD + special] = usable_specials(state, seat) >> special & 1
        situation[_UNKNOWN + special] = 0.5 * (unknown(state, seat, at.SPECIAL_DECK) >> special & 1)


@lean
def describe_situation(state: Ints, notes: Ints, rows: Floats, situation: Floats) -> None:
    """Describe the position before the move. Its lanes must be described already."""
    seat, deck = state[at.TO_ACT], state[at.DECK_SIZE]
    store(situation, 0, splat(0))
    store(situation, WIDTH, splat(0))
    situation[_ALWAYS], situation[_DECK], situation[_DECK_NEARNESS] = 1, deck / 20 - 1, 4 / (4 + deck)
    situation[_DECK_EMPTY], situation[_LAST_DRAW] = deck == 0, (deck % state[at.PLAYERS] == 1) * 4 / (4 + deck)
    situation[_PASSES], situation[_OPEN] = state[at.PASSES], popcount(state[at.OPEN]) / 3 - 2
    situation[_IDLE] = popcount(state[at.TROOPS_HELD + seat] & ~_union(notes, ft.WANTED)) / 3 - 1
    situation[_READY] = popcount(_union(notes, ft.NEEDED)) / 2
    situation[_CLAIMS_FIRST] = state[at.CLAIM_ORDER] == at.CLAIMS_AT_START
    situation[_CLAIM_ON_PASS] = state[at.CLAIM_ON_PASS]
    if state[at.STEP] >= at.DRAWING:
        situation[_STEP + state[at.STEP] - at.DRAWING] = 1
    if state[at.WITH_SPECIALS]:
        _describe_specials(state, seat, situation)
    for offset in range(state[at.PLAYERS]):
        _describe_seat(state, offset, notes, rows, situation[_SEAT + _PER_SEAT * min(offset, 1) :])


@inline
def describe_move(state: Ints, move: int, notes: Ints, head_input: Floats) -> None:
    """Describe what the lanes do not show of a move."""
    store(head_input, WIDTH, splat(0))
    card = mv.spent_card(move)
    if card >= TROOP_COUNT:
        head_input[_SPECIAL + card - TROOP_COUNT] = 1
    elif card != at.NOBODY:
        head_input[_NUMBER] = card % 10 / 4.5 - 1
        head_input[_WAS_WANTED] = _union(notes, ft.WANTED) >> card & 1
        head_input[_WAS_NEEDED] = _union(notes, ft.NEEDED) >> card & 1
    if move < mv.PLACE + LANES * at.FOG:
        head_input[_FILLED + min(popcount(state[at.CARDS + SEATS * (move % LANES) + state[at.TO_ACT]]), 2)] = 1
    elif move >= mv.RETURN:
        head_input[_RETURN] = 1
    elif move >= mv.DRAW:
        head_input[_DRAW_TROOP + move - mv.DRAW] = 1
    elif move == mv.PASS:
        head_input[_PASS] = 1
