"""The arrays that a game's kernel steps a batch in, and checking actions against them. Kernels trust every move."""

from typing import NamedTuple

from deadhand.bots.arrays import Array
from deadhand.bots.jit import clear, inline, lean
from deadhand.bots.randomness import below

MOST_DEALS = 1000
"""Under a tiny deck, a game can end before the agent's first turn. It is then dealt again, at most so often."""


class Batch(NamedTuple):
    """A kernel is handed these as a plain tuple, whose type Numba finds several times faster."""

    opening: Array  # the state from which each game starts
    generator: Array
    moves: Array  # room to list one game's legal moves
    # For each game:
    states: Array
    legal: Array
    counts: Array  # of its legal moves
    observations: Array
    masks: Array
    to_act: Array
    shares: Array  # of the win, if it has just ended
    done: Array


@inline
def note_turn(batch: Batch, game: int, seat: int, count: int) -> None:
    """Keep whose turn it is, and the `count` legal moves that were just listed."""
    moves, legal, mask = batch.moves, batch.legal[game], batch.masks[game]
    batch.to_act[game], batch.counts[game] = seat, count
    clear(mask)
    for index in range(count):
        legal[index] = moves[index]
        mask[moves[index]] = 1


@inline
def agents_seat(batch: Batch, wanted: int) -> int:
    """The seat for a new game, drawn at random if `wanted` is negative."""
    return wanted if wanted >= 0 else below(batch.generator, batch.shares.shape[1])


@lean
def first_illegal(legal: Array, counts: Array, actions: Array) -> int:
    """The first game whose action is not among its legal ones, or -1."""
    for game in range(len(actions)):
        found = False
        for index in range(counts[game]):
            found |= legal[game, index] == actions[game]
        if not found:
            return game
    return -1
