"""Fitting the model of `deadhand.bots.lawn.evaluation.hands`: which troops does a rival hold, given their plays?"""

import jax
import jax.numpy as jnp
import numpy as np
import optax

from deadhand.bots.arrays import Floats, Ints
from deadhand.bots.jit import lean, lowest_bit, popcount
from deadhand.bots.lawn.evaluation.hands import MOST_SIGNS, SIGNS, list_signs
from deadhand.bots.lawn.evaluation.models import Kind
from deadhand.bots.lawn.evaluation.network import Network
from deadhand.bots.lawn.evaluation.pad import Pad, new_pad
from deadhand.bots.lawn.evaluation.ties import best_index
from deadhand.bots.lawn.kernel import layout as at
from deadhand.bots.lawn.kernel.deals import start, unknown
from deadhand.bots.lawn.kernel.rules import play
from deadhand.bots.lawn.search.policy import play_routine, score_sensible_moves
from deadhand.bots.randomness import below
from deadhand.training.lawn.selfplay import opening

_ONE_IN = 4
"""How few of the unseen troops of a turn are kept, so that the examples come from more games."""
_RIDGE = 4.0
_NEWTON_STEPS = 5


def fit_hands(network: Network, kind: Kind, examples: int, seed: int) -> Floats:
    """Logistic regression by Newton's method, on top of the odds that the counts of cards give."""
    signs = np.zeros((examples, SIGNS), np.float32)
    held, shares = np.empty((2, examples), np.float32)
    _watch(opening(kind), np.array([seed]), network, new_pad(), np.empty(MOST_SIGNS, np.int64), signs, held, shares)
    model = jnp.zeros(SIGNS)
    for _ in range(_NEWTON_STEPS):
        model = _newton_step(model, signs, held, np.log(shares / (1 - shares)))
    return np.array(model)


@jax.jit
def _newton_step(model: jax.Array, signs: Floats, held: Floats, by_chance: Floats) -> jax.Array:
    def loss(model: jax.Array) -> jax.Array:
        entropies = optax.sigmoid_binary_cross_entropy(by_chance + signs @ model, held)
        return jnp.sum(entropies) + _RIDGE * model @ model / 2

    return model - jnp.asarray(jnp.linalg.solve(jax.hessian(loss)(model), jax.grad(loss)(model)))


@lean
def _watch(
    state: Ints, generator: Ints, network: Network, pad: Pad, found: Ints, signs: Floats, held: Floats, shares: Floats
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
                for index in range(list_signs(state, holder, troops & -troops, found)):
                    signs[count, found[index] % SIGNS] += 1
                held[count], shares[count] = hand >> lowest_bit(troops) & 1, share
                count += 1
            troops &= troops - 1
        play(state, pad.moves[best_index(pad.chances, score_sensible_moves(state, network, pad))])
        play_routine(state)
