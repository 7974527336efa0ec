"""What the judge knows of a move beyond the quick network's rows: how the lanes depend on each other after it.

They share the mover's hand, wait for the same unseen cards, and offer the same turn its next play.
"""

import math

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import clear, copy, highest_bit, inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.evaluation import contests as ct
from deadhand.bots.lawn.evaluation import features as ft
from deadhand.bots.lawn.evaluation import network as nn
from deadhand.bots.lawn.evaluation.allotment import allot
from deadhand.bots.lawn.evaluation.contests import chance
from deadhand.bots.lawn.evaluation.pad import Pad
from deadhand.bots.lawn.evaluation.threats import LANE_THREATS, THREATS, describe_threats
from deadhand.bots.lawn.evaluation.workspace import Allotment, Memo
from deadhand.bots.lawn.kernel import formations as fm
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel import moves as mv
from deadhand.bots.lawn.kernel.formations import NUMBERS, ONES
from deadhand.bots.lawn.kernel.lanes import latest_arrival, side_size
from deadhand.bots.lawn.kernel.layout import ALL_TROOPS, LANES, NOBODY, SEATS, TROOP_COUNT
from deadhand.bots.lawn.kernel.legal import usable_specials
from deadhand.bots.lawn.kernel.rules import put_back, rearrange, spend

# The details of a lane. What the quick network thinks of it:
_SHARE, _DOUBT, _STAKE = range(3)
# Its part of the hand:
_ALONE, _ALLOTTED, _BEST, _TAKEN, _COMPLETED, _PRICE, _STRONG, _OUTLOOK = range(3, 11)
_HURRIED = _OUTLOOK + ct.CONTEST - ct.SUMMARY  # what each player's hurry costs, and two chances of the mover's in it
# The unseen troops that it waits for, for the mover and then for the rival:
_OUTS = _HURRIED + 4
_RUN_OUTS, _SET_OUTS, _FLUSH_OUTS, _SHARED, _CROSSED, _STRONG_HELD, _FLUSH_HELD, _ON_THE_TABLE = range(8)
_PER_SIDE = 8
_WITHHELD, _NEXT_PLAY, _FRESHNESS = range(_OUTS + 2 * _PER_SIDE, _OUTS + 2 * _PER_SIDE + 3)
# What a special would do to its chance, in the mover's hand and then among the unknown ones:
_SPECIALS = _FRESHNESS + 1
_FOG, _POOL, _WILD, _REMOVAL, _REPAIR = range(5)
_PER_HOLDER = 5
_LANE_THREATS = _SPECIALS + 2 * _PER_HOLDER
LANE_DETAILS = _LANE_THREATS + LANE_THREATS

# The details of the whole:
_QUICK, _GAIN, _SPARE, _HIGHEST_SPARE, _OWN_ROOM, _RIVAL_ROOM, _WAITED_FOR = range(7)
_HAND_OUTLOOK = _WAITED_FOR + 2  # of the whole hand, on an empty side
_PRICES = _HAND_OUTLOOK + ct.KEPT  # of the cheapest cards
_NEXT_PLAYS = _PRICES + 4  # how good the best plays of the other cards looked
_THREATS = _NEXT_PLAYS + 5
_DRAWS = _THREATS + THREATS  # for each deck: whether the move draws from it
DETAILS = _DRAWS + 2

_TOOLS = 1 << at.SHOVEL - TROOP_COUNT | 1 << at.GLOVE - TROOP_COUNT


@inline
def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))


@inline
def _set_stakes(table: Floats, plan: Ints, shares: Floats, stakes: Floats) -> None:
    """How far each lane moves the odds of the game, against the mean of the open lanes."""
    whole, count = 1e-6, 0
    for lane in range(LANES):
        row = plan[lane]
        stakes[lane] = 0
        if row >= SEATS:
            own, theirs = shares[row, 0], shares[row, 1]
            for won in range(2):
                shares[row, 0], shares[row, 1] = won, 1 - won
                mine = nn.reach(table, shares, plan, 0)
                stakes[lane] += (2 * won - 1) * mine / (mine + nn.reach(table, shares, plan, 1))
            shares[row, 0], shares[row, 1] = own, theirs
            stakes[lane] = max(stakes[lane], 0) + 1e-3
            whole, count = whole + stakes[lane], count + 1
    for lane in range(LANES):
        stakes[lane] *= count / whole


