"""A lane in numbers, for the lane net. Only what the mover may know is read from a state."""

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.evaluation import outlook as ol
from deadhand.bots.lawn.evaluation.pad import OUTLOOKS_PER_SEAT
from deadhand.bots.lawn.evaluation.vectors import splat, store
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import remembered
from deadhand.bots.lawn.kernel.formations import INCOMPLETE, RANK, best_value
from deadhand.bots.lawn.kernel.lanes import beats, has_scene, latest_arrival, side_size
from deadhand.bots.lawn.kernel.layout import LANES, SEATS, TROOP_COUNT
from deadhand.bots.lawn.kernel.legal import usable_specials

# A row begins with the summary of the mover's outlook, and goes on:
_SURE_FORMATION = ol.SUMMARY  # one of five: what the hand alone can make of the side
_SURE_SUM, _FOGGY, _POOLED, _OWN_SCENES, _OFF_CENTRE, _WANTED_ELSEWHERE, _NEEDED_ELSEWHERE, _CLAIMABLE = range(
    _SURE_FORMATION + 5, _SURE_FORMATION + 13
)
_RIVALS = _CLAIMABLE + 1
# Then, for each rival, the summary of their outlook, and:
_AGE, _FRESHNESS, _WIN, _STRONG_WIN, _SURE_WIN, _WILD_WIN, _BEST_WIN, _UNPROVEN, _SAFE, _PROVABLE = range(
    ol.SUMMARY, ol.SUMMARY + 10
)
_PER_RIVAL = _PROVABLE + 1
FIRST_WIN = _RIVALS + _WIN
"""Where a row has the outlooks' estimate that the mover beats the next seat."""

# The notes of a pad hold, for one decision:
LIKELY = 0  # the troops that anyone may yet get
LEVEL = 1  # for each seat, counted from the mover: its chance of getting one
KNOWN = LEVEL + SEATS  # for each rival: troops known to be in their hand
ROW_COUNT = KNOWN + SEATS
USED = ROW_COUNT + 1  # for each lane, before the move: cards whose play elsewhere changes its row
WANTED = USED + LANES  # as in `outlook`, for started sides
NEEDED = WANTED + LANES
BASE_ROW = NEEDED + LANES
SPENT_ROW = BASE_ROW + LANES  # the lane's row once the card of the current move has left the hand

_STRONG = 3 * RANK


def row_width(players: int) -> int:
    """How many numbers describe a lane."""
    return _RIVALS + _PER_RIVAL * (players - 1)


@inline
def rival_seat(state: Ints, offset: int) -> int:
    """The seat that acts this many turns after the mover."""
    seat = state[at.TO_ACT] + offset
    return int(seat if seat < state[at.PLAYERS] else seat - state[at.PLAYERS])


@inline
def note_knowledge(state: Ints, notes: Ints) -> None:
    """Note what the mover knows of the troops that are not face up."""
    seat = state[at.TO_ACT]
    likely = state[at.UNSEEN] & ~state[at.TROOPS_HELD + seat]
    for offset in range(1, state[at.PLAYERS]):
        notes[KNOWN + offset] = remembered(state, seat, 0) & state[at.TROOPS_HELD + rival_seat(state, offset)]
        likely &= ~notes[KNOWN + offset]
    notes[LIKELY] = likely
    for offset in range(state[at.PLAYERS]):
        hidden = popcount(state[at.TROOPS_HELD + rival_seat(state, offset)] & likely)
        expected = hidden + state[at.DECK_SIZE] / state[at.PLAYERS]
        notes[LEVEL + offset] = int(ol.LEVELS * expected / max(popcount(likely), 1) + 0.5)


@inline
def _outlook(state: Ints, lane: int, offset: int, notes: Ints, facts: Ints, odds: Floats) -> int:
    """The index of a side's outlook, which is made only if the last one in that place was for something else."""
    seat = rival_seat(state, offset)
    cards, size, foggy = state[at.CARDS + SEATS * lane + seat], side_size(state, lane), has_scene(state, lane, at.FOG)
    held = notes[KNOWN + offset] if offset else state[at.TROOPS_HELD + seat]
    place = lane if cards or foggy or size > 3 else LANES  # A rival's plain empty sides share one outlook.
    slot = OUTLOOKS_PER_SEAT * offset + place if offset else popcount(cards)
    if not ol.is_made_from(facts[slot], cards, held, notes[LIKELY], notes[LEVEL + offset], size, foggy):
        ol.estimate(facts[slot], odds[slot], cards, held, notes[LIKELY], notes[LEVEL + offset], size, foggy)
        if offset:
            ol.accumulate(facts[slot], odds[slot])
    return slot


@inline
def chance_to_beat(theirs: Floats, value: int, tie: float) -> float:
    if value == INCOMPLETE:
        return 0.0
    return float(theirs[ol.BELOW + value] + tie * (theirs[ol.BELOW + value + 1] - theirs[ol.BELOW + value]))


@inline
def _tie_share(state: Ints, side: int, other: int) -> float:
    """How likely a side is to be complete before another."""
    if state[at.VALUE + side] == INCOMPLETE:
        lead = popcount(state[at.CARDS + side]) - popcount(state[at.CARDS + other])
        return 0.5 + 0.15 * lead if state[at.VALUE + other] == INCOMPLETE else 0.0
    return 1.0 if state[at.VALUE + other] == INCOMPLETE or beats(state, side, other) else 0.0


