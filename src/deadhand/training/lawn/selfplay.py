"""Games of the networks against themselves, kept as examples.

The move that is made gets a target from the rest of the game, by TD(λ). That says how good the position is, but the
luck in it is ten times the gap between two good moves. So a few moves of each decision are also *compared*, by
`master`'s rollouts on the game's own deal, where nearly all the luck is the same for each.
"""

import math

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import inline, lean
from deadhand.bots.lawn.evaluation.judge import is_certain, judge_listed, rejudge, shortlist
from deadhand.bots.lawn.evaluation.models import Kind, Model
from deadhand.bots.lawn.evaluation.ties import best_index
from deadhand.bots.lawn.evaluation.workspace import BREADTH, Workspace, new_workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.convert import opening_of
from deadhand.bots.lawn.kernel.deals import start
from deadhand.bots.lawn.kernel.layout import LANES
from deadhand.bots.lawn.kernel.rules import play, win_share
from deadhand.bots.lawn.search.policy import play_routine, score_sensible_moves
from deadhand.bots.lawn.search.rollouts import SLACK, roll_out_deal
from deadhand.bots.randomness import below, uniform
from deadhand.games.lawn.options import settle_options
from deadhand.training.lawn.examples import Examples, new_examples, record

TRACE = 0.7
"""λ: how much of a target comes from later than the seat's next decision."""
BLUNDERS = 0.01
"""How often a quick network alone draws its play at random, so that bad moves get honest chances too."""
ODD_DRAWS = 0.06
"""The same for the choice of a deck, and of a card to return."""
DOUBTS = 0.04
"""The same among the moves that were judged or compared."""
JUDGED_MOVES = 3
"""How many moves the judge looks at if none are compared. More would play a little better, and give fewer examples."""
TEMPERATURE = 0.003
"""Moves within about this much of the best one's chance are also played."""
COMPARED = 4
"""The most moves of a decision that are compared."""
STRANGERS = 0.1
"""How often one of them is drawn from all the moves."""
LATE = 12
"""With fewer troops than this left to draw, a rollout lasts a turn longer."""

_LONGEST_GAME = 200


def self_play(model: Model, kind: Kind, count: int, seed: int, teacher: Model | None = None) -> Examples:
    """Play games, under the default options and others, until there are `count` examples or a game's more.

    If the model has a judge they hold its inputs, which begin with the quick network's. Moves are compared if there is
    a `teacher` to play the rollouts.
    """
    reader = model.judge if len(model.judge.reach) else model.network
    examples = new_examples(count + COMPARED * _LONGEST_GAME, reader, kind.players)
    state, generator, work = opening(kind), np.array([seed]), new_workspace()
    made = _play_games(state, count, teacher is not None, generator, model, teacher or model, work, examples)
    return Examples._make(array[:made] for array in examples)


def opening(kind: Kind) -> Ints:
    """A state into which games of a kind can be dealt."""
    return opening_of(kind.players, settle_options(kind.players, {"specials": kind.specials}))


@lean
def _play_games(
    state: Ints,
    wanted: int,
    comparing: bool,
    generator: Ints,
    model: Model,
    teacher: Model,
    work: Workspace,
    out: Examples,
) -> int:
    made = 0
    while made < wanted:
        state[at.CLAIM_ORDER] = max(below(generator, 8) - 5, 0)
        state[at.CLAIM_ON_PASS] = below(generator, 5) == 0
        state[at.DRAW_AFTER_PLANTERN] = below(generator, 5) != 0
        start(state, 0, generator)
        first = made
        while state[at.STEP] != at.OVER:
            count = score_sensible_moves(state, model.network, work.pad)
            size = _list_rivals(state, count, generator, work) if comparing else 0
            if size:
                move = _compare(state, count, size, generator, model, teacher, work, out, made)
            else:
                move, size = _choose(state, count, generator, model, work, out, made)
            made += size
            play(state, move)
            play_routine(state)
        for seat in range(state[at.PLAYERS]):
            _set_targets(state, seat, out, first, made)
            _set_lane_targets(state, seat, out, first, made)
    return made


