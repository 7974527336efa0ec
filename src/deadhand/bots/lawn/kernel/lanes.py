"""The lanes: what lies in them, how cards come and go, and whose claim holds."""

from deadhand.bots.arrays import Ints
from deadhand.bots.jit import inline, lean, lowest_bit, popcount
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.formations import INCOMPLETE, best_value, side_value
from deadhand.bots.lawn.kernel.layout import FOG, LANES, NOBODY, POOL, SEATS, TROOP_COUNT


@inline
def has_scene(state: Ints, lane: int, scene: int) -> bool:
    """Whether the Fog or the Pool lies by this lane."""
    return bool(0 <= state[at.SCENE_SIDE + scene - FOG] - SEATS * lane < SEATS)


@inline
def side_size(state: Ints, lane: int) -> int:
    """How many cards complete a side of this lane."""
    return 3 + has_scene(state, lane, POOL)


@inline
def side_of(state: Ints, card: int) -> int:
    """The side where a troop, wild or scene lies, or NOBODY."""
    if card >= FOG:
        return int(state[at.SCENE_SIDE + card - FOG])
    for side in range(LANES * SEATS):
        if state[at.CARDS + side] >> card & 1:
            return side
    return NOBODY


@inline
def _revalue_side(state: Ints, lane: int, seat: int) -> None:
    side = SEATS * lane + seat
    value = side_value(state[at.CARDS + side], side_size(state, lane), has_scene(state, lane, FOG))
    state[at.VALUE + side] = value
    state[at.ROOM + seat] = (state[at.ROOM + seat] & ~(1 << lane) | (value == INCOMPLETE) << lane) & state[at.OPEN]


@lean
def revalue(state: Ints, lane: int) -> None:
    """Bring a lane's values, and the room in it, up to date with its cards and scenes."""
    for seat in range(state[at.PLAYERS]):
        _revalue_side(state, lane, seat)


@lean
def put(state: Ints, card: int, lane: int, seat: int) -> None:
    """Lay a troop, wild or scene on a seat's side."""
    if card >= FOG:
        state[at.SCENE_SIDE + card - FOG] = SEATS * lane + seat
        revalue(state, lane)
        return
    state[at.CARDS + SEATS * lane + seat] |= 1 << card
    state[at.ARRIVED + card] = state[at.CLOCK]
    state[at.CLOCK] += 1
    if card < TROOP_COUNT:
        state[at.UNSEEN] &= ~(1 << card)
    _revalue_side(state, lane, seat)


@inline
def lift(state: Ints, card: int) -> None:
    """Take a troop, wild or scene off its side. It stays face up."""
    side = side_of(state, card)
    if card >= FOG:
        state[at.SCENE_SIDE + card - FOG] = NOBODY
    else:
        state[at.CARDS + side] ^= 1 << card
    revalue(state, side // SEATS)


@inline
def latest_arrival(state: Ints, cards: int, before: int) -> int:
    """When the newest of these cards arrived, of those that came before a time; -1 if none did."""
    latest = -1
    while cards:
        arrived = state[at.ARRIVED + lowest_bit(cards)]
        if arrived < before:
            latest = max(latest, arrived)
        cards &= cards - 1
    return latest


@lean
def _completed_at(state: Ints, side: int) -> int:
    cards = state[at.CARDS + side]
    time = int(state[at.CLOCK])
    for _ in range(popcount(cards) - side_size(state, side // SEATS) + 1):
        time = latest_arrival(state, cards, time)
    return time


@inline
def beats(state: Ints, side: int, other: int) -> bool:
    """Whether a complete side beats another as it lies."""
    if state[at.VALUE + side] != state[at.VALUE + other]:
        return bool(state[at.VALUE + side] > state[at.VALUE + other])
    return _completed_at(state, side) < _completed_at(state, other)


@lean
def holds(state: Ints, lane: int, seat: int, supply: int) -> bool:
    """Whether a seat's complete side beats every rival, however they are filled from the troops in `supply`."""
    side = SEATS * lane + seat
    for other in range(SEATS * lane, SEATS * lane + state[at.PLAYERS]):
        if other == side:
            continue
        if state[at.VALUE + other] != INCOMPLETE:
            if not beats(state, side, other):
                return False
        elif (
            best_value(state[at.CARDS + other], side_size(state, lane), supply, has_scene(state, lane, FOG))
            > state[at.VALUE + side]
        ):
            return False
    return True


@inline
def provable_lanes(state: Ints, seat: int, supply: int) -> int:
    """The open lanes that a seat holds against `supply`. Against the unseen troops, these are its claims."""
    lanes = 0
    complete = state[at.OPEN] & ~state[at.ROOM + seat]
    while complete:
        lane = lowest_bit(complete)
        lanes |= holds(state, lane, seat, supply) << lane
        complete &= complete - 1
    return lanes


@inline
def is_winning(lanes: int, players: int) -> bool:
    """Whether these brains win the game."""
    return lanes & lanes >> 1 & lanes >> 2 != 0 or popcount(lanes) >= (5 if players == 2 else 4)