@inline
def _outs(cards: int, size: int, supply: int) -> tuple[int, int, int]:
    """The troops of a supply with which a started side can still be a straight flush, a set, and a flush."""
    troops, missing = cards & ALL_TROOPS, size - popcount(cards)
    if troops == 0 or missing <= 0:
        return 0, 0, 0
    runs = flush = 0
    colour, end_colour = fm.flush_colours(troops)
    if colour < end_colour:
        flush = supply & fm.ALL_NUMBERS << NUMBERS * colour
        first, end = fm.run_starts(troops, size)
        for start in range(first, end, -1):
            gaps = max(fm.run_gaps(cards, start, size, fm.in_colour(supply, colour)), 0) << NUMBERS * colour & supply
            runs |= gaps if popcount(gaps) >= missing else 0
    same = ONES * fm.set_numbers(cards) & supply
    return runs, same if popcount(same) >= missing else 0, flush if popcount(flush) >= missing else 0


@inline
def _side(after: Ints, lane: int, offset: int, allotted: Ints) -> int:
    """A side's cards. The mover's has those allotted to it too."""
    return int(after[at.CARDS + SEATS * lane + (after[at.TO_ACT] ^ offset)] | (0 if offset else allotted[lane]))


@inline
def _sum_over(troops: int, values: Floats) -> float:
    total = 0.0
    while troops:
        total += values[lowest_bit(troops)]
        troops &= troops - 1
    return total


@inline
def _describe_outs(
    after: Ints, lanes: int, likely: int, allotted: Ints, hints: Floats, out: Floats, whole: Floats
) -> None:
    for offset in range(2):
        once = twice = crossed = stealable = 0
        for lane in range(LANES):
            if lanes >> lane & 1:
                runs, same, _ = _outs(_side(after, lane, offset, allotted), side_size(after, lane), likely)
                twice |= once & (runs | same)
                once |= runs | same
                runs, same, _ = _outs(_side(after, lane, 1 - offset, allotted), side_size(after, lane), likely)
                crossed |= runs | same
                stealable |= after[at.CARDS + SEATS * lane + (after[at.TO_ACT] ^ 1 - offset)]
        whole[_WAITED_FOR + offset] = 2 * popcount(once) / max(popcount(likely), 1)
        for lane in range(LANES):
            if lanes >> lane & 1:
                cards, size = _side(after, lane, offset, allotted), side_size(after, lane)
                runs, same, flush = _outs(cards, size, likely)
                block, count = out[lane, _OUTS + _PER_SIDE * offset :], max(popcount(runs | same), 1)
                block[_RUN_OUTS], block[_SET_OUTS] = popcount(runs) / 2, popcount(same) / 3
                block[_FLUSH_OUTS] = popcount(flush) / 5
                block[_SHARED] = popcount((runs | same) & twice) / count
                block[_CROSSED] = popcount((runs | same) & crossed) / count
                block[_STRONG_HELD] = _sum_over(runs | same, hints) / count
                block[_FLUSH_HELD] = _sum_over(flush, hints) / max(popcount(flush), 1)
                if after[at.HIDDEN_SPECIALS] >> at.GLOVE - TROOP_COUNT & 1:
                    runs, same, _ = _outs(cards, size, likely | stealable & ALL_TROOPS)
                    block[_ON_THE_TABLE] = (runs | same) & stealable != 0
                if offset:
                    runs, same, _ = _outs(cards, size, after[at.UNSEEN])
                    out[lane, _WITHHELD] = popcount((runs | same) & ~likely) / max(popcount(runs | same), 1)


@inline
def _without_one(
    cards: int, held: int, theirs: int, weather: int, notes: Ints, memo: Memo, own: bool
) -> tuple[float, float]:
    """The lowest and the highest chance once a card has left the mover's side, or else the rival's."""
    lowest = highest = chance(cards, held, theirs, weather, notes, memo)
    rest = cards if own else theirs
    while rest:
        card = rest & -rest
        win = chance(cards & ~card, held, theirs & ~card, weather, notes, memo)
        lowest, highest, rest = min(lowest, win), max(highest, win), rest ^ card
    return lowest, highest


