"""Playing a move, and the order of the steps that follow it."""

from deadhand.bots.arrays import Ints
from deadhand.bots.jit import inline, lean, popcount
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel import moves as mv
from deadhand.bots.lawn.kernel.lanes import is_winning, lift, provable_lanes, put
from deadhand.bots.lawn.kernel.layout import LANES, NOBODY, SEATS, TROOP_COUNT
from deadhand.bots.lawn.kernel.legal import stocked_decks

_PLANTERN_DRAWS = 3

# The order of a turn's steps under each value of the option `claims`. OVER ends the turn.
_TURN = (
    (at.PLAYING, at.CLAIMING, at.DRAWING, at.OVER),
    (at.CLAIMING, at.PLAYING, at.DRAWING, at.OVER),
    (at.PLAYING, at.DRAWING, at.CLAIMING, at.OVER),
)
_FOLLOWING = tuple(order[order.index(step) + 1] for order in _TURN for step in (at.PLAYING, at.CLAIMING, at.DRAWING))


@lean
def play(state: Ints, move: int) -> None:
    """Make a move, which must be legal."""
    seat, step = state[at.TO_ACT], state[at.STEP]
    if step == at.PLAYING:
        finished = _pass(state) if move == mv.PASS else _play_card(state, seat, move)
    elif step == at.CLAIMING:
        finished = move == mv.DONE or _claim(state, seat, move - mv.CLAIM)
    elif step == at.DRAWING:
        draw(state, seat, move - mv.DRAW)
        finished = True
    else:
        finished, step = _use_plantern(state, seat, move), at.PLAYING
    if finished:
        _advance(state, step)


@inline
def win_share(state: Ints, seat: int) -> float:
    """A seat's part of the win in a finished game."""
    return float(state[at.WINNERS] >> seat & 1) / popcount(state[at.WINNERS])


@inline
def draw(state: Ints, seat: int, deck: int) -> None:
    """Move the top card of a deck to a hand."""
    state[at.DECK_SIZE + deck] -= 1
    card = state[at.DECK + TROOP_COUNT * deck + state[at.DECK_SIZE + deck]]
    state[at.TROOPS_HELD + SEATS * deck + seat] |= 1 << card - TROOP_COUNT * deck


@lean
def spend(state: Ints, seat: int, card: int) -> None:
    """Play a card out of a hand, and turn it face up."""
    if card < TROOP_COUNT:
        state[at.TROOPS_HELD + seat] ^= 1 << card
        state[at.UNSEEN] ^= 1 << card
    else:
        state[at.SPECIALS_HELD + seat] ^= 1 << card - TROOP_COUNT
        state[at.HIDDEN_SPECIALS] ^= 1 << card - TROOP_COUNT
        state[at.SPECIALS_PLAYED + seat] += 1
        state[at.CHARACTER_USED + seat] |= card <= at.ZOMBOSS


@lean
def rearrange(state: Ints, seat: int, move: int) -> None:
    """Do to the lanes what a move below LIGHT does."""
    card, lane = mv.card_and_lane(move)
    if move >= mv.DIG:
        lift(state, card)
    if lane != NOBODY:
        put(state, card, lane, seat)
        state[at.CHARACTER_USED + seat] |= at.DAVE <= card <= at.ZOMBOSS


@inline
def _play_card(state: Ints, seat: int, move: int) -> bool:
    state[at.PASSES] = 0
    spend(state, seat, mv.spent_card(move))
    if move != mv.LIGHT:
        rearrange(state, seat, move)
        return True
    state[at.STEP] = at.PLANTERN_DRAWING
    state[at.PLANTERN_LEFT] = _PLANTERN_DRAWS
    state[at.SKIP_DRAW] = 1 - state[at.DRAW_AFTER_PLANTERN]
    return False


@inline
def _pass(state: Ints) -> bool:
    state[at.PASSES] += 1
    state[at.SKIP_DRAW] = 1
    return True


