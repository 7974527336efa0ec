"""How a lane would go between two players if its cards, its scenes or the mover's hand were otherwise."""

from deadhand.bots.arrays import Ints
from deadhand.bots.jit import clear, inline, lean, popcount
from deadhand.bots.lawn.evaluation import features as ft
from deadhand.bots.lawn.evaluation import outlook as ol
from deadhand.bots.lawn.evaluation.workspace import KEPT_CONTESTS, KEPT_OUTLOOKS, Memo
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.formations import RANK, SET
from deadhand.bots.lawn.kernel.lanes import has_scene, side_size

# A contest is a row of floats:
WIN, STRONG_WIN = range(2)  # the mover's chance, and the part of it from a set or better
SUMMARY, KEPT = 2, 8  # some numbers of their outlook
EDGES = SUMMARY + KEPT  # for each formation: how far ahead the mover is if both sides end at it
CONTEST = EDGES + 5

FOGGY, POOLED, HURRIED, RIVAL_HURRIED = 1, 2, 4, 8
"""The *weather* of a lane is a mask of these. A hurried player cannot wait for more than a few of their draws."""

_FEW_DRAWS = 3
_RARE = 0.02


@inline
def weather_of(state: Ints, lane: int) -> int:
    return FOGGY * has_scene(state, lane, at.FOG) + POOLED * (side_size(state, lane) - 3)


@inline
def _mix(key: int, word: int) -> int:
    key = (key ^ word) * 0x2545F4914F6CDD1D
    return (key ^ key >> 32 & 0xFFFFFFFF) * 0x5851F42D4C957F2D + 1


@inline
def _outlook(offset: int, cards: int, held: int, weather: int, notes: Ints, memo: Memo) -> int:
    weather &= ~(RIVAL_HURRIED >> offset)
    slot = KEPT_OUTLOOKS * offset + (_mix(_mix(weather, cards), held) >> 40 & KEPT_OUTLOOKS - 1)
    likely, size, foggy = notes[ft.LIKELY], 3 + (weather & POOLED != 0), weather & FOGGY != 0
    level = notes[ft.LEVEL + offset]
    if weather & HURRIED << offset:
        level = min(level, ol.LEVELS * (at.HAND_SIZE * offset + _FEW_DRAWS) // max(popcount(likely), 1))
    if not ol.is_made_from(memo.facts[slot], cards, held, likely, level, size, foggy):
        ol.estimate(memo.facts[slot], memo.odds[slot], cards, held, likely, level, size, foggy)
        if offset:
            ol.accumulate(memo.facts[slot], memo.odds[slot])
    return slot


@lean
def _work_out(cards: int, held: int, theirs: int, weather: int, notes: Ints, memo: Memo, slot: int) -> None:
    mine = _outlook(0, cards, held, weather, notes, memo)
    below = memo.odds[_outlook(1, theirs, notes[ft.KNOWN + 1], weather, notes, memo)]
    facts, odds, result = memo.facts[mine], memo.odds[mine], memo.contests[slot]
    tie = 0.5 + 0.15 * (popcount(cards) - popcount(theirs))
    win = strong_win = 0.0
    clear(result)
    for option in range(facts[ol.OPTION_COUNT]):
        value, share = facts[ol.OPTION_VALUE + option], odds[ol.OPTION_CHANCE + option]
        formation, beaten = value // RANK, ft.chance_to_beat(below, value, tie)
        win += share * beaten
        if formation >= SET:
            strong_win = win
        lower, upper = below[ol.BELOW + RANK * formation], below[ol.BELOW + RANK * (formation + 1)]
        edge = (2 * beaten - lower - upper) / (upper - lower + _RARE)
        result[EDGES + formation] += edge * share / (odds[ol.FORMATION + formation] + _RARE)
    result[WIN], result[STRONG_WIN] = win, strong_win
    for index in range(6):
        result[SUMMARY + index] = odds[ol.FORMATION + index]
    result[SUMMARY + 6], result[SUMMARY + 7] = odds[ol.NEAR_STRAIGHT_FLUSH], odds[ol.NEAR_SET]


@inline
def contest(cards: int, held: int, theirs: int, weather: int, notes: Ints, memo: Memo) -> int:
    """Where `memo.contests` has, until the next call, the contest of two sides. Wilds in `held` count as played."""
    cards, held = cards | held & ~at.ALL_TROOPS, held & at.ALL_TROOPS
    key = _mix(weather + 16 * notes[ft.LEVEL] + 1024 * notes[ft.LEVEL + 1], 0)
    key = _mix(_mix(_mix(_mix(_mix(key, notes[ft.LIKELY]), notes[ft.KNOWN + 1]), theirs), cards), held)
    slot = key >> 40 & KEPT_CONTESTS - 1
    if memo.keys[slot] != key:
        memo.keys[slot] = key
        _work_out(cards, held, theirs, weather, notes, memo, slot)
    return slot


@inline
def chance(cards: int, held: int, theirs: int, weather: int, notes: Ints, memo: Memo) -> float:
    """The mover's chance in a contest."""
    return float(memo.contests[contest(cards, held, theirs, weather, notes, memo), WIN])