@lean
def _describe_specials(after: Ints, lane: int, held: int, win: float, notes: Ints, memo: Memo, out: Floats) -> None:
    seat, weather, size = after[at.TO_ACT], ct.weather_of(after, lane), side_size(after, lane)
    cards, theirs = after[at.CARDS + SEATS * lane + seat], after[at.CARDS + SEATS * lane + 1 - seat]
    mine, hand = usable_specials(after, seat), after[at.TROOPS_HELD + seat]
    unknown = after[at.HIDDEN_SPECIALS] & ~after[at.SPECIALS_HELD + seat]
    for scene in range(2):
        bit = 1 << at.FOG + scene - TROOP_COUNT
        if (mine | unknown) & bit:
            changed = chance(cards, hand, theirs, weather | 1 << scene, notes, memo)
            out[_FOG + scene + _PER_HOLDER * (unknown & bit != 0)] = changed - win
    wilds = mine & at.WILDS if 0 < popcount(cards) < size else 0
    while wilds:
        wild = (wilds & -wilds) << TROOP_COUNT
        out[_WILD] = max(out[_WILD], chance(cards, held & ALL_TROOPS | wild, theirs, weather, notes, memo) - win)
        wilds &= wilds - 1
    wilds = unknown & at.WILDS & ~(at.CHARACTERS * after[at.CHARACTER_USED + 1 - seat])
    wilds = wilds & ~2 if wilds & 1 else wilds  # The two characters do the same.
    while wilds and 0 < popcount(theirs) < size:
        changed = chance(cards, held, theirs | (wilds & -wilds) << TROOP_COUNT, weather, notes, memo)
        out[_PER_HOLDER + _WILD] = min(out[_PER_HOLDER + _WILD], changed - win)
        wilds &= wilds - 1
    if mine & _TOOLS:
        out[_REMOVAL] = _without_one(cards, held, theirs, weather, notes, memo, False)[1] - win
    if unknown & _TOOLS:
        out[_PER_HOLDER + _REMOVAL] = _without_one(cards, held, theirs, weather, notes, memo, True)[0] - win
    if mine >> at.BARROW - TROOP_COUNT & 1:
        out[_REPAIR] = _without_one(cards, hand, theirs, weather, notes, memo, True)[1] - win
    if unknown & at.CHARACTERS and 0 < popcount(cards | held & ~ALL_TROOPS) < size:
        wild = (unknown & -unknown) << TROOP_COUNT
        out[_PER_HOLDER + _REPAIR] = chance(cards, held | wild, theirs, weather, notes, memo) - win


@inline
def _describe_allotment(after: Ints, lane: int, notes: Ints, memo: Memo, allotment: Allotment, out: Floats) -> None:
    seat, weather, taken = after[at.TO_ACT], ct.weather_of(after, lane), allotment.cards[lane]
    cards, theirs = after[at.CARDS + SEATS * lane + seat], after[at.CARDS + SEATS * lane + 1 - seat]
    alone = chance(cards, 0, theirs, weather, notes, memo)
    held = taken | (allotment.cards[LANES] if cards | taken else 0)
    result = memo.contests[ct.contest(cards, held, theirs, weather, notes, memo)]
    win = result[ct.WIN]
    out[_ALLOTTED], out[_STRONG] = 2 * win - 1, result[ct.STRONG_WIN]
    for index in range(ct.CONTEST - ct.SUMMARY):
        out[_OUTLOOK + index] = result[ct.SUMMARY + index]
    result = memo.contests[ct.contest(cards, held, theirs, weather | ct.HURRIED, notes, memo)]
    out[_HURRIED], out[_HURRIED + 2] = 3 * (result[ct.WIN] - win), result[ct.STRONG_WIN]
    out[_HURRIED + 3] = result[ct.SUMMARY + fm.FLUSH]
    out[_HURRIED + 1] = 3 * (chance(cards, held, theirs, weather | ct.RIVAL_HURRIED, notes, memo) - win)
    out[_ALONE], out[_BEST] = 3 * (win - alone), 3 * (allotment.bests[lane] - win)
    out[_TAKEN], out[_PRICE] = popcount(taken) / 2, 2 * _sum_over(taken, allotment.prices)
    out[_COMPLETED] = taken != 0 and popcount(cards | taken) == side_size(after, lane)
    out[_FRESHNESS] = 3 / (2 + after[at.CLOCK] - latest_arrival(after, cards, after[at.CLOCK])) if cards else 0
    if after[at.WITH_SPECIALS]:
        _describe_specials(after, lane, held, win, notes, memo, out[_SPECIALS:])


@inline
def _keep_highest(value: float, highest: Floats, count: int) -> None:
    """Put a value among the `count` highest so far, which are in order."""
    for place in range(count):
        highest[place], value = max(highest[place], value), min(highest[place], value)