@inline
def _compare(facts: Ints, odds: Floats, theirs: Floats, tie: float, block: Floats) -> None:
    win = strong_win = 0.0
    for option in range(facts[ol.OPTION_COUNT]):
        value = facts[ol.OPTION_VALUE + option]
        win += odds[ol.OPTION_CHANCE + option] * chance_to_beat(theirs, value, tie)
        if value >= _STRONG:
            strong_win = win
    block[_WIN], block[_STRONG_WIN] = 2 * win - 1, strong_win
    block[_BEST_WIN] = chance_to_beat(theirs, facts[ol.OPTION_VALUE], tie) if facts[ol.OPTION_COUNT] else 0.0


@inline
def _with_a_wild(state: Ints, lane: int, seat: int) -> int:
    """The best value that the hand can make of a side with one of its wilds."""
    best = INCOMPLETE
    wilds = usable_specials(state, seat) & at.WILDS if state[at.ROOM + seat] >> lane & 1 else 0
    while wilds:
        cards = state[at.CARDS + SEATS * lane + seat] | 1 << TROOP_COUNT + lowest_bit(wilds)
        foggy = has_scene(state, lane, at.FOG)
        best = max(best, best_value(cards, side_size(state, lane), state[at.TROOPS_HELD + seat], foggy))
        wilds &= wilds - 1
    return best


@inline
def _reachable(state: Ints, side: int, supply: int) -> int:
    if state[at.VALUE + side] != INCOMPLETE:
        return int(state[at.VALUE + side])
    lane = side // SEATS
    return best_value(state[at.CARDS + side], side_size(state, lane), supply, has_scene(state, lane, at.FOG))


@inline
def _describe_own_side(state: Ints, lane: int, sure: int, row: Floats) -> None:
    store(row, ol.SUMMARY, splat(0))
    if sure != INCOMPLETE:
        row[_SURE_FORMATION + sure // RANK] = 1
        row[_SURE_SUM] = sure % RANK / 12 - 1.5
    row[_FOGGY], row[_POOLED] = has_scene(state, lane, at.FOG), has_scene(state, lane, at.POOL)
    side = SEATS * lane + state[at.TO_ACT]
    row[_OWN_SCENES] = int(state[at.SCENE_SIDE] == side) + int(state[at.SCENE_SIDE + 1] == side)
    row[_OFF_CENTRE] = abs(lane - LANES // 2) / 2 - 1


@inline
def note_competition(notes: Ints, lane: int, wanted: int, row: Floats) -> None:
    """Mark how many of the cards that a side wants are also wanted, or needed, in other lanes."""
    wanted_elsewhere = needed_elsewhere = 0
    for other in range(LANES):
        if other != lane:
            wanted_elsewhere |= notes[WANTED + other]
            needed_elsewhere |= notes[NEEDED + other]
    row[_WANTED_ELSEWHERE] = popcount(wanted & wanted_elsewhere) / max(popcount(wanted), 1)
    row[_NEEDED_ELSEWHERE] = popcount(wanted & needed_elsewhere) / max(popcount(wanted), 1)


@lean
def describe_lane(state: Ints, lane: int, notes: Ints, facts: Ints, odds: Floats, row: Floats) -> tuple[int, int, bool]:
    """Fill a row for an open lane.

    Return the index of the mover's outlook, the held cards whose loss would change more than that outlook, and
    whether the mover can claim the lane.
    """
    seat = state[at.TO_ACT]
    side, hand = SEATS * lane + seat, state[at.TROOPS_HELD + seat]
    mine = _outlook(state, lane, 0, notes, facts, odds)
    sure, wild = _reachable(state, side, hand), _with_a_wild(state, lane, seat)
    feared = _reachable(state, side, state[at.UNSEEN])
    ol.copy_summary(odds[mine], row, 0)
    _describe_own_side(state, lane, sure, row)
    note_competition(notes, lane, facts[mine, ol.WANTED], row)
    used = ~at.ALL_TROOPS if wild > sure else 0
    claimable = state[at.VALUE + side] != INCOMPLETE
    for offset in range(1, state[at.PLAYERS]):
        other = SEATS * lane + rival_seat(state, offset)
        slot = _outlook(state, lane, offset, notes, facts, odds)
        block, theirs, tie = row[_RIVALS + _PER_RIVAL * (offset - 1) :], odds[slot], _tie_share(state, side, other)
        ol.copy_summary(theirs, block, 0)
        age = state[at.CLOCK] - 1 - latest_arrival(state, state[at.CARDS + other], state[at.CLOCK])
        block[_AGE], block[_FRESHNESS] = age / 16, 3 / (3 + age)
        _compare(facts[mine], odds[mine], theirs, tie, block)
        block[_SURE_WIN] = chance_to_beat(theirs, sure, tie)
        block[_WILD_WIN] = chance_to_beat(theirs, wild, tie)
        block[_UNPROVEN] = chance_to_beat(theirs, feared, tie)
        margin = sure + (tie > 0)
        safe = sure != INCOMPLETE and (facts[slot, ol.OPTION_COUNT] == 0 or margin > facts[slot, ol.OPTION_VALUE])
        provable = safe and margin > _reachable(state, other, state[at.UNSEEN])
        block[_SAFE], block[_PROVABLE] = safe, provable
        if safe and not provable and state[at.VALUE + side] != INCOMPLETE:
            used |= hand  # Any of these may be the card that opens the proof.
        claimable = claimable and provable
    row[_CLAIMABLE] = claimable
    return mine, used, claimable
