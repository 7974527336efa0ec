"""Fitting the model of `deadhand.bots.lawn.search.hands`: which troops does a rival hold, given their plays?"""

import numpy as np

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import lean, lowest_bit, popcount
from deadhand.bots.lawn.evaluation.models import Kind
from deadhand.bots.lawn.evaluation.network import Network
from deadhand.bots.lawn.evaluation.workspace import Workspace, new_workspace
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.convert import opening_of
from deadhand.bots.lawn.kernel.deals import start, unknown
from deadhand.bots.lawn.kernel.rules import play
from deadhand.bots.lawn.search.hands import SIGNS, read_signs
from deadhand.bots.lawn.search.policy import best_index, play_routine, score_sensible_moves
from deadhand.bots.randomness import below
from deadhand.games.lawn.options import settle_options

_ONE_IN = 4
"""How few of the unseen troops of a turn are kept, so that the examples come from more games."""
_RIDGE = 4.0
_NEWTON_STEPS = 5


def fit_hands(network: Network, kind: Kind, examples: int, seed: int) -> Floats:
    """Logistic regression by Newton's method, on top of the odds that the counts of cards give."""
    signs = np.empty((examples, SIGNS), np.float32)
    held, shares = np.empty((2, examples), np.float32)
    state = opening_of(kind.players, settle_options(kind.players, {"specials": kind.specials}))
    _watch(state, np.array([seed]), network, new_workspace(), signs, held, shares)
    model = np.zeros(SIGNS, np.float32)
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + (1 - shares) / shares * np.exp(-(signs @ model)))
        curvature = (signs.T * (chances * (1 - chances))) @ signs + _RIDGE * np.eye(SIGNS)
        model -= np.linalg.solve(curvature, (chances - held) @ signs + _RIDGE * model)
    return model


@lean
def _watch(
    state: Ints, generator: Ints, network: Network, work: Workspace, signs: Floats, held: Floats, shares: Floats
) -> None:
    """Fill the arrays from self-play: a troop's signs, whether the rival held it, and how likely that was."""
    count = 0
    state[at.STEP] = at.OVER
    while count < len(signs):
        if state[at.STEP] == at.OVER or state[at.DECK_SIZE] == 0:
            start(state, 0, generator)
        troops = unknown(state, state[at.TO_ACT], at.TROOP_DECK)
        holder = (state[at.TO_ACT] + 1 + below(generator, state[at.PLAYERS] - 1)) % state[at.PLAYERS]
        hand = state[at.TROOPS_HELD + holder] & troops
        share = popcount(hand) / max(popcount(troops), 1)
        while troops and 0 < share < 1 and count < len(signs):
            if below(generator, _ONE_IN) == 0:
                read_signs(state, holder, lowest_bit(troops), signs[count])
                held[count], shares[count] = hand >> lowest_bit(troops) & 1, share
                count += 1
            troops &= troops - 1
        play(state, work.moves[best_index(work.chances, score_sensible_moves(state, network, work))])
        play_routine(state)
