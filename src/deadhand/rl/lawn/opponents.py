"""Batches of Lawn in which `hard` plays all seats but one."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from deadhand.bots.arrays import Array
from deadhand.bots.jit import copy, inline, lean, popcount
from deadhand.bots.lawn.evaluation.models import Kind, Model, load_models, shipped_models
from deadhand.bots.lawn.evaluation.workspace import Workspace, new_workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import redeal, start
from deadhand.bots.lawn.kernel.legal import legal_moves
from deadhand.bots.lawn.kernel.moves import MOST_MOVES
from deadhand.bots.lawn.kernel.rules import play, win_share
from deadhand.bots.lawn.search.policy import best_move
from deadhand.rl.batch_arrays import MOST_DEALS, Batch, agents_seat, note_turn
from deadhand.rl.lawn.encoding import observe


class Mind(NamedTuple):
    """What `hard` thinks with."""

    model: Model
    work: Workspace
    moves: Array
    guess: Array  # a state that agrees with what the mover knows


def new_mind(opening: Array, weights: Path | None) -> Mind:
    models = shipped_models() if weights is None else load_models(weights)
    kind = Kind(int(opening[at.PLAYERS]), bool(opening[at.WITH_SPECIALS]))
    return Mind(models[kind], new_workspace(), np.zeros(MOST_MOVES, np.int64), np.zeros_like(opening))


@inline
def _time_as_a_view_does(state: Array, guess: Array) -> None:
    """The network reads the clock, and `state_of` a view counts only the arrivals of the cards on the lawn."""
    lying = 0
    for side in range(at.LANES * at.SEATS):
        lying |= state[at.CARDS + side]
    guess[at.CLOCK] = popcount(lying)
    for card in range(at.FOG):
        guess[at.ARRIVED + card] = 0
        for other in range(at.FOG if lying >> card & 1 else 0):
            guess[at.ARRIVED + card] += lying >> other & (state[at.ARRIVED + other] < state[at.ARRIVED + card])


@lean
def hard_move(state: Array, mind: Mind, generator: Array) -> int:
    """The network is shown a copy in which all that the mover cannot know has been shuffled."""
    if legal_moves(state, mind.moves) == 1 or state[at.STEP] == at.CLAIMING:
        return int(mind.moves[0])
    copy(state, mind.guess)
    redeal(mind.guess, state[at.TO_ACT], generator)
    _time_as_a_view_does(state, mind.guess)
    return best_move(mind.guess, mind.model, mind.work)


@lean
def advance(arrays: tuple[Array, ...], actions: Array, wanted_seat: int, mind: Mind) -> bool:
    """Like `encoding.advance`, and then on to the agent's next turn. False if no deal gives it one."""
    batch = Batch(*arrays)
    for game in range(len(actions)):
        state, move, deals = batch.states[game], actions[game], 0
        seat = state[at.TO_ACT]
        while True:
            if move >= 0:
                play(state, move)
                if state[at.STEP] == at.OVER and not deals:
                    batch.done[game] = True
                    for each in range(state[at.PLAYERS]):
                        batch.shares[game, each] = win_share(state, each)
            if move < 0 or state[at.STEP] == at.OVER:
                if (deals := deals + 1) > MOST_DEALS:
                    return False
                seat = agents_seat(batch, wanted_seat)
                start(state, batch.opening[at.TO_ACT], batch.generator)
            if state[at.TO_ACT] == seat:
                break
            move = hard_move(state, mind, batch.generator)
        note_turn(batch, game, seat, legal_moves(state, batch.moves))
        observe(state, seat, batch.observations[game])
    return True