@inline
def _use_plantern(state: Ints, seat: int, move: int) -> bool:
    """Draw or return one card, and tell whether the Plantern is finished."""
    state[at.PLANTERN_LEFT] -= 1
    if move >= mv.RETURN:
        put_back(state, seat, move - mv.RETURN)
        return bool(state[at.PLANTERN_LEFT] == 0)
    draw(state, seat, move - mv.DRAW)
    if state[at.PLANTERN_LEFT] and stocked_decks(state):
        return False
    state[at.PLANTERN_LEFT] = _PLANTERN_DRAWS - state[at.PLANTERN_LEFT] - 1
    state[at.STEP] = at.PLANTERN_RETURNING
    return bool(state[at.PLANTERN_LEFT] == 0)


@inline
def put_back(state: Ints, seat: int, card: int) -> None:
    """Move a card from a hand to the top of its deck."""
    deck = card // TROOP_COUNT
    state[at.TROOPS_HELD + SEATS * deck + seat] ^= 1 << card - TROOP_COUNT * deck
    state[at.DECK + TROOP_COUNT * deck + state[at.DECK_SIZE + deck]] = card
    state[at.DECK_SIZE + deck] += 1
    state[at.REMEMBERER] = seat
    state[at.REMEMBERED + deck] |= 1 << card - TROOP_COUNT * deck


@inline
def _claim(state: Ints, seat: int, lane: int) -> bool:
    """Eat a brain, and tell whether the turn moves on."""
    state[at.CLAIMABLE] ^= 1 << lane
    return not _eat(state, seat, lane) and state[at.CLAIMABLE] == 0


@inline
def _eat(state: Ints, seat: int, lane: int) -> bool:
    """Eat a brain, and tell whether that wins."""
    state[at.OPEN] ^= 1 << lane
    state[at.EATEN + seat] |= 1 << lane
    for anyone in range(SEATS):
        state[at.ROOM + anyone] &= ~(1 << lane)
    if is_winning(state[at.EATEN + seat], state[at.PLAYERS]):
        state[at.WINNERS], state[at.STEP] = 1 << seat, at.OVER
    return bool(state[at.STEP] == at.OVER)


@inline
def claims_follow(state: Ints, passed: bool) -> bool:
    """Whether a turn has a claim step after its play, or after its pass."""
    return bool(state[at.CLAIM_ORDER] != at.CLAIMS_AT_START and (state[at.CLAIM_ON_PASS] != 0 or not passed))


@inline
def _advance(state: Ints, step: int) -> None:
    """Go on from a finished step to the next one that has a move."""
    order = state[at.CLAIM_ORDER]
    while True:
        step = _FOLLOWING[3 * order + step]
        if step == at.CLAIMING and not claims_follow(state, state[at.PASSES] > 0):
            continue
        if step == at.OVER:
            state[at.TO_ACT] = state[at.TO_ACT] + 1 if state[at.TO_ACT] + 1 < state[at.PLAYERS] else 0
            state[at.SKIP_DRAW] = 0
            if state[at.PASSES] == state[at.PLAYERS]:
                _showdown(state)
                return
            step = at.CLAIMING if order == at.CLAIMS_AT_START else at.PLAYING
        if step == at.CLAIMING:
            state[at.CLAIMABLE] = provable_lanes(state, state[at.TO_ACT], state[at.UNSEEN])
            if state[at.CLAIMABLE] == 0:
                continue
        elif step == at.DRAWING and (state[at.SKIP_DRAW] or not stocked_decks(state)):
            continue
        state[at.STEP] = step
        return


@lean
def _showdown(state: Ints) -> None:
    players = state[at.PLAYERS]
    for turn in range(players):
        seat = (state[at.TO_ACT] + turn) % players
        lanes = provable_lanes(state, seat, 0)
        for lane in range(LANES):
            if lanes >> lane & 1 and _eat(state, seat, lane):
                return
    most = max(popcount(state[at.EATEN]), popcount(state[at.EATEN + 1]), popcount(state[at.EATEN + 2]))
    for seat in range(players):
        state[at.WINNERS] |= (popcount(state[at.EATEN + seat]) == most) << seat
    state[at.STEP] = at.OVER