@inline
def _describe_next_plays(index: int, count: int, pad: Pad, lanes: Floats, whole: Floats) -> None:
    """The plays of other troops in other lanes are still there after a move. Some of them cost nothing."""
    move, top = pad.moves[index], 0.0
    landing = mv.card_and_lane(move)[1] if move < mv.LIGHT else NOBODY
    for other in range(count):
        top = max(top, pad.chances[other])
    scale, best = 1 / (top * (1 - top) + 1e-4), 0.0
    for other in range(count):
        card, lane = divmod(pad.moves[other], LANES)
        if card < TROOP_COUNT and card != mv.spent_card(move):
            ease = 1 / (1 + 6 * scale * (top - pad.chances[other])) if lane != landing else 0.0
            lanes[lane, _NEXT_PLAY], best = max(lanes[lane, _NEXT_PLAY], ease), max(best, ease)
            if other + 1 == count or pad.moves[other + 1] // LANES != card:
                _keep_highest(best, whole[_NEXT_PLAYS:], _THREATS - _NEXT_PLAYS)
                best = 0.0


@inline
def _describe_hand(after: Ints, notes: Ints, memo: Memo, allotment: Allotment, whole: Floats) -> None:
    spare, troops = allotment.cards[LANES], after[at.TROOPS_HELD + after[at.TO_ACT]]
    whole[_SPARE], whole[_HIGHEST_SPARE] = popcount(spare) / 2 - 1, (highest_bit(fm.numbers_of(spare)) + 1) / 10
    result = memo.contests[ct.contest(0, troops, 0, 0, notes, memo)]
    for index in range(ct.KEPT):
        whole[_HAND_OUTLOOK + index] = result[ct.SUMMARY + index]
    for _ in range(min(popcount(troops), 8)):
        _keep_highest(1 / (1 + 10 * allotment.prices[lowest_bit(troops)]), whole[_PRICES:], _NEXT_PLAYS - _PRICES)
        troops &= troops - 1
    for offset in range(2):
        whole[_OWN_ROOM + offset] = popcount(after[at.ROOM + (after[at.TO_ACT] ^ offset)]) / 3 - 2


@lean
def describe_details(
    state: Ints,
    index: int,
    count: int,
    table: Floats,
    hints: Floats,
    pad: Pad,
    memo: Memo,
    allotment: Allotment,
    lanes: Floats,
    whole: Floats,
) -> None:
    """Fill a row of `lanes` for each lane, and `whole`, for one of the `count` moves that were just scored.

    `table` is the quick network's table of reach, and `hints` the log odds that the rival holds each unseen troop.
    """
    after, move, plan, open_lanes = pad.states[1], pad.moves[index], pad.plans[index], 0
    copy(state, after)
    if move >= mv.RETURN:
        put_back(after, state[at.TO_ACT], move - mv.RETURN)
    elif move <= mv.LIGHT:
        spend(after, state[at.TO_ACT], mv.spent_card(move))
    if move < mv.LIGHT:
        rearrange(after, state[at.TO_ACT], move)
    clear(whole)
    for lane in range(LANES):
        clear(lanes[lane])
        open_lanes |= (plan[lane] >= SEATS) << lane
    _set_stakes(table, plan, pad.shares, allotment.stakes)
    whole[_GAIN] = allot(after, open_lanes, pad.notes, memo, allotment) - 1
    whole[_QUICK] = log_odds(pad.chances[index]) / 3
    for lane in range(LANES):
        if open_lanes >> lane & 1:
            share, out = pad.shares[plan[lane], 0], lanes[lane]
            out[_SHARE], out[_DOUBT], out[_STAKE] = 2 * share - 1, 4 * share * (1 - share), allotment.stakes[lane] - 1
            _describe_allotment(after, lane, pad.notes, memo, allotment, out)
    _describe_outs(after, open_lanes, pad.notes[ft.LIKELY], allotment.cards, hints, lanes, whole)
    _describe_next_plays(index, count, pad, lanes, whole)
    _describe_hand(after, pad.notes, memo, allotment, whole)
    describe_threats(after, plan, pad.notes[ft.LIKELY], hints, lanes, _LANE_THREATS, whole[_THREATS:])
    if mv.DRAW <= move < mv.RETURN:
        whole[_DRAWS + move - mv.DRAW] = 1