@inline
def _choose(
    state: Ints, count: int, generator: Ints, model: Model, work: Workspace, out: Examples, index: int
) -> tuple[int, int]:
    """Return one of the scored moves, and how many examples it made. Only comparisons teach a judge to draw."""
    pad, place, has_judge = work.pad, 0, len(model.judge.reach) > 0
    if has_judge and at.DRAWING <= state[at.STEP] <= at.PLANTERN_DRAWING:
        return pad.moves[best_index(pad.chances, count)], 0
    judged = rejudge(state, count, JUDGED_MOVES, model, work)
    for each in range(judged):
        work.waiting[each] = pad.chances[work.listed[each]]
    if judged:
        place = _explore(work.waiting, judged, DOUBTS, generator)
    else:
        work.listed[0] = _explore(
            pad.chances, count, BLUNDERS if state[at.STEP] == at.PLAYING else ODD_DRAWS, generator
        )
    record(state, count, place, judged > 0, work, out, index)
    out.played[index], out.known[index] = 1, max(out.known[index], has_judge and not judged)
    return out.moves[index], 1


@inline
def _compare(
    state: Ints,
    count: int,
    size: int,
    generator: Ints,
    model: Model,
    teacher: Model,
    work: Workspace,
    out: Examples,
    first: int,
) -> int:
    """Make an example of each of the `size` listed moves, and return the one to play."""
    has_judge = len(model.judge.reach) > 0
    if has_judge:
        judge_listed(state, count, size, model, work)
    for place in range(size):
        record(state, count, place, has_judge, work, out, first + place)
        out.decisions[first + place] = first
    if size > 1:
        moves, horizon = out.moves[first : first + size], 1 + (state[at.DECK_SIZE] < LATE)
        roll_out_deal(state, state[at.TO_ACT], moves, horizon, SLACK, generator, teacher, work, out.searched[first:])
    chosen = first + _explore(out.estimates[first:], size, DOUBTS, generator)
    out.played[chosen] = 1
    return int(out.moves[chosen])


@inline
def _list_rivals(state: Ints, count: int, generator: Ints, work: Workspace) -> int:
    """List the quick network's favourite and a few other moves, the better ones more often. Return how many."""
    pad, listed = work.pad, work.listed
    size = shortlist(state, count, BREADTH, pad.moves, pad.chances, work.waiting, listed)
    for place in range(1, min(size, COMPARED)):
        other = place + min(below(generator, size - place), below(generator, size - place))
        listed[place], listed[other] = listed[other], listed[place]
    size, stranger = min(size, COMPARED), below(generator, count)
    if size == 0 or uniform(generator) > STRANGERS or is_certain(state, pad.moves[stranger], pad.chances[stranger]):
        return size
    for place in range(size):
        if listed[place] == stranger:
            return size
    listed[min(size, COMPARED - 1)] = stranger
    return min(size + 1, COMPARED)


@inline
def _explore(chances: Floats, count: int, whims: float, generator: Ints) -> int:
    if uniform(generator) < whims:
        return below(generator, count)
    chosen = best_index(chances, count)
    best = chances[chosen]
    temperature = TEMPERATURE * 4 * best * (1 - best)
    highest = -1.0
    for index in range(count):
        if chances[index] > best - 6 * temperature:
            noisy = chances[index] - temperature * math.log(-math.log(uniform(generator)))
            if noisy > highest:
                chosen, highest = index, noisy
    return chosen


@inline
def _set_targets(state: Ints, seat: int, out: Examples, first: int, end: int) -> None:
    """Work back from the result. What exploring cost anybody is given back, so the targets are for best play."""
    target = win_share(state, seat)
    for index in range(end - 1, first - 1, -1):
        if not out.played[index]:
            continue
        if out.movers[index] == seat:
            estimate = out.estimates[index]
            out.targets[index] = target
            target = out.regrets[index] + estimate + TRACE * (target - estimate)
        else:
            target -= out.regrets[index] / (state[at.PLAYERS] - 1)


@inline
def _set_lane_targets(state: Ints, seat: int, out: Examples, first: int, end: int) -> None:
    """The same for each lane. One that is still open at the end keeps the seat's last estimate."""
    for lane in range(LANES):
        for offset in range(state[at.PLAYERS]):
            eaten = state[at.EATEN + (seat + offset) % state[at.PLAYERS]] >> lane & 1
            target = -1.0 if state[at.OPEN] >> lane & 1 else float(eaten)
            for index in range(end - 1, first - 1, -1):
                if out.played[index] and out.movers[index] == seat:
                    estimate = out.lane_targets[index, lane, offset]
                    target = estimate if target < 0 else target
                    out.lane_targets[index, lane, offset] = target
                    target = estimate + TRACE * (target - estimate)
